import { t } from '@parlour/engine';
import type { Grade, Judgement } from './types.ts';

type Scores = Pick<Judgement, 'score' | 'bestScore' | 'exact'>;

/** The most discs that a move may lose and still count as close to the best. */
const CLOSE = 2;
const MISTAKE = 6;
const BLUNDER = 12;
/** The loss at which a move's accuracy halves. */
const HALVING_LOSS = 6;
/** A lead of this many discs is taken as half way from a level game to a safe one. */
const HALF_SAFE_LEAD = 8;

/** The mark that follows a move of each grade in a list. */
export const GRADE_MARKS: Readonly<Record<Grade, string>> = {
  forced: '',
  best: '',
  good: '',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** A grade, short enough for a column of a list of moves. */
export function gradeName(grade: Grade): string {
  return {
    forced: t('forced', undefined, 'column'),
    best: t('best', undefined, 'column'),
    good: t('good', undefined, 'column'),
    inaccuracy: t('inaccuracy', undefined, 'column'),
    mistake: t('mistake', undefined, 'column'),
    blunder: t('blunder', undefined, 'column'),
  }[grade];
}

/** Whether a move is proven to have made a win a draw or a loss, or a draw a loss. */
export function spoilsResult({ score, bestScore, exact }: Scores): boolean {
  return exact && Math.sign(score) < Math.sign(bestScore);
}

export function gradeOf(scores: Scores, choices: number): Grade {
  const loss = scores.bestScore - scores.score;
  if (choices === 1) return 'forced';
  if (loss >= BLUNDER) return 'blunder';
  if (loss >= MISTAKE || spoilsResult(scores)) return 'mistake';
  if (loss > CLOSE) return 'inaccuracy';
  return loss > 0 ? 'good' : 'best';
}

/** Whether a move is not close to the best, and so is worth trying again. */
export function isError({ grade }: Pick<Judgement, 'grade'>): boolean {
  return grade === 'inaccuracy' || grade === 'mistake' || grade === 'blunder';
}

/** The mean of 100 x 2^(-loss / 6) over the moves in which there was a choice. Only faultless play gets 100. */
export function accuracyOf(moves: readonly Pick<Judgement, 'loss' | 'grade'>[]): number | null {
  if (moves.length === 0) return null;
  const chosen = moves.filter(({ grade }) => grade !== 'forced');
  if (chosen.every(({ loss }) => loss === 0)) return 100;
  const total = chosen.reduce((sum, { loss }) => sum + 100 * 2 ** (-loss / HALVING_LOSS), 0);
  return Math.min(99, Math.round(total / chosen.length));
}

/** How much a move mattered. Discs count for most in a close game, and a proven change of result for more still. */
export function weightOf(scores: Scores): number {
  const safety = (lead: number): number => lead / (Math.abs(lead) + HALF_SAFE_LEAD);
  const proven = scores.exact ? (Math.sign(scores.bestScore) - Math.sign(scores.score)) / 2 : 0;
  return safety(scores.bestScore) - safety(scores.score) + proven;
}
