import { t, type Prompt, type Seat, type Snapshot } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { sticks, type Sticks, type SticksOptions, type SticksView } from '@parlour/engine/sticks';
import type { Hint } from '../../core/brain.ts';
import { roundSize, winningTake, winningTotals } from './solution.ts';

/** The last move at which the loser could still have won by force. */
export interface SticksMistake {
  /** Its index in the view's `takes`. */
  readonly index: number;
  /** The take that would have won. */
  readonly better: number;
}

/** What there is to learn from a finished game of sticks. */
export interface SticksReview {
  readonly loser: Seat;
  /** There is none if the loser never had a forced win, or still held one when the game ended early. */
  readonly mistake: SticksMistake | undefined;
  /** Where the game was lost, in one sentence. */
  readonly verdict: string;
  /** How to win under these options, in one sentence. */
  readonly pattern: string;
}

/** How a game can be lost before its last stick. */
type EarlyEnd = 'resignation' | 'time' | 'forfeit';

const LONGEST_LIST = 7;

export function sticksHint({ view }: Prompt<Sticks>): Hint<Sticks> | undefined {
  const { options, taken, left } = view;
  if (left === 0) return undefined;
  const take = winningTake(options, taken);
  if (take === undefined) {
    const text = t(
      left === 1
        ? 'Take 1 stick: only the losing stick is left.'
        : 'Take 1 stick: no move wins by force, so play for a slip.',
    );
    return { move: 1, text };
  }
  return { move: take, text: describeWin(view, take) };
}

function describeWin({ options, taken, left }: SticksView, take: number): string {
  const total = taken + take;
  if (take === left)
    return t('Take {take, plural, one {# stick} other {# sticks}}: that reaches {total} and wins.', {
      take,
      total,
    });
  if (left - take === 1)
    return t('Take {take, plural, one {# stick} other {# sticks}}: that leaves only the losing stick.', {
      take,
    });
  return t(
    'Take {take, plural, one {# stick} other {# sticks}}: that makes {total}, and you can then make each round add up to {round}.',
    { take, total, round: roundSize(options) },
  );
}

function describePattern(options: SticksOptions): string {
  const totals = winningTotals(options);
  const listed = totals.length > LONGEST_LIST ? [...totals.slice(0, 3), '...', ...totals.slice(-1)] : totals;
  const seat = winningTake(options, 0) === undefined ? 'second' : 'first';
  return t(
    totals.length > 1
      ? 'The {seat, select, first {first} other {second}} player can always win by moving to {totals}, making each round add up to {round}.'
      : 'The {seat, select, first {first} other {second}} player can always win by moving to {totals}.',
    { seat, totals: commaList(listed), round: roundSize(options) },
  );
}

function describeEarlyEnd(cause: EarlyEnd): string {
  if (cause === 'time') return t('Running out of time lost it: there was still a forced win.');
  if (cause === 'forfeit') return t('The forfeit lost it: there was still a forced win.');
  return t('Resigning lost it: there was still a forced win.');
}

function findLoss(view: SticksView, loser: Seat, cause: EarlyEnd): Pick<SticksReview, 'mistake' | 'verdict'> {
  const { options, takes } = view;
  const loserIsToMove = takes.length % 2 === loser;
  if (view.left > 0 && loserIsToMove === (winningTake(options, view.taken) !== undefined)) {
    return { mistake: undefined, verdict: describeEarlyEnd(cause) };
  }
  let total = view.taken;
  for (const [index, take] of [...takes.entries()].reverse()) {
    total -= take;
    const better = index % 2 === loser ? winningTake(options, total) : undefined;
    if (better !== undefined) {
      const verdict = t(
        'Move {number} lost it: taking {take} made {made}, where taking {better} would have made {wanted} and won.',
        { number: index + 1, take, made: total + take, better, wanted: total + better },
      );
      return { mistake: { index, better }, verdict };
    }
  }
  return { mistake: undefined, verdict: t('No move lost it: the winner had a forced win throughout.') };
}

function review(view: SticksView, stopped: Seat | undefined, cause: EarlyEnd): SticksReview | undefined {
  const status = sticks.status(view);
  const loser = status.over ? status.verdicts.indexOf('loss') : stopped;
  if (loser === undefined) return undefined;
  return { loser, ...findLoss(view, loser, cause), pattern: describePattern(view.options) };
}

/** Reviews a game that is over, or that the seat `resigned` gave up. A game still in play has no review. */
export function reviewSticks(view: SticksView, resigned?: Seat): SticksReview | undefined {
  return review(view, resigned, 'resignation');
}

/** Reviews the game at a table, however it ended. */
export function reviewSticksTable({
  view,
  status,
  players,
}: Pick<Snapshot<Sticks>, 'view' | 'status' | 'players'>): SticksReview | undefined {
  if (!status.over) return undefined;
  const { resigned, timedOut } = status;
  if (timedOut !== undefined) return review(view, timedOut, 'time');
  // A computer never chooses to resign: that is how its forfeit is recorded.
  return review(view, resigned, players[resigned ?? -1]?.kind === 'computer' ? 'forfeit' : 'resignation');
}
