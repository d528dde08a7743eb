import type { Position, Square } from '@parlour/engine/othello';

/** One of the eight ways to turn a board. Its bits swap left with right, top with bottom, then rows with columns. */
export type Symmetry = number;

const MIRROR = 1;
const FLIP = 2;
const TRANSPOSE = 4;

export const SYMMETRIES: readonly Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7];

/** Those that leave the standard start as it is, and so turn one game into another. */
export const START_SYMMETRIES: readonly Symmetry[] = [0, MIRROR | FLIP, TRANSPOSE, MIRROR | FLIP | TRANSPOSE];

export function turnSquare(square: Square, symmetry: Symmetry): Square {
  const moved = square ^ (symmetry & MIRROR ? 7 : 0) ^ (symmetry & FLIP ? 56 : 0);
  return symmetry & TRANSPOSE ? ((moved & 7) << 3) | (moved >> 3) : moved;
}

/** Exchanges the bits of `mask` with those `shift` places above them. */
function swapBits(bits: number, mask: number, shift: number): number {
  const differing = (bits ^ (bits >>> shift)) & mask;
  return bits ^ differing ^ (differing << shift);
}

const mirror = (half: number): number =>
  swapBits(swapBits(swapBits(half, 0x55555555, 1), 0x33333333, 2), 0x0f0f0f0f, 4);
const reverseRows = (half: number): number => swapBits(swapBits(half, 0x00ff00ff, 8), 0x0000ffff, 16);
const transposeQuarters = (half: number): number => swapBits(swapBits(half, 0x00aa00aa, 7), 0x0000cccc, 14);

function turnDiscs(low: number, high: number, symmetry: Symmetry): [low: number, high: number] {
  if (symmetry & MIRROR) [low, high] = [mirror(low), mirror(high)];
  if (symmetry & FLIP) [low, high] = [reverseRows(high), reverseRows(low)];
  if (!(symmetry & TRANSPOSE)) return [low | 0, high | 0];
  [low, high] = [transposeQuarters(low), transposeQuarters(high)];
  const differing = (high ^ (low >>> 4)) & 0x0f0f0f0f;
  return [low ^ (differing << 4), high ^ differing];
}

export function turnPosition(position: Position, symmetry: Symmetry): Position {
  const [blackLow, blackHigh] = turnDiscs(position.blackLow, position.blackHigh, symmetry);
  const [whiteLow, whiteHigh] = turnDiscs(position.whiteLow, position.whiteHigh, symmetry);
  return { blackLow, blackHigh, whiteLow, whiteHigh, turn: position.turn };
}

/** Orders positions by their discs. It is 0 if they are the same. */
export function compareDiscs(a: Position, b: Position): number {
  return (
    a.blackLow - b.blackLow ||
    a.blackHigh - b.blackHigh ||
    a.whiteLow - b.whiteLow ||
    a.whiteHigh - b.whiteHigh
  );
}

/** The one way up that stands for all eight. */
export function canonical(position: Position): Position {
  return SYMMETRIES.map((symmetry) => turnPosition(position, symmetry)).reduce((least, turned) =>
    compareDiscs(turned, least) < 0 ? turned : least,
  );
}

/** Text that is the same for a position however the board is turned, and differs for any other. */
export function positionKey(position: Position): string {
  const { blackLow, blackHigh, whiteLow, whiteHigh, turn } = canonical(position);
  return `${blackLow} ${blackHigh} ${whiteLow} ${whiteHigh} ${turn}`;
}
