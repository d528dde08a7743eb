// The coach: why a move is good, and when one is a blunder.
import { t } from '@parlour/engine';
import {
  canMove,
  moveName,
  playMove,
  type Othello,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import type { Hint, TaskControls } from '../../../core/brain.ts';
import { compareMove, type Analysis, type Comparison, type ScoredMove } from '../analyse.ts';
import { bestMove } from '../best-move.ts';
import { analyseWithBook } from '../book/analysis.ts';
import type { Warning } from './guard.ts';
import { drawbackOf, meritOf } from './wording.ts';
import { reasonFor } from '../review/reasons.ts';

/** A move that loses fewer discs than this is as good as the best, so its faults explain nothing. */
const TELLING_LOSS = 2;
/** A warning stands between a tap and its move, so most moves are cleared by a search of some milliseconds. */
const QUICK = { depth: 8, exactEmpties: 14 };
/** The loss that the review calls a blunder. Half of it is enough if a corner goes too. */
const BLUNDER = 12;

/** A move that someone has in mind. */
export interface Intention {
  readonly position: Position;
  readonly move: Square;
}

function outlook({ score, exact, book }: ScoredMove): string {
  const margin = Math.round(Math.abs(score));
  if (exact && margin === 0) return t('With perfect play it draws.');
  if (exact)
    return t(
      score > 0
        ? 'With perfect play it wins by {margin, plural, one {# disc} other {# discs}}.'
        : 'With perfect play it loses by {margin, plural, one {# disc} other {# discs}}.',
      { margin },
    );
  if (book && margin === 0) return t('By the book, the game is even.');
  if (book && score > 0)
    return t('By the book, you are about {margin, plural, one {# disc} other {# discs}} ahead.', { margin });
  if (book)
    return t('By the book, you are about {margin, plural, one {# disc} other {# discs}} behind.', { margin });
  if (margin === 0) return t('The game looks even.');
  return t(
    score > 0
      ? 'You look about {margin, plural, one {# disc} other {# discs}} ahead.'
      : 'You look about {margin, plural, one {# disc} other {# discs}} behind.',
    { margin },
  );
}

/** Sets the best move beside the nearest rival that has a checked fault, or else beside the runner-up. */
function explain(
  position: Position,
  [best, ...rivals]: Analysis['moves'],
): Pick<Hint<Othello>, 'text' | 'marked'> {
  const [second] = rivals;
  if (!best || !second || best.move === 'pass') return { text: t('It is your only move.'), marked: [] };
  for (const { move, score, variation } of rivals) {
    if (move === 'pass' || best.score - score < TELLING_LOSS) continue;
    const reason = reasonFor(position, move, best.move, variation[1]);
    if (!reason) continue;
    const spokenOf = reason.kind === 'frontier' ? [move] : [move, ...reason.squares];
    return {
      text: meritOf(reason, position, best.move, move),
      marked: reason.kind === 'missed-corner' ? [] : spokenOf,
    };
  }
  const gap = Math.round(best.score - second.score);
  const other = moveName(second.move);
  const text =
    gap === 0
      ? t(best.exact ? 'Playing {other} is just as good.' : 'Playing {other} is about as good.', { other })
      : t(
          best.exact
            ? 'The next best, {other}, ends {gap, plural, one {# disc} other {# discs}} worse.'
            : 'The next best, {other}, ends about {gap, plural, one {# disc} other {# discs}} worse.',
          { other, gap },
        );
  return { text, marked: [second.move] };
}

/** The first move of the default analysis, so that a hint always agrees with an overlay of scores. */
export async function suggest(position: Position, signal?: AbortSignal): Promise<Hint<Othello> | undefined> {
  const { moves } = await analyseWithBook(position, { signal });
  const [best] = moves;
  if (!best) return undefined;
  const { text, marked } = explain(position, moves);
  const advice = best.move === 'pass' ? t('Try pass.') : t('Try {square}.', { square: moveName(best.move) });
  return { move: best.move, text: `${advice} ${text} ${outlook(best)}`, marked };
}

/** A strong answer to a move. There is none if the other side must pass, or the game is over. */
export async function replyTo(
  { position, move }: Intention,
  { signal }: TaskControls = {},
): Promise<Square | undefined> {
  const after = playMove(position, move);
  const reply =
    after && canMove(after) ? await bestMove(after, { level: 'expert', seed: 0, signal }) : undefined;
  return reply === 'pass' ? undefined : reply;
}

/** The warning that some scores call for, if they call for one. */
async function warningFrom(
  { position, move }: Intention,
  { best, played }: Pick<Comparison, 'best' | 'played'>,
  signal: AbortSignal | undefined,
): Promise<Warning | undefined> {
  const loss = Math.round(best.score - played.score);
  const throwsWin = best.exact && best.score > 0 && played.score < 0;
  if (best.move === 'pass' || (loss < BLUNDER / 2 && !throwsWin)) return undefined;
  const reason = reasonFor(position, move, best.move, await replyTo({ position, move }, { signal }));
  if (loss < BLUNDER && !throwsWin && reason?.kind !== 'gave-corner') return undefined;

  if (reason) return { text: drawbackOf(reason, position, move), marked: [move, ...reason.squares] };
  const text = throwsWin
    ? t('That turns a win into a loss.')
    : t(
        best.exact
          ? 'That loses {loss, plural, one {# disc} other {# discs}}.'
          : 'That loses about {loss, plural, one {# disc} other {# discs}}.',
        { loss },
      );
  return { text, marked: [move] };
}

/** Says why a move is a blunder, if it is one, without naming a better move. */
export async function warnOf(
  intention: Intention,
  { signal }: TaskControls = {},
): Promise<Warning | undefined> {
  const { position, move } = intention;
  const glance = await compareMove(position, move, { ...QUICK, signal });
  if (!(await warningFrom(intention, glance, signal))) return undefined;

  // The quick search may only let a move through. What is said rests on the analysis behind Hint and Scores.
  const { moves } = await analyseWithBook(position, { signal });
  const [best] = moves;
  const played = moves.find((each) => each.move === move);
  return best && played && warningFrom(intention, { best, played }, signal);
}
