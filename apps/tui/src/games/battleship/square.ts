import type { Direction } from '@parlour/engine/battleship';
import { colour, type Colour } from '../../terminal/style.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { paint, sprite } from '../../ui/drawing/paint.ts';
import type { Size } from '../../ui/layout.ts';

/** The section of a ship that lies on one square. A ship of one square is a `boat`. */
export interface ShipPart {
  readonly section: 'bow' | 'middle' | 'stern' | 'boat';
  readonly direction: Direction;
  /** A ship in hand is `held` where it may be put down, and `blocked` where it may not. */
  readonly state: 'afloat' | 'sunk' | 'held' | 'blocked';
}

/** What is known of one square of a sea. */
export interface SquareLook {
  readonly part?: ShipPart;
  readonly shot?: 'hit' | 'miss' | 'aimed';
  /** Singles out the cursor, a recent shot, or the best shot that there was. */
  readonly focus?: 'cursor' | 'recent' | 'best';
  /** How likely a ship is here, from 0 to 9. */
  readonly heat?: number;
  /** How far a splash has spread, from 0 to 1. */
  readonly splash?: number;
}

interface Tile extends SquareLook {
  readonly size: Size;
  readonly painted: boolean;
  readonly shaded: boolean;
}

const WATER = [colour(0x1d4f7c, 'blue', 24), colour(0x21588a, 'blue', 25)] as const;
const FOCUS = {
  cursor: colour(0xf0b73f, 'yellow', 214),
  recent: colour(0x4b93c9, 'cyan', 74),
  best: colour(0x4caf62, 'green', 71),
};
const HULLS: Readonly<Record<ShipPart['state'], Colour>> = {
  afloat: colour(0xb9c2cb, 'white', 250),
  sunk: colour(0x8a3b36, 'red', 88),
  held: colour(0x8fe09b, 'greenBright', 114),
  blocked: colour(0xff7d6e, 'redBright', 210),
};
// Faint where the water is chequered, and plain among sixteen colours, where it is not.
const RIPPLE = colour(0x2b659a, 'blueBright', 31);
const FIRE = colour(0xe0432f, 'red', 160);
const FOAM = colour(0xf4f9fd, 'whiteBright', 231);
const SPRAY = colour(0xcfe6f7, 'whiteBright', 195);
const DECK = colour(0x59636e, 'black', 240);
const DARK = colour(0x14181c, 'black', 16);
const HEAT = [
  ...[colour(0x173b5e, 'blue', 17), colour(0x2b4477, 'blue', 18), colour(0x484a8c, 'blue', 54)],
  ...[colour(0x684e9b, 'blue', 55), colour(0x8a52a2, 'blue', 91), colour(0xab57a0, 'magenta', 127)],
  ...[
    colour(0xc96097, 'magenta', 163),
    colour(0xe2718c, 'magenta', 169),
    colour(0xf28c88, 'magentaBright', 211),
  ],
  colour(0xfcb09a, 'magentaBright', 217),
];

type Glyphs = Readonly<Record<Direction, Readonly<Record<ShipPart['section'], string>>>>;

// Each is a left edge, a fill and a right edge.
const BLOCKS: Glyphs = {
  right: { stern: '▐██', middle: '███', bow: '██►', boat: '▐█►' },
  left: { stern: '██▌', middle: '███', bow: '◄██', boat: '◄█▌' },
  up: { stern: '▐█▌', middle: '▐█▌', bow: '▗█▖', boat: '▗█▖' },
  down: { stern: '▐█▌', middle: '▐█▌', bow: '▝█▘', boat: '▝█▘' },
};
const LETTERS: Glyphs = {
  right: { stern: '|==', middle: '===', bow: '==>', boat: '|=>' },
  left: { stern: '==|', middle: '===', bow: '<==', boat: '<=|' },
  up: { stern: '|_|', middle: '|#|', bow: '/^\\', boat: '/_\\' },
  down: { stern: '|"|', middle: '|#|', bow: '\\v/', boat: '\\"/' },
};

function waterOf({ focus, heat, shaded }: Tile): Colour {
  return (focus && FOCUS[focus]) ?? HEAT[heat ?? -1] ?? WATER[shaded ? 1 : 0];
}

function hullOf({ shot }: Tile, { state }: ShipPart): Colour {
  return shot === 'hit' && state === 'afloat' ? FIRE : HULLS[state];
}

/** Half the hull's width, at a distance from the square's aft edge (0) to its fore edge (1). */
function beamAt(section: ShipPart['section'], along: number): number {
  const fore = section === 'bow' || section === 'boat' ? 1 - (along / 0.98) ** 1.6 : 1;
  const hasBegun = along > 0.25 || section === 'bow' || section === 'middle';
  return hasBegun ? 0.37 * fore : 0;
}

