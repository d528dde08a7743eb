// The transposition table. A bucket is one cache line of four 16-byte entries:
// a 64-bit key, a lower and an upper bound, the draft that proved them, and the two latest best moves.
import { NO_SQUARE } from './board';
import { LEAF_TABLE, reserveMemory, TABLE } from './layout';
import { MAX_SCORE } from './score';

const ENTRY_BYTES: usize = 16;
const BUCKET_BYTES: usize = 64;
const LOWER: usize = 8;
const UPPER: usize = 10;
const DEPTH: usize = 12;
const SELECTIVITY: usize = 13;
const MOVE: usize = 14;
const SECOND_MOVE: usize = 15;

/* eslint-disable no-loss-of-precision -- AssemblyScript reads these literals as exact 64-bit integers. */
const MIX_OWN: u64 = 0x9e3779b97f4a7c15;
const MIX_OTHER: u64 = 0xd1342543de82ef95;
const MIX_BOTH: u64 = 0xc2b2ae3d27d4eb4f;
/* eslint-enable no-loss-of-precision */

let bucketMask: usize = 0;
let leafBucketMask: usize = 0;

/** Empties the table and gives it `2 ** sizeBits` bytes. */
export function resetTable(sizeBits: i32): void {
  const bytes = (<usize>1) << sizeBits;
  // New pages are zero already, and touching them all at once would hold up a cancellation.
  memory.fill(TABLE, 0, min(bytes, (usize(memory.size()) << 16) - TABLE));
  reserveMemory(TABLE + bytes);
  bucketMask = bytes - BUCKET_BYTES;
  const leafBytes = min(bytes, TABLE - LEAF_TABLE);
  memory.fill(LEAF_TABLE, 0, leafBytes);
  leafBucketMask = leafBytes - BUCKET_BYTES;
}

/** Each multiplication is followed by a fold, so that the high squares reach the low bits too. */
export function keyOf(own: u64, other: u64): u64 {
  const first = (own ^ (own >> 32)) * MIX_OWN;
  const second = (other ^ (other >> 29)) * MIX_OTHER;
  const both = ((first ^ (first >> 31)) + rotl<u64>(second, 27)) * MIX_BOTH;
  return both ^ (both >> 32);
}

export function bucketOf(key: u64): usize {
  return TABLE + (usize(key) & bucketMask);
}

/** Results near the end of the game are many and soon stale, so they have a table that fits the processor's cache. */
export function leafBucketOf(key: u64): usize {
  return LEAF_TABLE + (usize(key) & leafBucketMask);
}

/** The position's entry, or 0. It stays valid only until the next `record`. */
export function find(bucket: usize, key: u64): usize {
  let entry: usize = select<usize>(bucket, 0, load<u64>(bucket) === key);
  entry = select<usize>(bucket + 16, entry, load<u64>(bucket, 16) === key);
  entry = select<usize>(bucket + 32, entry, load<u64>(bucket, 32) === key);
  return select<usize>(bucket + 48, entry, load<u64>(bucket, 48) === key);
}

export function lowerBound(entry: usize): i32 {
  return load<i16>(entry, LOWER);
}

export function upperBound(entry: usize): i32 {
  return load<i16>(entry, UPPER);
}

export function firstMove(entry: usize): i32 {
  return load<u8>(entry, MOVE);
}

export function secondMove(entry: usize): i32 {
  return load<u8>(entry, SECOND_MOVE);
}

/** The best move that the table has for a position, or `NO_SQUARE`. */
export function tableMove(own: u64, other: u64): i32 {
  const key = keyOf(own, other);
  const entry = find(bucketOf(key), key);
  return entry === 0 ? NO_SQUARE : firstMove(entry);
}

/** Whether the entry comes from a search at least this deep and this wide. */
export function covers(entry: usize, depth: i32, selectivity: i32): bool {
  return <i32>load<u8>(entry, DEPTH) >= depth && <i32>load<u8>(entry, SELECTIVITY) >= selectivity;
}

function draftOf(entry: usize): i32 {
  return ((<i32>load<u8>(entry, DEPTH)) << 8) | load<u8>(entry, SELECTIVITY);
}

function shallowestEntry(bucket: usize): usize {
  let victim = bucket;
  for (let entry = bucket + ENTRY_BYTES; entry < bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
    victim = select<usize>(entry, victim, load<u8>(entry, DEPTH) < load<u8>(victim, DEPTH));
  }
  return victim;
}

/** Records the result of a search with the window from `alpha` to `beta`. */
export function record(
  bucket: usize,
  key: u64,
  depth: i32,
  selectivity: i32,
  alpha: i32,
  beta: i32,
  score: i32,
  move: i32,
): void {
  let lower = score > alpha ? score : -MAX_SCORE;
  let upper = score < beta ? score : MAX_SCORE;
  let entry = find(bucket, key);
  if (entry === 0) {
    entry = shallowestEntry(bucket);
    store<u64>(entry, key);
    store<u8>(entry, NO_SQUARE, MOVE);
    store<u8>(entry, NO_SQUARE, SECOND_MOVE);
  } else {
    const advance = ((depth << 8) | selectivity) - draftOf(entry);
    if (advance < 0) return;
    // Selective searches can contradict each other, and then the later one stands alone.
    if (advance === 0 && lowerBound(entry) <= upper && upperBound(entry) >= lower) {
      lower = max(lower, lowerBound(entry));
      upper = min(upper, upperBound(entry));
    }
  }
  store<i16>(entry, lower, LOWER);
  store<i16>(entry, upper, UPPER);
  store<u8>(entry, depth, DEPTH);
  store<u8>(entry, selectivity, SELECTIVITY);
  if (score > alpha && move !== firstMove(entry)) {
    store<u8>(entry, firstMove(entry), SECOND_MOVE);
    store<u8>(entry, move, MOVE);
  }
}
