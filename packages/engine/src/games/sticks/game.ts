import { wonBy, type Game, type Seat } from '../../core/game.ts';
import { msg, t } from '../../core/message.ts';
import { ok, refuse } from '../../core/result.ts';
import { normaliseEntry, oneOf, quote } from '../../core/text.ts';

/** The house rules of Twenty-One Sticks. */
export type SticksOptions = { readonly total: number; readonly maxTake: number; readonly lastWins: boolean };

/** The pile and what was taken from it. Nothing is secret, so this is the state too. */
export interface SticksView {
  readonly options: SticksOptions;
  /** Every move so far. Seat 0 made the first. */
  readonly takes: readonly number[];
  /** The running total, which the last move may carry past `options.total`. */
  readonly taken: number;
  readonly left: number;
}

/** One move, with the running total and the pile after it. */
export interface SticksEvent {
  readonly type: 'took';
  readonly seat: Seat;
  readonly count: number;
  readonly taken: number;
  readonly left: number;
}

/** The types of Twenty-One Sticks. A move is the number of sticks taken. */
export interface Sticks {
  readonly options: SticksOptions;
  readonly state: SticksView;
  readonly view: SticksView;
  readonly move: number;
  readonly event: SticksEvent;
  readonly refusal: 'bad-count';
}

function counts({ maxTake }: SticksOptions): number[] {
  return Array.from({ length: maxTake }, (_, index) => index + 1);
}

function choices(options: SticksOptions): string {
  return oneOf(counts(options).map(String));
}

function summarise({ maxTake, lastWins }: SticksOptions): string {
  if (maxTake === 2)
    return t(lastWins ? 'Take one or two. Take the last to win.' : 'Take one or two. Do not take the last.');
  return t(
    lastWins ? 'Take up to {maxTake}. Take the last to win.' : 'Take up to {maxTake}. Do not take the last.',
    { maxTake },
  );
}

function explain(options: SticksOptions): Pick<Game, 'summary' | 'rules'> {
  const { total, lastWins } = options;
  return {
    summary: summarise(options),
    rules: [
      t('There are {total} sticks. Players take turns to add {choices} of them to a running total.', {
        total,
        choices: choices(options),
      }),
      t(
        lastWins
          ? 'Whoever brings the total to {total} or more wins.'
          : 'Whoever brings the total to {total} or more loses.',
        { total },
      ),
    ],
  };
}

/** Twenty-One Sticks: take one or two, and do not be the one to reach 21. */
export const sticks: Game<Sticks> = {
  id: 'sticks',
  title: msg('Twenty-One Sticks'),
  ...explain({ total: 21, maxTake: 2, lastWins: false }),
  explain,
  seats: [msg('Player 1'), msg('Player 2')],
  undoable: true,
  hasSecrets: false,
  options: {
    total: {
      kind: 'integer',
      label: msg('Total'),
      help: msg('The sticks in the pile.'),
      default: 21,
      min: 5,
      max: 99,
    },
    maxTake: {
      kind: 'integer',
      label: msg('Largest take'),
      help: msg('The most sticks in one move.'),
      default: 2,
      min: 2,
      max: 5,
    },
    lastWins: {
      kind: 'toggle',
      label: msg('Last stick wins'),
      help: msg('Reaching the total wins instead.'),
      default: false,
    },
  },

  start: (options) => ({ options, takes: [], taken: 0, left: options.total }),
  view: (state) => state,
  sample: (view) => view,
  status({ options, takes, left }) {
    const turn = takes.length % 2;
    return left > 0 ? { over: false, turn } : wonBy(options.lastWins ? 1 - turn : turn);
  },
  play({ options, takes, taken, left }, count) {
    if (!counts(options).includes(count))
      return refuse('bad-count', 'You can only take {choices} sticks.', { choices: choices(options) });
    return ok({ options, takes: [...takes, count], taken: taken + count, left: Math.max(0, left - count) });
  },

  moves: ({ options, left }) => (left > 0 ? counts(options) : []),
  events: (before, { taken, left }) => [
    { type: 'took', seat: before.takes.length % 2, count: taken - before.taken, taken, left },
  ],

  format: String,
  parse(text, { options }) {
    const entry = normaliseEntry(text);
    return /^\d+$/.test(entry)
      ? ok(Number(entry))
      : refuse('unreadable', '{text} is not a number of sticks: take {choices} sticks.', {
          text: quote(text),
          choices: choices(options),
        });
  },
  describe: ({ seat, count, taken, left }, voice) =>
    voice.say(
      seat,
      'You take {count, plural, one {# stick} other {# sticks}}: {left, plural, =0 {none is left} other {the total is {taken}, with # left}}.',
      '{Name} takes {count, plural, one {# stick} other {# sticks}}: {left, plural, =0 {none is left} other {the total is {taken}, with # left}}.',
      { count, taken, left },
    ),
  instruct: ({ options }) => t('Take {choices} sticks.', { choices: choices(options) }),
  describeScore: ({ options }) => t('All {total} sticks are taken', { total: options.total }),
};
