// The side that moves into a region with an odd number of empty squares tends to get the last move there.
import { count } from './board';

const FIRST_QUADRANT: u64 = 0x0f0f0f0f;

export function quadrantOf(square: i32): u64 {
  return FIRST_QUADRANT << u64(square & 36);
}

function ifOdd(empty: u64, corner: i32): u64 {
  const quadrant = quadrantOf(corner);
  return quadrant & <u64>(0 - <i64>(count(empty & quadrant) & 1));
}

/** All the squares of the quadrants that hold an odd number of empty squares. */
export function oddQuadrants(empty: u64): u64 {
  return ifOdd(empty, 0) | ifOdd(empty, 7) | ifOdd(empty, 56) | ifOdd(empty, 63);
}
