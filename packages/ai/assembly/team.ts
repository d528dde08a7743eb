// How threads share a search, after ABDADA. They all search the same tree. Each marks the large nodes that it has
// in hand, and leaves a move that another has marked until last, when it helps with whatever is left of it.
// A thread gives a node up as soon as the table shows that another has settled it.
import { PATH, workspace } from './layout';
import { INFINITE } from './score';
import { bucketOf, covers, find, lowerBound, upperBound } from './table';

/** The least depths at which a node is large enough to be worth the bookkeeping. */
const SOLVING_DEPTH: i32 = 13;
const MIDGAME_DEPTH: i32 = 6;

/** A mark is only advice, so one that is lost or stale costs time and changes no score. */
const MARK_BYTES: i32 = 1 << 15;
const MARKS: usize = memory.data(MARK_BYTES, 64);

// The path is a stack of this thread's large nodes: a key, and then the window, depth and selectivity.
const STEP_BYTES: usize = 16;
const ALPHA: usize = 8;
const BETA: usize = 10;
const DEPTH: usize = 12;
const SELECTIVITY: usize = 13;

const UNSETTLED: i32 = 2 * INFINITE;

let isInTeam = false;
let pathEnd: usize = 0;
/** The step that another thread has settled, or 0. Until the search is back there, its scores mean nothing. */
let settledStep: usize = 0;
let settledScore: i32 = 0;

export function joinTeam(): void {
  isInTeam = true;
}

export function resetPath(): void {
  const path = workspace + PATH;
  for (let step = path; step < pathEnd; step += STEP_BYTES) unmark(load<u64>(step));
  pathEnd = path;
  settledStep = 0;
}

export function isShared(depth: i32, solving: bool): bool {
  return isInTeam && depth >= (solving ? SOLVING_DEPTH : MIDGAME_DEPTH);
}

function markOf(key: u64): usize {
  return MARKS + (usize(key) & (MARK_BYTES - 4));
}

export function isInHand(key: u64): bool {
  return load<u32>(markOf(key)) === u32(key >> 32);
}

function unmark(key: u64): void {
  if (isInHand(key)) store<u32>(markOf(key), 0);
}

export function isGivingUp(): bool {
  return settledStep !== 0;
}

/** What the table says that a step's search would return, or `UNSETTLED`. */
function knownScore(step: usize): i32 {
  const key = load<u64>(step);
  const entry = find(bucketOf(key), key);
  if (!covers(entry, load<u8>(step, DEPTH), load<u8>(step, SELECTIVITY))) return UNSETTLED;
  if (lowerBound(entry) >= load<i16>(step, BETA) || lowerBound(entry) === upperBound(entry))
    return lowerBound(entry);
  return upperBound(entry) <= load<i16>(step, ALPHA) ? upperBound(entry) : UNSETTLED;
}

/** Starts to give up if another thread has settled any node on the path. */
export function checkPath(): void {
  for (let step = workspace + PATH; step < pathEnd && settledStep === 0; step += STEP_BYTES) {
    settledScore = knownScore(step);
    if (settledScore !== UNSETTLED) settledStep = step;
  }
}

export function enterNode(key: u64, alpha: i32, beta: i32, depth: i32, selectivity: i32): void {
  store<u32>(markOf(key), u32(key >> 32));
  store<u64>(pathEnd, key);
  store<i16>(pathEnd, max(alpha, -INFINITE), ALPHA);
  store<i16>(pathEnd, min(beta, INFINITE), BETA);
  store<u8>(pathEnd, depth, DEPTH);
  store<u8>(pathEnd, selectivity, SELECTIVITY);
  pathEnd += STEP_BYTES;
}

/** The score of the node that was last entered: `found`, unless it was given up for another thread's. */
export function leaveNode(found: i32): i32 {
  pathEnd -= STEP_BYTES;
  unmark(load<u64>(pathEnd));
  if (settledStep !== pathEnd) return found;
  settledStep = 0;
  return settledScore;
}
