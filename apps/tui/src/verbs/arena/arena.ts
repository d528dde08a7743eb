import { constants } from 'node:os';
import { runArena, type ArenaGame, type ArenaOptions, type ArenaResult } from '@parlour/ai';
import { freshSeed, printable, type Game } from '@parlour/engine';
import {
  chooseGame,
  chooseOptions,
  chooseSeed,
  levelNotes,
  optionFlags,
  SEED_FLAG,
} from '../../args/choices.ts';
import { JSON_FLAG, type Command } from '../../args/command.ts';
import { chooseThreads, THREADS_FLAG } from '../../args/threads.ts';
import { games } from '../../games/installed.ts';
import { badCall } from '../../io/command-error.ts';
import { print, printJson, showProgress, warn } from '../../io/output.ts';
import { usualThreads } from '../../io/workers.ts';
import { readOpenings } from './openings.ts';
import { describeProgress, describeResult } from './report.ts';
import { choosePair, SIDE_FLAGS, type Pair } from './sides.ts';

const MAX_GAMES = 10_000_000;
/** Fewer games than this may be over before another thread has started. */
const GAMES_A_THREAD = 4;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays the games. A signal stops it early, with the tally of those that were finished. */
async function contest(
  game: Game,
  [sides, ...copies]: readonly [Pair, ...Pair[]],
  options: ArenaOptions,
): Promise<ArenaResult | undefined> {
  const stop = new AbortController();
  const closeSides = (): Promise<unknown> =>
    Promise.all([sides, ...copies].flat().map((side) => side.close()));
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stop.abort();
      void closeSides();
    });
  }

  let latest: ArenaResult | undefined;
  const onGame = ({ number, verdict, forfeit }: ArenaGame, tally: ArenaResult): void => {
    latest = tally;
    const loser = sides[verdict === 'loss' ? 0 : 1];
    if (forfeit !== undefined) warn(`Game ${number}: ${loser.name} forfeits. ${printable(forfeit)}`);
    showProgress(describeProgress(tally, options.games));
  };
  try {
    showProgress(`Game 1 of ${options.games}`);
    await Promise.all(
      [sides, ...copies].map(async (pair) => {
        for (const side of pair) await side.open();
      }),
    );
    await runArena(game, sides, { ...options, copies, signal: stop.signal, onGame });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    warn('Stopped early.');
  } finally {
    await closeSides();
  }
  return latest;
}

export const command: Command = {
  staysEnglish: true,
  operands: ['GAME', 'A', 'B'],
  flags: [
    { name: 'games', value: 'N', help: 'How many games to play. Seats are swapped after each.' },
    { name: 'openings', value: 'FILE', help: 'Starts, one a line. Each is played from both seats.' },
    ...SIDE_FLAGS,
    {
      ...THREADS_FLAG,
      help: 'How many games to play at once; usually one a core between levels that think for long, and otherwise 1.',
    },
    SEED_FLAG,
    JSON_FLAG,
    ...games.filter(({ seats }) => seats.length === 2).flatMap(optionFlags),
  ],
  notes: [
    'A side is a level, "random", or for Othello an outside engine, as gtp:"COMMAND" or nboard:"COMMAND". One is started for each thread. An engine that crashes, hangs or plays an illegal move forfeits that game. The result is from the side of A.',
    levelNotes(),
  ],
  examples: [
    'parlour arena sticks perfect classic --games 200',
    'parlour arena battleship expert medium --games 100 --seed 1 --salvo --json',
    'parlour arena othello master gtp:"gtp-rhino -m 4" --games 20 --clock 2000',
    'parlour arena othello master nboard:"ntest x" --games 20 --their-depth 12 --threads 2',
  ],
  async run(call) {
    const game = chooseGame(call.operand());
    if (game.seats.length !== 2) throw badCall(`${game.title} is not a game for two, so it has no arena.`);
    const extras = (await game.arena?.())?.arena ?? {};
    const sides = choosePair(call, game, extras, false);
    const count = call.integer('games', 1, MAX_GAMES) ?? call.missing('games');
    const seed = chooseSeed(call) ?? freshSeed();
    const options = await chooseOptions(call, game);
    const file = call.text('openings');
    const openings = file === undefined ? [] : await readOpenings(file, game, options, extras);
    for (const each of [options, ...openings.map((opening) => opening.options ?? {})]) {
      const objection = sides[0].objection(each) ?? sides[1].objection(each);
      if (objection !== undefined) throw badCall(objection);
    }

    // An outside engine may use several cores itself, or not bear being run twice.
    const isWorthSharing = extras.thinksLong && !sides.some(({ isOutsider }) => isOutsider);
    const usual = isWorthSharing ? Math.min(usualThreads(), Math.ceil(count / GAMES_A_THREAD)) : 1;
    const threads = Math.min(count, chooseThreads(call, usual));
    const threaded = (): Pair => choosePair(call, game, extras, true);
    const copies = Array.from({ length: threads - 1 }, threaded);

    const result = await contest(game, [threads === 1 ? sides : threaded(), ...copies], {
      games: count,
      seed,
      options,
      openings,
    });
    if (!result) return;
    if (call.has('json')) printJson({ ...result, thinkingMs: result.thinkingMs.map(Math.round), seed });
    else print(...describeResult(result, [sides[0].name, sides[1].name], seed));
  },
};
