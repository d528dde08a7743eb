import type { Computer } from '@parlour/ai';
import { dealtMoves } from '@parlour/ai/othello/openings/internal';
import { isError, withDealt } from '@parlour/ai/othello/review/internal';
import { type Match, t } from '@parlour/engine';
import { moveName, type Othello } from '@parlour/engine/othello';
import { recordOfMatch } from '@parlour/engine/othello/records';

/** Each side's accuracy, every error and the turning points, in sentences. */
export async function tellReview(match: Match<Othello>, computer: Computer): Promise<string[]> {
  const review = await computer.run('othello', 'review', recordOfMatch(match));
  const dealt = dealtMoves({ seed: match.seed, moves: match.moves.map(moveName) });
  const { accuracy, moves, turningPoints, bookExits } = withDealt(review, dealt);
  const turningAt = new Set(turningPoints.map(({ number }) => number));
  return [
    ...bookExits.map(({ text }) => text),
    ...moves
      .filter((move) => isError(move) && !turningAt.has(move.number))
      .map(({ number, text }) => t('Move {number}: {text}', { number, text })),
    ...turningPoints.map(({ number, text }) => t('Turning point at move {number}: {text}', { number, text })),
    t('Accuracy: Black {black}, White {white}.', {
      black: accuracy.black ?? t('none'),
      white: accuracy.white ?? t('none'),
    }),
  ];
}
