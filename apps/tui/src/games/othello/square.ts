import type { Colour as Side } from '@parlour/engine/othello';
import { colour, type Colour } from '../../terminal/style.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { paint, sprite } from '../../ui/drawing/paint.ts';
import type { Size } from '../../ui/layout.ts';

/** The colour under a square's disc, which can single the square out. */
export type Ground = 'plain' | 'shaded' | 'last' | 'cursor' | 'good' | 'bad';

export const GROUNDS: Readonly<Record<Ground, Colour>> = {
  plain: colour(0x59a6b3, 'cyan', 73),
  shaded: colour(0x4f9aa7, 'green', 109),
  last: colour(0x9fd3db, 'blueBright', 152),
  cursor: colour(0xf0b73f, 'yellow', 214),
  good: colour(0x7fd18b, 'greenBright', 114),
  bad: colour(0xef7a6c, 'red', 210),
};
export const LINE: Colour = colour(0x0d0d0d, 'black', 233);
export const DISCS: Readonly<Record<Side, Colour>> = {
  black: colour(0x121417, 'black', 16),
  white: colour(0xf7f7f2, 'whiteBright', 231),
};
export const BADGE: { readonly ink: Colour; readonly paper: Colour; readonly bold: boolean } = {
  ink: DISCS.white,
  paper: colour(0xc2185b, 'magenta', 161),
  bold: true,
};
/** What stands for each side where discs cannot be painted. */
export const LETTERS: Readonly<Record<Side, string>> = { black: 'X', white: 'O' };

const BRACKETS: Partial<Record<Ground, string>> = { cursor: '[]', last: '()', good: '++', bad: '!!' };

export interface SquareLook {
  readonly tile: Size;
  readonly painted: boolean;
  readonly ground: Ground;
  readonly disc?: Side;
  /** How much of its width a disc shows while it turns over. */
  readonly breadth?: number;
  /** A few characters for an empty square, such as a score. */
  readonly label?: string;
  /** Shows an empty square by a dot, where neither lines nor colours set it apart. */
  readonly dotted?: boolean;
}

function paintDisc({ tile, ground, breadth = 1 }: SquareLook, side: Side): Canvas {
  const paper = GROUNDS[ground];
  if (tile.rows === 1) return new Canvas(tile, { glyph: ' ', paper }).centre('●', { ink: DISCS[side] });
  const height = tile.rows === 2 ? 0.45 : 0.46;
  // A cell is a little over twice as tall as it is wide.
  const width = Math.min(0.5, (height * 2.25 * tile.rows) / tile.columns) * breadth;
  return paint(tile, (x, y) =>
    Math.hypot((x - 0.5) / width, (y - 0.5) / height) <= 1 ? DISCS[side] : paper,
  );
}

function spellDisc(canvas: Canvas, side: Side): Canvas {
  const { columns, rows } = canvas.size;
  const style = { paper: DISCS[side], ink: DISCS[side === 'black' ? 'white' : 'black'], bold: true };
  const letters = LETTERS[side].repeat(Math.max(1, columns - 2));
  for (let y = 0; y < (rows === 2 ? 1 : rows); y++) canvas.centre(letters, style, y);
  return canvas;
}

/** One square of the board. */
export const drawSquare: (look: SquareLook) => Canvas = sprite((look: SquareLook) => {
  const { tile, painted, ground, disc, label, dotted } = look;
  if (painted && disc) return paintDisc(look, disc);
  const canvas = new Canvas(tile, { glyph: ' ', paper: GROUNDS[ground] });
  const [open = '', close = ''] = painted ? '' : (BRACKETS[ground] ?? '');
  for (let y = 0; y < tile.rows; y++) {
    canvas
      .write(0, y, open, { ink: LINE, bold: true })
      .write(tile.columns - 1, y, close, { ink: LINE, bold: true });
  }
  if (disc) return spellDisc(canvas, disc);
  return canvas.centre(label ?? (dotted && !painted ? '·' : ''), { ink: LINE, bold: label !== undefined });
});
