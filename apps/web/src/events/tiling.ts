/** A size in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How to lay out some tiles of one shape, so that all fit a box and are as large as can be. */
export function tile(
  count: number,
  aspect: number,
  box: Size,
): { columns: number; rows: number; width: number } {
  const layouts = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    return { columns, rows, width: Math.floor(Math.min(box.width / columns, (aspect * box.height) / rows)) };
  });
  return layouts.reduce((best, each) => (each.width > best.width ? each : best));
}
