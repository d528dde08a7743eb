// The transposition table. A bucket is one cache line of four slots. A slot holds a 64-bit entry, and its key XORed
// with that, so that a slot which two threads wrote at once matches neither key.
// An entry is a lower and an upper bound, the draft that proved them, and the two latest best moves.
import { NO_SQUARE } from './board';
import { LEAF_TABLE, reserveMemory, TABLE, workspace, WORKSPACE_BYTES } from './layout';
import { MAX_SCORE } from './score';

const SLOT_BYTES: usize = 16;
const BUCKET_BYTES: usize = 64;
const ENTRY: usize = 8;
// The first bit of each field of an entry. The lower bound starts at 0.
const UPPER: u64 = 16;
const SELECTIVITY: u64 = 32;
const DEPTH: u64 = 40;
const MOVE: u64 = 48;
const SECOND_MOVE: u64 = 56;
const DEPTH_BYTE: usize = ENTRY + 5;
/** The weight file passes through the table's memory on its way in. */
export const MAX_WEIGHT_FILE_BYTES: usize = 5 << 20;

/* eslint-disable no-loss-of-precision -- AssemblyScript reads these literals as exact 64-bit integers. */
const MIX_OWN: u64 = 0x9e3779b97f4a7c15;
const MIX_OTHER: u64 = 0xd1342543de82ef95;
const MIX_BOTH: u64 = 0xc2b2ae3d27d4eb4f;
/* eslint-enable no-loss-of-precision */

let bucketMask: usize = 0;
let leafBucketMask: usize = 0;
let writtenBytes: usize = MAX_WEIGHT_FILE_BYTES;

/** Takes the table to have `2 ** sizeBits` bytes. */
export function sizeTable(sizeBits: i32): void {
  const bytes = (<usize>1) << sizeBits;
  bucketMask = bytes - BUCKET_BYTES;
  leafBucketMask = min(bytes, WORKSPACE_BYTES - LEAF_TABLE) - BUCKET_BYTES;
}

export function clearTable(): void {
  const bytes = bucketMask + BUCKET_BYTES;
  // New pages are zero already, and touching them all at once would hold up a cancellation.
  memory.fill(TABLE, 0, min(bytes, writtenBytes));
  writtenBytes = max(bytes, writtenBytes);
  reserveMemory(TABLE + bytes);
  memory.fill(workspace + LEAF_TABLE, 0, leafBucketMask + BUCKET_BYTES);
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
  return workspace + LEAF_TABLE + (usize(key) & leafBucketMask);
}

function entryOr(slot: usize, key: u64, otherwise: u64): u64 {
  const entry = load<u64>(slot, ENTRY);
  return select<u64>(entry, otherwise, (load<u64>(slot) ^ entry) === key);
}

/** The position's entry, or 0. */
export function find(bucket: usize, key: u64): u64 {
  const inFirstHalf = entryOr(bucket + SLOT_BYTES, key, entryOr(bucket, key, 0));
  return entryOr(bucket + 3 * SLOT_BYTES, key, entryOr(bucket + 2 * SLOT_BYTES, key, inFirstHalf));
}

export function lowerBound(entry: u64): i32 {
  return i16(entry);
}

export function upperBound(entry: u64): i32 {
  return i16(entry >> UPPER);
}

export function firstMove(entry: u64): i32 {
  return entry === 0 ? NO_SQUARE : u8(entry >> MOVE);
}

export function secondMove(entry: u64): i32 {
  return entry === 0 ? NO_SQUARE : u8(entry >> SECOND_MOVE);
}

/** The best move that the table has for a position, or `NO_SQUARE`. */
export function tableMove(own: u64, other: u64): i32 {
  const key = keyOf(own, other);
  return firstMove(find(bucketOf(key), key));
}

/** Whether there is an entry, from a search at least this deep and this wide. The depth is at least 1. */
export function covers(entry: u64, depth: i32, selectivity: i32): bool {
  return i32(u8(entry >> DEPTH)) >= depth && i32(u8(entry >> SELECTIVITY)) >= selectivity;
}

/** The position's own slot, or else the shallowest. */
function slotFor(bucket: usize, key: u64): usize {
  let victim = bucket;
  for (let slot = bucket; slot < bucket + BUCKET_BYTES; slot += SLOT_BYTES) {
    if ((load<u64>(slot) ^ load<u64>(slot, ENTRY)) === key) return slot;
    victim = select<usize>(slot, victim, load<u8>(slot, DEPTH_BYTE) < load<u8>(victim, DEPTH_BYTE));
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
  const slot = slotFor(bucket, key);
  const old = entryOr(slot, key, 0);
  const draft = (depth << 8) | selectivity;
  const advance = draft - i32(u16(old >> SELECTIVITY));
  if (advance < 0) return;
  // Selective searches can contradict each other, and then the later one stands alone.
  if (advance === 0 && lowerBound(old) <= upper && upperBound(old) >= lower) {
    lower = max(lower, lowerBound(old));
    upper = min(upper, upperBound(old));
  }
  const isNewMove = score > alpha && move !== firstMove(old);
  const moves = isNewMove ? move | (firstMove(old) << 8) : firstMove(old) | (secondMove(old) << 8);
  const entry =
    u64(u16(lower)) | (u64(u16(upper)) << UPPER) | (u64(draft) << SELECTIVITY) | (u64(moves) << MOVE);
  store<u64>(slot, key ^ entry);
  store<u64>(slot, entry, ENTRY);
}
