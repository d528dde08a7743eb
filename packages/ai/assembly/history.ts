// How each square has lately fared at the last ply, where trying the right move first saves whole evaluations.
import { count, firstSquare } from './board';
import { HISTORY, workspace } from './layout';
import { DISC } from './score';

const SQUARE_BITS: i32 = 6;
const ROW_BYTES: i32 = 64 * 4;
/** No one result counts for more than this. */
const MAX_SURPLUS: i32 = 16 * DISC;

export function resetHistory(): void {
  memory.fill(workspace + HISTORY, 0, 2 * ROW_BYTES);
}

/**
 * One side's running means of each square's score over beta.
 * The sides are told apart by the number of discs, which is right except after a pass.
 */
export function historyRow(own: u64, other: u64): usize {
  return workspace + HISTORY + (count(own | other) & 1) * ROW_BYTES;
}

export function mostSuccessful(row: usize, moves: u64): i32 {
  let best = i32.MIN_VALUE;
  for (; moves !== 0; moves &= moves - 1) {
    const square = firstSquare(moves);
    best = max(best, (load<i32>(row + square * 4) << SQUARE_BITS) | square);
  }
  return best & ((1 << SQUARE_BITS) - 1);
}

export function noteResult(row: usize, square: i32, surplus: i32): void {
  const mean = load<i32>(row + square * 4);
  store<i32>(row + square * 4, mean + ((max(-MAX_SURPLUS, min(MAX_SURPLUS, surplus)) - mean) >> 2));
}
