import type { Game } from '../../core/game.ts';
import { msg, t } from '../../core/message.ts';
import { ok, refuse } from '../../core/result.ts';
import { normaliseEntry, quote } from '../../core/text.ts';

/** How many times the die is rolled in a game. */
export const ROLLS = 5;
/** How many faces the die has. */
export const FACES = 6;

/** The house rules of Normtech's Revenge. */
export type DiceOptions = { readonly target: number };

/** The rolls so far. Nothing is secret, so this is the state too. */
export interface DiceView {
  readonly options: DiceOptions;
  readonly rolls: readonly number[];
  readonly total: number;
}

/** A roll, or the reckoning that follows the last one. */
export type DiceEvent =
  | { readonly type: 'rolled'; readonly number: number; readonly value: number }
  | { readonly type: 'totalled'; readonly rolls: readonly number[]; readonly total: number };

/** The types of Normtech's Revenge. */
export interface Dice {
  readonly options: DiceOptions;
  readonly state: DiceView;
  readonly view: DiceView;
  readonly move: 'roll';
  readonly event: DiceEvent;
  readonly refusal: 'not-a-roll';
}

const USUAL_TARGET = 18;

function explain({ target }: DiceOptions): Pick<Game, 'summary' | 'rules'> {
  const rule = t('You win if the five rolls add up to {target} or more.', { target });
  return {
    summary: t('Five rolls of one die. Reach the target to win.'),
    rules: [
      t('Roll a fair six-sided die five times. Every roll stays on the table.'),
      target === USUAL_TARGET ? `${rule} ${t('That happens exactly half the time.')}` : rule,
    ],
  };
}

/** Normtech's Revenge: roll a die five times and reach the target. */
export const dice: Game<Dice> = {
  id: 'dice',
  title: msg("Normtech's Revenge"),
  ...explain({ target: USUAL_TARGET }),
  explain,
  seats: [msg('Player')],
  undoable: false,
  hasSecrets: false,
  options: {
    target: {
      kind: 'integer',
      label: msg('Target'),
      help: msg('The total that wins.'),
      default: USUAL_TARGET,
      min: 6,
      max: 30,
    },
  },

  start: (options) => ({ options, rolls: [], total: 0 }),
  view: (state) => state,
  sample: (view) => view,
  status({ options, rolls, total }) {
    if (rolls.length < ROLLS) return { over: false, turn: 0 };
    return { over: true, verdicts: [total >= options.target ? 'win' : 'loss'], scores: [total] };
  },
  play(state, move: string, random) {
    if (move !== 'roll') return refuse('not-a-roll', 'The only move is to roll the die.');
    const value = 1 + random.below(FACES);
    return ok({ ...state, rolls: [...state.rolls, value], total: state.total + value });
  },

  moves: ({ rolls }) => (rolls.length < ROLLS ? ['roll'] : []),
  events(before, { rolls, total }) {
    const rolled: DiceEvent = { type: 'rolled', number: rolls.length, value: total - before.total };
    return rolls.length < ROLLS ? [rolled] : [rolled, { type: 'totalled', rolls, total }];
  },

  format: (move) => move,
  parse: (text) =>
    ['', 'r', 'roll'].includes(normaliseEntry(text))
      ? ok('roll')
      : refuse('unreadable', '{text} is not a move: press Enter to roll.', { text: quote(text) }),
  describe: (event) =>
    event.type === 'rolled'
      ? t('Roll {number} is a {value}.', { number: event.number, value: event.value })
      : t('The rolls are [{rolls}]. The total is {total}.', {
          rolls: event.rolls.join(' '),
          total: event.total,
        }),
  instruct: ({ rolls }) =>
    t('Roll the die ({number} of {count}).', { number: rolls.length + 1, count: ROLLS }),
  describeScore: ({ options, total }) =>
    t('Total {total}, target {target}', { total, target: options.target }),
};
