import { ok, refuse, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { OthelloMove } from './moves.ts';
import { discAt, type Colour, type Position } from './position.ts';
import { squareName } from './square.ts';

const COLOURS: Readonly<Record<string, Colour>> = { X: 'black', '*': 'black', O: 'white' };
const SYMBOLS: Readonly<Record<Colour, string>> = { black: 'X', white: 'O' };

/** A move's name: `f5` or `pass`. */
export function moveName(move: OthelloMove): string {
  return move === 'pass' ? move : squareName(move);
}

/** A side's name in a sentence: "Black" or "White". */
export function colourName(colour: Colour): string {
  return colour === 'black' ? 'Black' : 'White';
}

/** The 64 squares from a1, row by row, as `X` (Black), `O` (White) or `-`; then a space and the side to move. */
export function formatPosition(position: Position): string {
  const squares = Array.from({ length: 64 }, (_, square) => {
    const disc = discAt(position, square);
    return disc ? SYMBOLS[disc] : '-';
  });
  return `${squares.join('')} ${SYMBOLS[position.turn]}`;
}

/** Reads what {@link formatPosition} writes, in any case and spacing, with `*` for Black and `.` for empty too. */
export function parsePosition(text: string): Result<Position, 'bad-position'> {
  const symbols = text.replace(/\s+/g, '').toUpperCase();
  const stray = /[^XO*.-]/u.exec(symbols);
  if (stray)
    return refuse('bad-position', 'A position is written with X, O and -, but has {symbol}.', {
      symbol: quote(stray[0]),
    });
  if (symbols.length !== 65) {
    return refuse(
      'bad-position',
      'A position is 64 squares and the side to move, but has {count, plural, one {# symbol} other {# symbols}}.',
      { count: symbols.length },
    );
  }
  const turn = COLOURS[symbols.charAt(64)];
  if (!turn) return refuse('bad-position', 'A position must end with the side to move, X or O.');

  const half = (colour: Colour, first: number): number => {
    let bits = 0;
    for (let bit = 0; bit < 32; bit++) if (COLOURS[symbols.charAt(first + bit)] === colour) bits |= 1 << bit;
    return bits;
  };
  return ok({
    blackLow: half('black', 0),
    blackHigh: half('black', 32),
    whiteLow: half('white', 0),
    whiteHigh: half('white', 32),
    turn,
  });
}
