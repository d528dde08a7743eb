import { msg, t, type MessageValues } from '@parlour/engine';
import { countDiscs, squareName, tournamentScore, type Colour, type Position } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import { isError, spoilsResult } from './grades.ts';
import type { GraphPoint, Judgement, Reason } from './types.ts';

const BOOK_NOTES = { followed: msg('It is a book move.'), left: msg('It is not a book move.') } as const;

const sentences = (...parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join(' ');

/** What any sentence about a move may name. */
function valuesOf({ move, best, grade, loss, exact }: Judgement): MessageValues {
  return {
    square: squareName(move),
    best: squareName(best),
    grade,
    loss,
    kind: exact ? 'exact' : 'estimate',
  };
}

const standing = (score: number): string =>
  score === 0
    ? t('level', undefined, 'score')
    : t(score > 0 ? '{margin} ahead' : '{margin} behind', { margin: Math.abs(score) });

/** A score in a few characters: `+4` if it is proven, and `~+4` if it is an estimate. */
export function formatValue({ value, exact }: GraphPoint): string {
  return `${exact ? '' : '~'}${value > 0 ? '+' : ''}${value}`;
}

/** What a point of the graph means: "Black leads by about 4" or "White wins by 2 with best play". */
export function describeValue({ value, exact, book }: GraphPoint): string {
  if (value === 0 && book) return t('Book: about level');
  if (value === 0) return exact ? t('A draw with best play') : t('About level');
  const side = t(colourName(value > 0 ? 'black' : 'white'));
  const margin = Math.abs(value);
  if (book) return t('Book: {side} by about {margin}', { side, margin });
  return t(exact ? '{side} wins by {margin} with best play' : '{side} leads by about {margin}', {
    side,
    margin,
  });
}

/** The result of a game that ended in this position: "White wins by 16, 24-40". Black's discs come first. */
export function describeEnd(position: Position): string {
  const { black, white } = countDiscs(position);
  if (black === white) return t('A draw, {black}-{white}', { black, white });
  const official = tournamentScore(position);
  return t('{side} wins by {margin}, {black}-{white}{empties, plural, =0 {} other { with # empty}}', {
    side: t(colourName(black > white ? 'black' : 'white')),
    margin: Math.abs(official.black - official.white),
    black,
    white,
    empties: 64 - black - white,
  });
}

function resultChange(judgement: Judgement, when: 'played' | 'tried'): string | undefined {
  if (!spoilsResult(judgement)) return undefined;
  return t(
    when === 'played'
      ? 'It turned a proven {from, select, win {win} other {draw}} into a {to, select, loss {loss} other {draw}}.'
      : 'It turns a proven {from, select, win {win} other {draw}} into a {to, select, loss {loss} other {draw}}.',
    { from: judgement.bestScore > 0 ? 'win' : 'draw', to: judgement.score < 0 ? 'loss' : 'draw' },
  );
}

export function moveText(side: Colour, judgement: Judgement, reason: Reason | undefined): string {
  const values = { ...valuesOf(judgement), side: t(colourName(side)) };
  const note = judgement.book && t(BOOK_NOTES[judgement.book]);
  if (judgement.loss === 0)
    return sentences(
      t("{side}'s {square} was {grade, select, forced {the only move} other {best}}.", values),
      note,
    );
  const cost = t(
    "{side}'s {square} was {grade, select, forced {the only move} good {good} inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}, losing {kind, select, exact {} other {about }}{loss, plural, one {# disc} other {# discs}}; {best} was best.",
    values,
  );
  return sentences(cost, resultChange(judgement, 'played'), reason?.text, note);
}

export function turningPointText(side: Colour, judgement: Judgement, reason?: Reason): string {
  const cost = t(
    "{side}'s {square} lost {kind, select, exact {} other {about }}{loss, plural, one {# disc} other {# discs}}, going from {before} to {after}.",
    {
      ...valuesOf(judgement),
      side: t(colourName(side)),
      before: standing(judgement.bestScore),
      after: standing(judgement.score),
    },
  );
  return sentences(cost, resultChange(judgement, 'played'), reason?.text);
}

export function challengeText(side: Colour, judgement: Judgement): string {
  return t(
    '{side} played {square} here and lost {kind, select, exact {} other {about }}{loss, plural, one {# disc} other {# discs}}. Find a better move.',
    { ...valuesOf(judgement), side: t(colourName(side)) },
  );
}

/** The verdict on an attempt. It names the best move only once the attempt is accepted. */
export function attemptText(judgement: Judgement): string {
  const values = valuesOf(judgement);
  if (isError(judgement)) {
    return sentences(
      t(
        'Not {square}: it loses {kind, select, exact {} other {about }}{loss, plural, one {# disc} other {# discs}}.',
        values,
      ),
      resultChange(judgement, 'tried'),
      t('Try another move.'),
    );
  }
  return judgement.loss === 0
    ? t('Right: {square} is best.', values)
    : t(
        'Right: {square} is within {kind, select, exact {} other {about }}{loss, plural, one {# disc} other {# discs}} of the best move, {best}.',
        values,
      );
}

export function answerText(judgement: Judgement): string {
  return t(
    'The best move is {best}, {kind, select, exact {} other {about }}{loss, plural, one {# disc} other {# discs}} better than {square}.',
    valuesOf(judgement),
  );
}
