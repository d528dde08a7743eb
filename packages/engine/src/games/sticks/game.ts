import { wonBy, type Game, type Seat } from '../../core/game.ts';
import { ok, refuse } from '../../core/result.ts';
import { countOf, normaliseEntry, oneOf, quote } from '../../core/text.ts';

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
  return `${oneOf(counts(options).map(String))} sticks`;
}

function explain(options: SticksOptions): Pick<Game, 'summary' | 'rules'> {
  const { total, maxTake, lastWins } = options;
  const take = maxTake === 2 ? 'one or two' : `up to ${maxTake}`;
  return {
    summary: `Take ${take}. ${lastWins ? 'Take the last to win.' : 'Do not take the last.'}`,
    rules: [
      `There are ${total} sticks. Players take turns to add ${oneOf(counts(options).map(String))} of them to a running total.`,
      `Whoever brings the total to ${total} or more ${lastWins ? 'wins' : 'loses'}.`,
    ],
  };
}

/** Twenty-One Sticks: take one or two, and do not be the one to reach 21. */
export const sticks: Game<Sticks> = {
  id: 'sticks',
  title: 'Twenty-One Sticks',
  ...explain({ total: 21, maxTake: 2, lastWins: false }),
  explain,
  seats: ['Player 1', 'Player 2'],
  undoable: true,
  hasSecrets: false,
  options: {
    total: { kind: 'integer', label: 'Total', help: 'The sticks in the pile.', default: 21, min: 5, max: 99 },
    maxTake: {
      kind: 'integer',
      label: 'Largest take',
      help: 'The most sticks in one move.',
      default: 2,
      min: 2,
      max: 5,
    },
    lastWins: {
      kind: 'toggle',
      label: 'Last stick wins',
      help: 'Reaching the total wins instead.',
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
      return refuse('bad-count', `You can only take ${choices(options)}.`);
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
      : refuse('unreadable', `${quote(text)} is not a number of sticks: take ${choices(options)}.`);
  },
  describe: ({ seat, count, taken, left }, voice) =>
    `${voice.does(seat, 'take', 'takes')} ${countOf(count, 'stick')}: ${left > 0 ? `the total is ${taken}, with ${left} left` : 'none is left'}.`,
  instruct: ({ options }) => `Take ${choices(options)}.`,
  describeScore: ({ options }) => `All ${options.total} sticks are taken`,
};