function paintShip(tile: Tile, part: ShipPart): Canvas {
  const [water, hull] = [waterOf(tile), hullOf(tile, part)];
  const hasTurret = tile.size.rows > 2 && tile.shot !== 'hit' && part.section === 'middle';
  return paint(tile.size, (x, y) => {
    const along = { right: x, left: 1 - x, down: y, up: 1 - y }[part.direction];
    const across = Math.abs((part.direction === 'left' || part.direction === 'right' ? y : x) - 0.5);
    if (across >= beamAt(part.section, along)) return water;
    return hasTurret && Math.hypot(x - 0.5, y - 0.5) < 0.17 ? DECK : hull;
  });
}

function spellShip(tile: Tile, part: ShipPart): Canvas {
  const { size, painted } = tile;
  const canvas = new Canvas(size, { glyph: ' ', paper: waterOf(tile) });
  const hull = hullOf(tile, part);
  const [left = '', fill = '', right = ''] = (painted ? BLOCKS : LETTERS)[part.direction][part.section];
  const style = painted ? { ink: hull } : { ink: tile.shot === 'hit' ? FOAM : DARK, paper: hull };
  const glyphs = left + (part.state === 'blocked' && !painted ? '!' : fill) + right;
  if (size.columns < 3)
    return canvas.write(0, 0, painted && /up|down/.test(part.direction) ? '█▌' : left + right, style);
  canvas.write(0, 0, glyphs, style);
  return painted ? canvas.centre(part.section === 'middle' ? '•' : ' ', { ink: DECK, paper: hull }) : canvas;
}

function paintRing(tile: Tile, ink: Colour, outer: number, inner: number): Canvas {
  const water = waterOf(tile);
  return paint(tile.size, (x, y) => {
    const distance = Math.hypot(x - 0.5, y - 0.5);
    return distance < outer && distance >= inner ? ink : water;
  });
}

function drawWater(tile: Tile): Canvas {
  const { size, painted, shot, heat, focus } = tile;
  const water = waterOf(tile);
  if (size.rows > 1 && shot === 'hit') return paintRing(tile, FIRE, 0.43, 0);
  if (size.rows > 1 && shot === 'miss') return paintRing(tile, SPRAY, size.rows > 2 ? 0.2 : 0.15, 0);
  const canvas = new Canvas(size, { glyph: ' ', paper: shot === 'hit' && focus !== 'cursor' ? FIRE : water });
  const ink = focus === 'cursor' || (heat ?? 0) > 6 ? DARK : FOAM;
  if (shot)
    return canvas.centre({ hit: '', miss: painted ? '•' : 'o', aimed: '+' }[shot], { ink, bold: true });
  if (heat !== undefined) return canvas.centre(String(heat), { ink });
  return canvas.centre(painted ? '~' : '·', { ink: painted && !focus ? RIPPLE : FOCUS.recent });
}

function drawSplash(tile: Tile, spread: number): Canvas {
  if (tile.size.rows > 1) return paintRing(tile, FOAM, 0.15 + 0.4 * spread, 0.45 * spread - 0.1);
  const ripple = spread < 0.3 ? ' · ' : spread < 0.6 ? ' * ' : '( )';
  return new Canvas(tile.size, { glyph: ' ', paper: waterOf(tile) }).centre(
    tile.size.columns < 3 ? ripple.trim().charAt(0) : ripple,
    {
      ink: FOAM,
      bold: true,
    },
  );
}

/** One square of a sea. Only painted squares may be more than one row tall. */
export const drawSquare: (tile: Tile) => Canvas = sprite((tile: Tile) => {
  const { size, painted, part, shot, focus, splash } = tile;
  if (splash !== undefined) return drawSplash(tile, splash);
  const canvas = part ? (size.rows > 1 ? paintShip(tile, part) : spellShip(tile, part)) : drawWater(tile);
  // Two rows leave no middle for a cross, so there a hit is a red peg or a red hull.
  if (shot === 'hit' && size.rows !== 2) {
    const style = { ink: FOAM, paper: part ? hullOf(tile, part) : FIRE, bold: true };
    const cross = size.rows === 1 ? ['X'] : size.rows % 2 === 0 ? ['╲╱', '╱╲'] : ['╳'];
    cross.forEach((line, y) => canvas.centre(line, style, (size.rows - cross.length) / 2 + y));
  }
  if (shot === 'aimed' && part) canvas.centre('+', { ink: DARK, paper: FOAM, bold: true });
  // Brackets show the cursor without colour, and on a hull that fills its square.
  if (size.rows === 1 && size.columns > 2 && focus && (!painted || focus !== 'recent')) {
    const [open = '', close = ''] = { cursor: '[]', recent: part ? '' : '()', best: '{}' }[focus];
    const style = { ink: DARK, paper: FOCUS[focus], bold: true };
    canvas.write(0, 0, open, style).write(size.columns - 1, 0, close, style);
  }
  return canvas;
});
