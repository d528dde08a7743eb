import { t } from '@parlour/engine';
import { squareName } from '@parlour/engine/othello';
import type { BookExit, ReviewedMove } from './types.ts';

function exitText({ number, side, move, loss, book }: ReviewedMove): string {
  const values = { side, square: squareName(move), number, loss };
  if (book === undefined)
    return t(
      '{side, select, black {Black} other {White}} kept to the book until it ran out, at move {number}.',
      values,
    );
  return t(
    '{side, select, black {Black} other {White}} left the book with {square} at move {number}, {loss, plural, =0 {at no cost} one {which cost about # disc} other {which cost about # discs}}.',
    values,
  );
}

/** Each side's first move that is not the book's. A game that does not begin in the book has none. */
export function bookExitsOf(moves: readonly ReviewedMove[]): BookExit[] {
  if (moves[0]?.book === undefined) return [];
  const strays = moves.filter(({ book }) => book !== 'followed');
  return strays
    .filter((move) => move === strays.find(({ side }) => side === move.side))
    .map((move) => ({
      number: move.number,
      side: move.side,
      loss: move.book === 'left' ? move.loss : 0,
      text: exitText(move),
    }));
}
