// Pictures that know where their spots are, and ways to put them together.
import type { Spot } from '@parlour/client/layout';
import type { Style } from '../../terminal/style.ts';
import widthOf from '../../terminal/width.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import type { Point, Size } from '../../ui/layout.ts';
import { graphemes } from '../../ui/text.ts';

/** Where a spot was drawn. */
export interface Target extends Point, Size {
  readonly spot: Spot;
}

export interface Block {
  readonly canvas: Canvas;
  readonly targets: readonly Target[];
}

/** Writes text that may have wide characters in it. */
export function writeWide(canvas: Canvas, x: number, y: number, text: string, style: Style = {}): Canvas {
  const glyphs = graphemes(text).flatMap((glyph) => (widthOf(glyph) > 1 ? [glyph, ''] : [glyph]));
  glyphs.forEach((glyph, at) =>
    canvas.set(x + at, y, { glyph, paper: canvas.rows[y]?.[x + at]?.paper, ...style }),
  );
  return canvas;
}

/** A canvas as a block, all of which stands for the spot if there is one. */
export function blockOf(canvas: Canvas, spot?: Spot): Block {
  return { canvas, targets: spot ? [{ x: 0, y: 0, ...canvas.size, spot }] : [] };
}

export function words(text: string, style?: Style, spot?: Spot): Block {
  return blockOf(
    writeWide(new Canvas({ columns: widthOf(text), rows: text ? 1 : 0 }), 0, 0, text, style),
    spot,
  );
}

/** Puts blocks at given places. Later ones cover earlier ones. */
export function overlay(placed: readonly (Point & Block)[]): Block {
  const canvas = new Canvas({
    columns: Math.max(0, ...placed.map(({ x, canvas }) => x + canvas.size.columns)),
    rows: Math.max(0, ...placed.map(({ y, canvas }) => y + canvas.size.rows)),
  });
  for (const block of placed) canvas.stamp(block.x, block.y, block.canvas);
  const targets = placed.flatMap(({ x, y, targets }) =>
    targets.map((at) => ({ ...at, x: at.x + x, y: at.y + y })),
  );
  return { canvas, targets };
}

function line(all: readonly Block[], gap: number, along: keyof Size, isCentred: boolean): Block {
  const blocks = all.filter(({ canvas }) => canvas.size.rows > 0);
  const across = along === 'rows' ? 'columns' : 'rows';
  const breadth = Math.max(0, ...blocks.map(({ canvas }) => canvas.size[across]));
  let next = 0;
  return overlay(
    blocks.map((block) => {
      const [start, inset] = [next, isCentred ? (breadth - block.canvas.size[across]) >> 1 : 0];
      next += block.canvas.size[along] + gap;
      return along === 'rows' ? { ...block, x: inset, y: start } : { ...block, x: start, y: inset };
    }),
  );
}

/** One above another, centred. */
export function stack(blocks: readonly Block[], gap = 0): Block {
  return line(blocks, gap, 'rows', true);
}

/** Side by side, going on to further lines as the width requires. */
export function flow(blocks: readonly Block[], width: number, gap: number, isCentred = true): Block {
  const lines: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    const { columns } = block.canvas.size;
    used += gap + columns;
    if (used > width) {
      lines.push([]);
      used = columns;
    }
    lines.at(-1)?.push(block);
  }
  return stack(lines.map((each) => line(each, gap, 'columns', isCentred)));
}

export function targetUnder(targets: readonly Target[], { x, y }: Point): Target | undefined {
  return targets.findLast((at) => x >= at.x && x < at.x + at.columns && y >= at.y && y < at.y + at.rows);
}

/** The nearest target in an arrow's direction. Straight ahead counts for more than near. */
export function targetTowards(targets: readonly Target[], from: Target, arrow: string): Target | undefined {
  const isAcross = arrow === 'left' || arrow === 'right';
  const sign = arrow === 'left' || arrow === 'up' ? -1 : 1;
  const ahead = (to: Target): number => sign * (isAcross ? to.x - from.x : to.y - from.y);
  const aside = (to: Target): number => Math.abs(isAcross ? to.y - from.y : to.x - from.x);
  const cost = (to: Target): number => (isAcross ? ahead(to) + 100 * aside(to) : 100 * ahead(to) + aside(to));
  const isOnTheWay = (to: Target): boolean => ahead(to) > 0 && (!isAcross || aside(to) === 0);
  return targets.filter(isOnTheWay).sort((a, b) => cost(a) - cost(b))[0];
}
