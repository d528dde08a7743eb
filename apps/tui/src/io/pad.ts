/**
 * Pads Parlour's own words, whose only wide characters are Japanese, to a width. Names need `fit`, but what that
 * measures with is too slow to load for the start of plain mode.
 */
export function padWords(text: string, columns: number): string {
  return text.padEnd(columns - (text.match(/[\u3000-\u9fff\uff01-\uff60]/g)?.length ?? 0));
}
