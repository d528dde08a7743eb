// Principal-variation search, for the midgame and for the upper plies of a solve.
import { bit, count, finalDiscs, flips, legalMoves, NO_SQUARE } from './board';
import { ENDGAME_EMPTIES, solveEndgame } from './endgame';
import {
  flipsOf,
  listEnd,
  MOVE_BYTES,
  pickBest,
  popMoves,
  priorityOf,
  pushMoves,
  setPriority,
  squareOf,
} from './move-list';
import { countNodes, endSliceIfDue } from './nodes';
import { rankMoves } from './ordering';
import { probCut } from './probcut';
import { DISC, DISC_BITS, FULL_WIDTH, INFINITE, MAX_SCORE } from './score';
import { searchShallow, SHALLOW_DEPTH } from './shallow';
import { stabilityCeiling } from './stability';
import {
  bucketOf,
  covers,
  find,
  firstMove,
  keyOf,
  lowerBound,
  record,
  secondMove,
  upperBound,
} from './table';
import { checkPath, enterNode, isGivingUp, isInHand, isShared, leaveNode } from './team';

/** With fewer empty squares than this, an exact solve costs less than a guess. */
const SELECTIVE_EMPTIES: i32 = 11;
/** From this depth, it pays to look every move up in the table before searching any. */
const CHILD_PROBE_DEPTH: i32 = 12;
/** Final scores are even, so a bound on one can be rounded with this mask. */
const EVEN_DISCS: i32 = -2 * DISC;
/** Added to the priority of a move that is left until last. Every other priority is above half of it. */
const PUT_OFF: i32 = -(1 << 20);

let lastBestSquare: i32 = NO_SQUARE;

/** The best move of the last search to finish, if it had a move, an open window and a depth over 1. */
export function bestSquare(): i32 {
  return lastBestSquare;
}

function keyAfter(own: u64, other: u64, move: usize): u64 {
  return keyOf(other ^ flipsOf(move), own | flipsOf(move) | bit(squareOf(move)));
}

/** A score above `alpha` that the table already proves for one of the moves, or `-INFINITE`. */
function provenCut(
  own: u64,
  other: u64,
  list: usize,
  end: usize,
  alpha: i32,
  depth: i32,
  selectivity: i32,
): i32 {
  for (let move = list; move < end; move += MOVE_BYTES) {
    const key = keyAfter(own, other, move);
    const entry = find(bucketOf(key), key);
    if (covers(entry, depth - 1, selectivity) && -upperBound(entry) > alpha) {
      countNodes(1);
      lastBestSquare = squareOf(move);
      return -upperBound(entry);
    }
  }
  return -INFINITE;
}

/** Puts off moves that other threads have in hand, until `next` is a free one or they have all been put off. */
function pickFree(own: u64, other: u64, next: usize, end: usize): void {
  while (end - next > MOVE_BYTES && priorityOf(next) > PUT_OFF / 2 && isInHand(keyAfter(own, other, next))) {
    setPriority(next, priorityOf(next) + PUT_OFF);
    pickBest(next, end);
  }
}

function searchMoves(
  own: u64,
  other: u64,
  moves: u64,
  alpha: i32,
  beta: i32,
  depth: i32,
  selectivity: i32,
  entry: u64,
): i32 {
  const first = firstMove(entry);
  let best = -INFINITE;
  let square = first;
  // The table's move usually cuts off, so the others are not even generated until it has been tried.
  if (first !== NO_SQUARE && (moves & bit(first)) !== 0) {
    const flipped = flips(own, other, first);
    best = -search(other ^ flipped, own | flipped | bit(first), -beta, -alpha, depth - 1, selectivity);
    moves ^= bit(first);
  }
  if (best < beta && moves !== 0 && !isGivingUp()) {
    const list = pushMoves(own, other, moves);
    const end = listEnd();
    if (depth >= CHILD_PROBE_DEPTH && beta - alpha === 1) {
      const proven = provenCut(own, other, list, end, alpha, depth, selectivity);
      if (proven > alpha) {
        popMoves(list);
        return proven;
      }
    }
    if (end - list > MOVE_BYTES)
      rankMoves(own, other, list, end, max(alpha, best), beta, depth, secondMove(entry));
    const isSharing = isShared(depth - 1, depth === count(~(own | other)));
    for (let move = list; move < end && best < beta; move += MOVE_BYTES) {
      if (isSharing) checkPath();
      if (isGivingUp()) break;
      pickBest(move, end);
      // The first move is likely to cut off, so all threads search it together.
      if (isSharing && best > -INFINITE) pickFree(own, other, move, end);
      const mover = own | flipsOf(move) | bit(squareOf(move));
      const replier = other ^ flipsOf(move);
      const bar = max(alpha, best);
      const scouted = best > -INFINITE && beta - bar > 1;
      let score = -search(replier, mover, scouted ? ~bar : -beta, -bar, depth - 1, selectivity);
      if (scouted && score > bar && score < beta)
        score = -search(replier, mover, -beta, -bar, depth - 1, selectivity);
      if (score > best) {
        best = score;
        square = squareOf(move);
      }
    }
    popMoves(list);
  }
  lastBestSquare = square;
  return best;
}

/**
 * The score if it lies between `alpha` and `beta`, and otherwise a bound on it.
 * A depth that reaches the end of the game solves the position: exactly, if the selectivity is `FULL_WIDTH`.
 */
export function search(own: u64, other: u64, alpha: i32, beta: i32, depth: i32, selectivity: i32): i32 {
  const empties = count(~(own | other));
  const solving = depth >= empties;
  const principal = beta - alpha > 1;
  if (solving) {
    depth = empties;
    if (empties < SELECTIVE_EMPTIES) selectivity = FULL_WIDTH;
    if (!principal && selectivity === FULL_WIDTH && empties <= ENDGAME_EMPTIES && empties >= 4) {
      return solveEndgame(own, other, alpha >> DISC_BITS, empties) << DISC_BITS;
    }
  } else if (depth <= SHALLOW_DEPTH) {
    return searchShallow(own, other, alpha, beta, depth);
  }

  if (isGivingUp()) return alpha;
  countNodes(1);
  endSliceIfDue();
  const moves = legalMoves(own, other);
  if (moves === 0) {
    if (legalMoves(other, own) === 0) return finalDiscs(own, other) << DISC_BITS;
    return -search(other, own, -beta, -alpha, depth, selectivity);
  }

  const key = keyOf(own, other);
  const entry = find(bucketOf(key), key);
  if (!principal) {
    if (covers(entry, depth, selectivity)) {
      if (lowerBound(entry) > alpha) return lowerBound(entry);
      if (upperBound(entry) <= alpha) return upperBound(entry);
    }
    if (solving) {
      const ceiling = stabilityCeiling(own, other, alpha >> DISC_BITS, empties) << DISC_BITS;
      if (ceiling <= alpha) return ceiling;
    }
    if (selectivity < FULL_WIDTH && abs(alpha) < MAX_SCORE) {
      const verdict = probCut(own, other, moves, alpha, depth, selectivity);
      if (verdict > 0) return solving ? (alpha & EVEN_DISCS) - EVEN_DISCS : beta;
      if (verdict < 0) return solving ? alpha & EVEN_DISCS : alpha;
    }
  }

  const shared = isShared(depth, solving);
  if (shared) enterNode(key, alpha, beta, depth, selectivity);
  const best = searchMoves(own, other, moves, alpha, beta, depth, selectivity, entry);
  if (!isGivingUp()) record(bucketOf(key), key, depth, selectivity, alpha, beta, best, lastBestSquare);
  return shared ? leaveNode(best) : best;
}
