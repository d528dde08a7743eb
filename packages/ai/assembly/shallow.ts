// The last ply of a midgame search, where sorting and the table would cost more than they save.
import { bit, finalDiscs, flips, legalMoves } from './board';
import { evaluateWithMoves } from './evaluate';
import { historyRow, mostSuccessful, noteResult } from './history';
import { countNodes } from './nodes';
import { DISC_BITS, INFINITE } from './score';

export const SHALLOW_DEPTH: i32 = 1;

export function searchShallow(own: u64, other: u64, alpha: i32, beta: i32, depth: i32): i32 {
  countNodes(1);
  let moves = legalMoves(own, other);
  if (moves === 0) {
    if (legalMoves(other, own) === 0) return finalDiscs(own, other) << DISC_BITS;
    return -searchShallow(other, own, -beta, -alpha, depth);
  }
  if (depth === 0) return evaluateWithMoves(own, other, moves);

  const history = historyRow(own, other);
  let best = -INFINITE;
  do {
    const square = mostSuccessful(history, moves);
    const flipped = flips(own, other, square);
    moves ^= bit(square);
    const score = -searchShallow(
      other ^ flipped,
      own | flipped | bit(square),
      -beta,
      -max(alpha, best),
      depth - 1,
    );
    noteResult(history, square, score - beta);
    best = max(best, score);
  } while (moves !== 0 && best < beta);
  return best;
}
