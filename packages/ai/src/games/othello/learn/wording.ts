// The review's checked reasons, reworded for a move that is still to be played.
import { t } from '@parlour/engine';
import {
  legalMoves,
  opponent,
  playMove,
  squareName,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import type { Reason } from '../review/types.ts';

const repliesTo = (position: Position, move: Square): number =>
  legalMoves(playMove(position, move) ?? position).length;

/** What is wrong with a move, as a sentence. It does not name a better move. */
export function drawbackOf(
  { kind, squares: [square = 0] }: Reason,
  position: Position,
  move: Square,
): string {
  const rival = t(colourName(opponent(position.turn)));
  const place = squareName(square);
  switch (kind) {
    case 'gave-corner':
      return t('That lets {rival} take {place}.', { rival, place });
    case 'missed-corner':
      return t('That passes up a corner.');
    case 'x-square':
      return t('That puts a disc diagonally next to the empty corner {place}.', { place });
    case 'few-moves':
      return t('That lets {rival} answer {place} and leave you short of moves.', { rival, place });
    case 'freed-opponent':
      return t('That leaves {rival} as many as {count, plural, one {# move} other {# moves}}.', {
        rival,
        count: repliesTo(position, move),
      });
    case 'opened-edge':
      return t('That opens an edge to {rival}, at {place}.', { rival, place });
    case 'frontier':
      return t('That leaves many of your discs next to empty squares.');
  }
}

/** What the best move does that a worse one does not, as a sentence. The reason is the worse move's. */
export function meritOf(
  { kind, squares: [square = 0] }: Reason,
  position: Position,
  best: Square,
  worse: Square,
): string {
  const rival = t(colourName(opponent(position.turn)));
  const [place, other] = [squareName(square), squareName(worse)];
  switch (kind) {
    case 'gave-corner':
      return t('It keeps {rival} out of the corner {place}, which {other} would give away.', {
        rival,
        place,
        other,
      });
    case 'missed-corner':
      return t('It takes a corner, which can never be flipped.');
    case 'x-square':
      return t('It stays clear of the empty corner {place}, unlike {other}.', { place, other });
    case 'few-moves':
      return t(
        'It keeps you moves: after {other}, {rival} could answer {place} and leave you short of them.',
        { other, rival, place },
      );
    case 'freed-opponent':
      return t(
        'It leaves {rival} {count, plural, one {# move} other {# moves}}, where {other} leaves {more}.',
        { rival, other, count: repliesTo(position, best), more: repliesTo(position, worse) },
      );
    case 'opened-edge':
      return t('It keeps {rival} off an edge, which {other} would open at {place}.', { rival, other, place });
    case 'frontier':
      return t('It leaves fewer of your discs next to empty squares than {other} does.', { other });
  }
}
