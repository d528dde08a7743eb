import { spellFace, type Spot } from '@parlour/client/layout';
import type { PieceColour } from '@parlour/engine';
import { colour, type Colour, type Style } from '../../terminal/style.ts';
import widthOf from '../../terminal/width.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { paint, sprite } from '../../ui/drawing/paint.ts';
import type { Size } from '../../ui/layout.ts';
import { shorten } from '../../ui/text.ts';
import type { Theme } from '../../ui/theme.ts';
import { writeWide } from './blocks.ts';

const BLACK = colour(0x121417, 'black', 16);
const WHITE = colour(0xf8f4ea, 'whiteBright', 231);
const BACK = colour(0x9c3a27, 'red', 124);
const EDGE = colour(0x6f6a5e, 'blackBright', 242);
const WOOD = colour(0xe6c793, 'yellow', 180);

/** Each colour as a piece, as text on that piece and as text on a card. */
export const SHADES: Readonly<Record<PieceColour, { piece: Colour; on: Colour; ink: Colour }>> = {
  red: { piece: colour(0xe4572e, 'redBright', 202), on: BLACK, ink: colour(0xbd2b1c, 'red', 160) },
  yellow: { piece: colour(0xf7d04f, 'yellowBright', 221), on: BLACK, ink: colour(0x8a6100, 'yellow', 94) },
  blue: { piece: colour(0x6aa5ff, 'cyanBright', 75), on: BLACK, ink: colour(0x1d55b3, 'blue', 26) },
  green: { piece: colour(0x63c46c, 'greenBright', 77), on: BLACK, ink: colour(0x1c7530, 'green', 28) },
  purple: { piece: colour(0xb57be8, 'magentaBright', 141), on: BLACK, ink: colour(0x7637b0, 'magenta', 91) },
  white: { piece: WHITE, on: BLACK, ink: colour(0x525f62, 'blackBright', 240) },
  black: { piece: BLACK, on: WHITE, ink: BLACK },
};

/** How a square or a card is singled out, if it is. */
export type Emphasis = 'plain' | 'shaded' | 'lit' | 'marked' | 'cursor';

export const GROUNDS: Readonly<Record<Emphasis, Colour>> = {
  plain: colour(0x1a5870, 'blue', 24),
  shaded: colour(0x174e64, 'blue', 23),
  lit: colour(0x35778e, 'cyan', 31),
  marked: colour(0x59a6b3, 'blackBright', 73),
  cursor: colour(0xbfe3e8, 'white', 152),
};
const BRACKETS: Partial<Record<Emphasis, string>> = { cursor: '[]', marked: '()' };

type Face = Pick<Spot, 'text' | 'colour'>;

interface SquareLook extends Face {
  readonly tile: Size;
  readonly painted: boolean;
  readonly emphasis: Emphasis;
  readonly isDotted: boolean;
}

function writeInMiddle(canvas: Canvas, text: string, style: Style): Canvas {
  const { columns, rows } = canvas.size;
  const short = shorten(text, columns);
  return writeWide(canvas, (columns - widthOf(short)) >> 1, (rows - 1) >> 1, short, style);
}

export const drawSquare: (look: SquareLook) => Canvas = sprite((look: SquareLook) => {
  const { tile, painted, emphasis, text, isDotted } = look;
  const paper = GROUNDS[emphasis];
  const shade = look.colour && SHADES[look.colour];
  if (shade && painted && tile.rows > 1) {
    // A cell is a little over twice as tall as it is wide.
    const width = Math.min(0.5, tile.rows / tile.columns);
    const disc = paint(tile, (x, y) =>
      Math.hypot((x - 0.5) / width, (y - 0.5) / 0.45) <= 1 ? shade.piece : paper,
    );
    return writeInMiddle(disc, text, { ink: shade.on, paper: shade.piece, bold: true });
  }
  const canvas = new Canvas(tile, { glyph: ' ', paper });
  const ink = emphasis === 'cursor' ? BLACK : WHITE;
  const [open = '', close = ''] = painted ? '' : (BRACKETS[emphasis] ?? '');
  canvas
    .write(0, (tile.rows - 1) >> 1, open, { ink })
    .write(tile.columns - 1, (tile.rows - 1) >> 1, close, { ink });
  if (!shade)
    return writeInMiddle(canvas, text || (painted ? (isDotted ? '·' : '') : isDotted ? '*' : '.'), {
      ink,
      bold: true,
    });
  if (painted && text === '') return canvas.centre('●', { ink: shade.piece });
  // Without colours, only the letter tells one side's king from another's.
  const spelt = painted ? text : spellFace(look);
  return writeInMiddle(canvas, spelt, { ink: shade.on, paper: shade.piece, bold: true });
});

/** What a card says. Where it may have no colour, a colour that its suit does not tell is spelt. */
export function cardText(face: Face, painted: boolean): string {
  return painted && face.text !== '' ? face.text : spellFace(face);
}

/** A card, with its text at the top left where it can be read under the next. One with no face is face down. */
export function drawCard(face: Face, size: Size, isDimmed: boolean, { painted, colours }: Theme): Canvas {
  const { columns, rows } = size;
  const text = cardText(face, painted);
  if (!painted) {
    const canvas = new Canvas(size, { glyph: text ? ' ' : '#' });
    const style = { ink: isDimmed ? colours.muted : undefined };
    if (rows < 3)
      return writeWide(canvas.write(0, 0, '[', style).write(columns - 1, 0, ']', style), 1, 0, text, style);
    for (let y = 0; y < rows; y++) canvas.write(0, y, '│', style).write(columns - 1, y, '│', style);
    const edge = '─'.repeat(columns - 2);
    canvas.write(0, 0, `╭${edge}╮`, style).write(0, rows - 1, `╰${edge}╯`, style);
    return writeWide(canvas, 1, 1, text, { ...style, bold: !isDimmed });
  }
  const paper =
    text === '' ? BACK : isDimmed ? colour(0xa9a79f, 'white', 248) : colour(0xefe6d0, 'whiteBright', 230);
  const canvas = new Canvas(size, { glyph: text ? ' ' : '░', paper, ink: WOOD });
  // A thin edge tells it from the card beneath.
  for (let y = 0; y < rows; y++) canvas.write(0, y, '▎', { ink: text ? EDGE : WOOD });
  const style = { ink: SHADES[face.colour ?? 'black'].ink, bold: true };
  const suit = /[♠♥♦♣]/.exec(text)?.[0];
  if (suit && rows > 2) canvas.write(columns - 2, rows - 1, suit, style);
  return writeWide(canvas, 1, 0, text, style);
}
