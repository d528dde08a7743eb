import { countOf, msg, t } from '@parlour/engine';
import { colourName, countDiscs, squareName, tournamentScore } from '@parlour/engine/othello';
import type { Colour, Position } from '@parlour/engine/othello';
import { isError, spoilsResult } from './grades.ts';
import type { Grade, GraphPoint, Judgement, Reason } from './types.ts';

const GRADE_PHRASES: Readonly<Record<Grade, string>> = {
  forced: 'the only move',
  best: 'best',
  good: 'good',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

const BOOK_NOTES = { followed: msg('It is a book move.'), left: msg('It is not a book move.') } as const;

const sentences = (...parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join(' ');

const discs = (count: number, exact: boolean): string => `${exact ? '' : 'about '}${countOf(count, 'disc')}`;

const standing = (score: number): string =>
  score === 0 ? 'level' : `${Math.abs(score)} ${score > 0 ? 'ahead' : 'behind'}`;

/** A score in a few characters: `+4` if it is proven, and `~+4` if it is an estimate. */
export function formatValue({ value, exact }: GraphPoint): string {
  return `${exact ? '' : '~'}${value > 0 ? '+' : ''}${value}`;
}

/** What a point of the graph means: "Black leads by about 4" or "White wins by 2 with best play". */
export function describeValue({ value, exact, book }: GraphPoint): string {
  if (value === 0 && book) return t('Book: about level');
  if (value === 0) return exact ? 'A draw with best play' : 'About level';
  const leader = colourName(value > 0 ? 'black' : 'white');
  const margin = Math.abs(value);
  if (book)
    return t('Book: {side, select, black {Black} other {White}} by about {margin}', {
      side: value > 0 ? 'black' : 'white',
      margin,
    });
  return exact ? `${leader} wins by ${margin} with best play` : `${leader} leads by about ${margin}`;
}

/** The result of a game that ended in this position: "White wins by 16, 24-40". Black's discs come first. */
export function describeEnd(position: Position): string {
  const { black, white } = countDiscs(position);
  if (black === white) return `A draw, ${black}-${white}`;
  const official = tournamentScore(position);
  const empties = 64 - black - white;
  const score = `${black}-${white}${empties > 0 ? ` with ${empties} empty` : ''}`;
  return `${colourName(black > white ? 'black' : 'white')} wins by ${Math.abs(official.black - official.white)}, ${score}`;
}

function resultChange(judgement: Judgement, verb: string): string | undefined {
  if (!spoilsResult(judgement)) return undefined;
  const [from, to] = [judgement.bestScore > 0 ? 'win' : 'draw', judgement.score < 0 ? 'loss' : 'draw'];
  return `It ${verb} a proven ${from} into a ${to}.`;
}

export function moveText(side: Colour, judgement: Judgement, reason: Reason | undefined): string {
  const { move, best, grade, loss, exact, book } = judgement;
  const verdict = `${colourName(side)}'s ${squareName(move)} was ${GRADE_PHRASES[grade]}`;
  const note = book && t(BOOK_NOTES[book]);
  if (loss === 0) return sentences(`${verdict}.`, note);
  const cost = `${verdict}, losing ${discs(loss, exact)}; ${squareName(best)} was best.`;
  return sentences(cost, resultChange(judgement, 'turned'), reason?.text, note);
}

export function turningPointText(side: Colour, judgement: Judgement, reason?: Reason): string {
  const { move, loss, exact, score, bestScore } = judgement;
  const fall = `going from ${standing(bestScore)} to ${standing(score)}`;
  const cost = `${colourName(side)}'s ${squareName(move)} lost ${discs(loss, exact)}, ${fall}.`;
  return sentences(cost, resultChange(judgement, 'turned'), reason?.text);
}

export function challengeText(side: Colour, { move, loss, exact }: Judgement): string {
  return `${colourName(side)} played ${squareName(move)} here and lost ${discs(loss, exact)}. Find a better move.`;
}

/** The verdict on an attempt. It names the best move only once the attempt is accepted. */
export function attemptText(judgement: Judgement): string {
  const { move, best, loss, exact } = judgement;
  const name = squareName(move);
  if (isError(judgement)) {
    return sentences(
      `Not ${name}: it loses ${discs(loss, exact)}.`,
      resultChange(judgement, 'turns'),
      'Try another move.',
    );
  }
  return loss === 0
    ? `Right: ${name} is best.`
    : `Right: ${name} is within ${discs(loss, exact)} of the best move, ${squareName(best)}.`;
}

export function answerText({ move, best, loss, exact }: Judgement): string {
  return `The best move is ${squareName(best)}, ${discs(loss, exact)} better than ${squareName(move)}.`;
}
