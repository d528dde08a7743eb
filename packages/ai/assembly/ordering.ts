// Move ordering for the upper search, by what the evaluation or a much shallower search thinks of each move.
import { bit, count, legalMoves } from './board';
import { evaluateWithMoves } from './evaluate';
import { flipsOf, MOVE_BYTES, setPriority, squareOf } from './move-list';
import { countNodes } from './nodes';
import { DISC, INFINITE } from './score';
import { search } from './search';

// The depths from which a sorting search pays for itself. It grows by a ply for every three more.
const MIDGAME_SORT_DEPTH: i32 = 13;
const SOLVING_SORT_DEPTH: i32 = 20;
const PLIES_PER_SORT_PLY: i32 = 3;
/** Order matters most on the principal variation, which is sorted as if it were this much deeper. */
const PRINCIPAL_EXTRA_DEPTH: i32 = 3;
/** Moves this many discs outside the window are not told apart. */
const SORT_MARGIN_DISCS: i32 = 12;

/** A solver wants the move that is cheapest to prove good enough, so each reply counts against it. */
const SOLVING_REPLY_COST: i32 = 48;
/** For the same reason, this many sixteenths of any score above beta are ignored. */
const SURPLUS_DISCOUNT: i32 = 6;
const HINT_BONUS: i32 = 64;

function sortingDepth(depth: i32, solving: bool, principal: bool): i32 {
  const start = solving ? SOLVING_SORT_DEPTH : MIDGAME_SORT_DEPTH;
  const surplus = depth - start + (principal ? PRINCIPAL_EXTRA_DEPTH : 0);
  return surplus < 0 ? 0 : 1 + surplus / PLIES_PER_SORT_PLY;
}

/** Gives a priority to each move from `list` to `end`. `hinted` was the best move here once. */
export function rankMoves(
  own: u64,
  other: u64,
  list: usize,
  end: usize,
  alpha: i32,
  beta: i32,
  depth: i32,
  hinted: i32,
): void {
  const solving = depth === count(~(own | other));
  const lookAhead = sortingDepth(depth, solving, beta - alpha > 1);
  const floor = max(-INFINITE, min(alpha, INFINITE) - SORT_MARGIN_DISCS * DISC);
  const ceiling = min(INFINITE, max(beta, -INFINITE) + SORT_MARGIN_DISCS * DISC);
  for (let move = list; move < end; move += MOVE_BYTES) {
    const mover = own | flipsOf(move) | bit(squareOf(move));
    const replier = other ^ flipsOf(move);
    const replies = legalMoves(replier, mover);
    countNodes(1);
    let priority = -evaluateWithMoves(replier, mover, replies);
    if (lookAhead > 0 && priority > floor) priority = -search(replier, mover, -ceiling, -floor, lookAhead, 0);
    if (solving)
      priority -= count(replies) * SOLVING_REPLY_COST + ((max(0, priority - beta) * SURPLUS_DISCOUNT) >> 4);
    setPriority(move, squareOf(move) === hinted ? priority + HINT_BONUS : priority);
  }
}
