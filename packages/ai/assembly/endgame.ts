// The exact null-window solver for the last twelve empty squares. It scores in whole discs.
import { bit, CORNERS, count, finalDiscs, firstSquare, flips, legalMoves } from './board';
import { evaluateWithMoves } from './evaluate';
import { solve3 } from './last-empties';
import {
  flipsOf,
  listEnd,
  MOVE_BYTES,
  pickBest,
  popMoves,
  pushMoves,
  setPriority,
  squareOf,
} from './move-list';
import { countNodes } from './nodes';
import { oddQuadrants, quadrantOf } from './parity';
import { DISC_BITS, FULL_WIDTH } from './score';
import { stabilityCeiling } from './stability';
import {
  bucketOf,
  covers,
  find,
  firstMove,
  keyOf,
  leafBucketOf,
  lowerBound,
  record,
  upperBound,
} from './table';

// The most empty squares at which each technique is used.
export const ENDGAME_EMPTIES: i32 = 12;
const LEAF_TABLE_EMPTIES: i32 = 10;
const UNSORTED_EMPTIES: i32 = 6;

// Priorities, in the units of a score.
const REPLY_COST: i32 = 80;
const CORNER_VALUE: i32 = 28;
const PARITY_BONUS: i32 = 24;
const FIRST: i32 = 1 << 20;

const WORST: i32 = -65;

// eslint-disable-next-line no-loss-of-precision -- AssemblyScript reads this as an exact 64-bit integer.
const NEXT_TO_CORNERS: u64 = 0x42c300000000c342;

/** The best group of squares among `moves`: corners first, and the squares next to them last. */
function likeliestSquares(moves: u64): u64 {
  const corners = moves & CORNERS;
  const safe = moves & ~NEXT_TO_CORNERS;
  return select<u64>(corners, select<u64>(safe, moves, safe !== 0), corners !== 0);
}

/** Tries the moves in odd quadrants first. */
function solveUnsorted(own: u64, other: u64, alpha: i32, empties: i32, odd: u64): i32 {
  countNodes(1);
  const ceiling = stabilityCeiling(own, other, alpha, empties);
  if (ceiling <= alpha) return ceiling;
  let moves = legalMoves(own, other);
  if (moves === 0) {
    return legalMoves(other, own) === 0
      ? finalDiscs(own, other)
      : -solveUnsorted(other, own, ~alpha, empties, odd);
  }

  let best = WORST;
  do {
    const square = firstSquare(likeliestSquares(select<u64>(moves & odd, moves, (moves & odd) !== 0)));
    const flipped = flips(own, other, square);
    const mover = own | flipped | bit(square);
    const nextOdd = odd ^ quadrantOf(square);
    moves ^= bit(square);
    const reply =
      empties === 4
        ? solve3(other ^ flipped, mover, ~alpha, nextOdd)
        : solveUnsorted(other ^ flipped, mover, ~alpha, empties - 1, nextOdd);
    best = max(best, -reply);
  } while (moves !== 0 && best <= alpha);
  return best;
}

/** Fastest first: a move that leaves few replies has a small tree, and is often the best too. */
function rankMoves(own: u64, other: u64, list: usize, end: usize, empties: i32, odd: u64, hinted: i32): void {
  for (let move = list; move < end; move += MOVE_BYTES) {
    const placed = bit(squareOf(move));
    const mover = own | flipsOf(move) | placed;
    const replier = other ^ flipsOf(move);
    const replies = legalMoves(replier, mover);
    countNodes(1);
    let priority = -count(replies) * REPLY_COST - count(replies & CORNERS) * CORNER_VALUE;
    if (empties === ENDGAME_EMPTIES) {
      priority -= evaluateWithMoves(replier, mover, replies);
    } else {
      priority += select<i32>(PARITY_BONUS, 0, (placed & odd) !== 0);
      priority += select<i32>(CORNER_VALUE, 0, (placed & CORNERS) !== 0);
    }
    setPriority(move, squareOf(move) === hinted ? FIRST : priority);
  }
}

function solveSorted(own: u64, other: u64, alpha: i32, empties: i32, odd: u64): i32 {
  countNodes(1);
  const ceiling = stabilityCeiling(own, other, alpha, empties);
  if (ceiling <= alpha) return ceiling;
  const moves = legalMoves(own, other);
  if (moves === 0) {
    return legalMoves(other, own) === 0
      ? finalDiscs(own, other)
      : -solveSorted(other, own, ~alpha, empties, odd);
  }

  const key = keyOf(own, other);
  const bucket = empties <= LEAF_TABLE_EMPTIES ? leafBucketOf(key) : bucketOf(key);
  const entry = find(bucket, key);
  const scaledAlpha = alpha << DISC_BITS;
  if (covers(entry, empties, FULL_WIDTH)) {
    if (lowerBound(entry) > scaledAlpha) return lowerBound(entry) >> DISC_BITS;
    if (upperBound(entry) <= scaledAlpha) return upperBound(entry) >> DISC_BITS;
  }

  let bestSquare = firstMove(entry);
  const list = pushMoves(own, other, moves);
  const end = listEnd();
  if (end - list > MOVE_BYTES) rankMoves(own, other, list, end, empties, odd, bestSquare);
  let best = WORST;
  for (let move = list; move < end && best <= alpha; move += MOVE_BYTES) {
    pickBest(move, end);
    bestSquare = squareOf(move);
    const mover = own | flipsOf(move) | bit(bestSquare);
    const replier = other ^ flipsOf(move);
    const nextOdd = odd ^ quadrantOf(bestSquare);
    const reply =
      empties - 1 > UNSORTED_EMPTIES
        ? solveSorted(replier, mover, ~alpha, empties - 1, nextOdd)
        : solveUnsorted(replier, mover, ~alpha, empties - 1, nextOdd);
    best = max(best, -reply);
  }
  popMoves(list);
  record(bucket, key, empties, FULL_WIDTH, scaledAlpha, scaledAlpha + 1, best << DISC_BITS, bestSquare);
  return best;
}

/** Proves the score to be above `alpha` discs, or not. There must be at least four empty squares. */
export function solveEndgame(own: u64, other: u64, alpha: i32, empties: i32): i32 {
  const odd = oddQuadrants(~(own | other));
  return empties > UNSORTED_EMPTIES
    ? solveSorted(own, other, alpha, empties, odd)
    : solveUnsorted(own, other, alpha, empties, odd);
}
