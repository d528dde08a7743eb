import type { Game, Shape, Voice } from '../core/game.ts';
import { resolveOptions } from '../core/options.ts';
import { createRandom, deriveSeed } from '../core/random.ts';
import { messageOf, unwrap } from '../core/result.ts';
import { seatCounts, seatsOf, withSeatCount } from '../core/seats.ts';
import { isSameData, POSITION_LAWS, type Disguise } from './laws.ts';

/** How thoroughly {@link checkGame} looks, and what it cannot work out for itself. */
export interface ConformanceOptions<T extends Shape = Shape> {
  /** The sets of options to play under. The default is the classic rules, for each number of players. */
  readonly options?: readonly Partial<T['options']>[];
  /** Random games for each set of options. The default is 10. */
  readonly games?: number;
  /** The most moves that a game may take. The default is 2,000. */
  readonly maxMoves?: number;
  /** Moves to try wherever they are not listed, besides those that were legal at another time. */
  readonly wrongMoves?: readonly T['move'][];
  /** Needed for a game with secrets: a view must not change when they do. */
  readonly disguise?: Disguise<T>;
}

/** A broken law, with the first game that broke it. */
export interface Violation {
  readonly law: string;
  readonly message: string;
  readonly options: Shape['options'];
  readonly seed: number;
  /** The moves that led there, as text. */
  readonly moves: readonly string[];
}

const VOICE: Voice = {
  does: (seat, _, verb) => `Seat ${seat} ${verb}`,
  whose: (seat) => `seat ${seat}'s`,
  say: (_seat, _toYou, ofAnother) => ofAnother,
};

/** Freezing makes any change to a state throw, whether the move is accepted or refused. */
function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function replay<T extends Shape>(
  game: Game<T>,
  options: T['options'],
  seed: number,
  moves: T['move'][],
): T['state'] {
  return moves.reduce<T['state']>(
    (state, move, ply) => unwrap(game.play(state, move, createRandom(deriveSeed(seed, ply)))),
    game.start(options, createRandom(seed)),
  );
}

function checkOneGame<T extends Shape>(
  game: Game<T>,
  { maxMoves = 2_000, disguise }: ConformanceOptions<T>,
  { options, seed, strangers }: { options: T['options']; seed: number; strangers: T['move'][] },
): Violation[] {
  const violations: Violation[] = [];
  const moves: T['move'][] = [];
  const report = (law: string, message: string | undefined | false): void => {
    if (message)
      violations.push({ law, message, options, seed, moves: moves.map((move) => game.format(move)) });
  };
  const random = createRandom(seed);
  const seats = seatsOf(game, options).length;

  try {
    let state = freeze(game.start(options, createRandom(seed)));
    let status = game.status(state);
    for (; !status.over && moves.length < maxMoves; status = game.status(state)) {
      const { turn } = status;
      const view = game.view(state, turn);
      const legal = game.moves(view);
      for (const [law, check] of Object.entries(POSITION_LAWS)) {
        report(law, check({ game, seats, state, turn, legal, strangers, disguise, random }));
      }
      if (violations.length > 0) return violations;

      const move = random.pick(legal);
      state = freeze(unwrap(game.play(state, move, createRandom(deriveSeed(seed, moves.length)))));
      moves.push(move);
      strangers.push(move);
      const after = game.view(state, turn);
      // A pending move may be told later, when it takes effect.
      const isPending = (game.pending?.(after) ?? []).length > 0;
      const events = isPending ? [] : game.events(view, after, { seat: turn, move: game.format(move) });
      const told = events.map((event) => game.describe(event, VOICE));
      report(
        'everything is put in words',
        [game.instruct(view), ...told].includes('') && 'A sentence is empty.',
      );
    }
    if (!status.over) report('games end', `The game is still going after ${maxMoves} moves.`);
    else report('games end', status.verdicts.length !== seats && 'A seat has no verdict.');
    report(
      'seeded games replay',
      !isSameData(replay(game, options, seed, moves), state) && 'A replay ends differently.',
    );
  } catch (error) {
    report('rules never throw or change a state', messageOf(error));
  }
  return violations;
}

/**
 * Plays seeded random games and returns the laws of the game contract that they break, so an empty list is a
 * pass. It needs no test runner.
 */
export function checkGame<T extends Shape>(
  game: Game<T>,
  settings: ConformanceOptions<NoInfer<T>> = {},
): Violation[] {
  if (game.hasSecrets && !settings.disguise) {
    throw new TypeError(
      `${game.title} has secrets, so checkGame needs a disguise function that changes them.`,
    );
  }
  const firstByLaw = new Map<string, Violation>();
  const strangers = [...(settings.wrongMoves ?? [])];
  const { disguise } = settings;
  let changes = 0;
  const counted: Disguise<T> = (state, viewer, random) => {
    const disguised = disguise ? disguise(state, viewer, random) : state;
    if (viewer !== 'public' && !isSameData(disguised, state)) changes += 1;
    return disguised;
  };
  for (const given of settings.options ??
    seatCounts(game).map((count) => unwrap(withSeatCount(game, {}, count)))) {
    const options = unwrap(resolveOptions(game, given));
    for (let seed = 0; seed < (settings.games ?? 10); seed++) {
      for (const violation of checkOneGame(
        game,
        { ...settings, disguise: counted },
        { options, seed, strangers },
      )) {
        if (!firstByLaw.has(violation.law)) firstByLaw.set(violation.law, violation);
      }
    }
  }
  if (firstByLaw.size > 0 || !game.hasSecrets || changes > 0) return [...firstByLaw.values()];
  const message =
    "The disguise never changed what a seat cannot see, so it proves nothing about the game's secrets.";
  return [
    {
      law: 'a disguise changes a secret',
      message,
      options: unwrap(resolveOptions(game)),
      seed: 0,
      moves: [],
    },
  ];
}
