/* eslint-disable no-loss-of-precision -- AssemblyScript reads these literals as exact 64-bit integers. */

// A board is two bitboards, `own` for the side to move and `other`. Bit 0 is a1, bit 7 is h1, bit 63 is h8.

export const NO_SQUARE: i32 = 64;
export const CORNERS: u64 = 0x8100000000000081;
export const FILE_A: u64 = 0x0101010101010101;
export const INNER_FILES: u64 = 0x7e7e7e7e7e7e7e7e;
export const OUTER_RANKS: u64 = 0xff000000000000ff;
const TOP_BIT: u64 = 0x8000000000000000;

/** For each square, the four rays that run to higher squares, then the four that run to lower ones. */
const RAYS: usize = memory.data(64 * 64, 16);

// V8 loads a vector from memory faster than it builds a constant one.
const INVERT_SECOND_LANE: usize = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0], 16);
const REVERSE_BYTES: usize = memory.data<u8>([15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0], 16);
const INNER_FILES_TWICE: usize = memory.data<u64>([INNER_FILES, INNER_FILES], 16);

export function bit(square: i32): u64 {
  return (<u64>1) << (<u64>square);
}

export function count(squares: u64): i32 {
  return <i32>popcnt(squares);
}

export function firstSquare(squares: u64): i32 {
  return <i32>ctz(squares);
}

/** The squares from one square, exclusive, to the edge of the board. */
export function ray(square: i32, fileStep: i32, rankStep: i32): u64 {
  let squares: u64 = 0;
  let file = (square & 7) + fileStep;
  let rank = (square >> 3) + rankStep;
  for (; <u32>file < 8 && <u32>rank < 8; file += fileStep, rank += rankStep) squares |= bit(rank * 8 + file);
  return squares;
}

export function prepareRays(): void {
  for (let square = 0; square < 64; square++) {
    for (let sign = 1; sign >= -1; sign -= 2) {
      const rays = RAYS + square * 64 + (sign > 0 ? 0 : 32);
      store<u64>(rays, ray(square, sign, 0), 0);
      store<u64>(rays, ray(square, 0, sign), 8);
      store<u64>(rays, ray(square, sign, sign), 16);
      store<u64>(rays, ray(square, -sign, sign), 24);
    }
  }
}

/** The squares just past each run of `other` that touches `own`, both ways along the ranks. */
function pastRunsOnRanks(own: u64, other: u64): u64 {
  let left = other & (own >> 1);
  left |= other & (left >> 1);
  const pairs = other & (other >> 1);
  left |= pairs & (left >> 2);
  left |= pairs & (left >> 2);
  // Rightwards, adding a run's first bit carries to the square past its end.
  return (left >> 1) | (other + (other & (own << 1)));
}

/** The same for one direction towards higher squares, in both lanes. */
function pastRuns(own: v128, other: v128, step: i32): v128 {
  let run = v128.and(other, i64x2.shl(own, step));
  run = v128.or(run, v128.and(other, i64x2.shl(run, step)));
  const pairs = v128.and(other, i64x2.shl(other, step));
  run = v128.or(run, v128.and(pairs, i64x2.shl(run, 2 * step)));
  run = v128.or(run, v128.and(pairs, i64x2.shl(run, 2 * step)));
  return i64x2.shl(run, step);
}

/** The second lane holds the board upside down, so that three directions do the work of six. */
export function legalMoves(own: u64, other: u64): u64 {
  const owns = i8x16.swizzle(i64x2.splat(own), v128.load(INVERT_SECOND_LANE));
  const others = i8x16.swizzle(i64x2.splat(other), v128.load(INVERT_SECOND_LANE));
  const inners = v128.and(others, v128.load(INNER_FILES_TWICE));
  const ends = v128.or(
    pastRuns(owns, others, 8),
    v128.or(pastRuns(owns, inners, 7), pastRuns(owns, inners, 9)),
  );
  const merged = v128.or(ends, i8x16.swizzle(ends, v128.load(REVERSE_BYTES)));
  return (<u64>i64x2.extract_lane(merged, 0) | pastRunsOnRanks(own, other & INNER_FILES)) & ~(own | other);
}

/** The flips along two rays that run to higher squares. Negation finds the first square that is not `other`. */
function flipsUp(own: v128, other: v128, lines: v128): v128 {
  const stops = v128.andnot(lines, other);
  const negated = i64x2.neg(stops);
  const unanchored = i64x2.eq(v128.and(v128.and(stops, negated), own), i64x2.splat(0));
  return v128.andnot(v128.andnot(lines, v128.or(stops, negated)), unanchored);
}

function flipsDown(own: u64, notOther: u64, line: u64): u64 {
  // With no stop the shift wraps round to bit 63, which leaves nothing above it to flip.
  const anchor = (TOP_BIT >> clz(notOther & line)) & own;
  return ((0 - anchor) << 1) & line;
}

/** The discs that a move on an empty square turns over: none if it is illegal. */
export function flips(own: u64, other: u64, square: i32): u64 {
  const rays = RAYS + ((<usize>square) << 6);
  const owns = i64x2.splat(own);
  const others = i64x2.splat(other);
  const up = v128.or(flipsUp(owns, others, v128.load(rays)), flipsUp(owns, others, v128.load(rays, 16)));
  const notOther = ~other;
  return (
    <u64>i64x2.extract_lane(up, 0) |
    <u64>i64x2.extract_lane(up, 1) |
    flipsDown(own, notOther, load<u64>(rays, 32)) |
    flipsDown(own, notOther, load<u64>(rays, 40)) |
    flipsDown(own, notOther, load<u64>(rays, 48)) |
    flipsDown(own, notOther, load<u64>(rays, 56))
  );
}

/** The disc difference of a finished game, with the empty squares going to the winner. */
export function finalDiscs(own: u64, other: u64): i32 {
  const lead = count(own) - count(other);
  const empties = count(~(own | other));
  return lead > 0 ? lead + empties : lead < 0 ? lead - empties : 0;
}

/** Counts the leaves of the game tree. A pass is one ply, and a game that ends early counts nothing. */
export function perft(own: u64, other: u64, depth: i32): f64 {
  if (depth === 0) return 1;
  let moves = legalMoves(own, other);
  if (moves === 0) return legalMoves(other, own) === 0 ? 0 : perft(other, own, depth - 1);
  let leaves: f64 = 0;
  for (; moves !== 0; moves &= moves - 1) {
    const square = firstSquare(moves);
    const flipped = flips(own, other, square);
    leaves += perft(other ^ flipped, own | flipped | bit(square), depth - 1);
  }
  return leaves;
}
