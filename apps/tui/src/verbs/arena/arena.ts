import { constants } from 'node:os';
import { runArena, type ArenaGame, type ArenaOptions, type ArenaResult, type BySide } from '@parlour/ai';
import type { Game } from '@parlour/engine';
import { freshSeed, printable } from '@parlour/engine/internal';
import {
  chooseGame,
  chooseOptions,
  chooseSeed,
  levelNotes,
  optionFlags,
  SEED_FLAG,
} from '../../args/choices.ts';
import { JSON_FLAG, type Command } from '../../args/command.ts';
import { PROGRAM_NOTE } from '../../args/programs.ts';
import { checkSeatCount } from '../../args/seats.ts';
import { chooseThreads, THREADS_FLAG } from '../../args/threads.ts';
import { games } from '../../games/installed.ts';
import { badCall } from '../../io/command-error.ts';
import { print, printJson, showProgress, warn } from '../../io/output.ts';
import { usualThreads } from '../../io/workers.ts';
import { readOpenings } from './openings.ts';
import { describeProgress, describeResult } from './report.ts';
import { chooseSides, SIDE_FLAGS, type Side } from './sides.ts';

const MAX_GAMES = 10_000_000;
/** Fewer games than this may be over before another thread has started. */
const GAMES_A_THREAD = 4;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays the games. A signal stops it early, with the tally of those that were finished. */
async function contest(
  game: Game,
  [sides, ...copies]: readonly [BySide<Side>, ...BySide<Side>[]],
  options: ArenaOptions,
): Promise<ArenaResult | undefined> {
  const stop = new AbortController();
  const closeSides = (): Promise<unknown> =>
    Promise.all([sides, ...copies].flat().map((side) => side.close()));
  const stopEarly = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal];
    stop.abort();
    void closeSides();
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stopEarly);

  let latest: ArenaResult | undefined;
  const onGame = ({ number, forfeit, forfeiter = 0 }: ArenaGame, tally: ArenaResult): void => {
    latest = tally;
    if (forfeit !== undefined)
      warn(`Game ${number}: ${sides[forfeiter]?.name ?? ''} forfeits. ${printable(forfeit)}`);
    showProgress(describeProgress(tally, options.games));
  };
  try {
    showProgress(`Game 1 of ${options.games}`);
    await Promise.all(
      [sides, ...copies].map(async (set) => {
        for (const side of set) await side.open();
      }),
    );
    await runArena(game, sides, { ...options, copies, signal: stop.signal, onGame });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    warn('Stopped early.');
  } finally {
    await closeSides();
    for (const signal of STOP_SIGNALS) process.off(signal, stopEarly);
  }
  return latest;
}

export const command: Command = {
  staysEnglish: true,
  operands: ['GAME', 'A', 'B', '[C...]'],
  joinsWords: true,
  flags: [
    { name: 'games', value: 'N', help: 'How many games to play. Everyone moves one seat on after each.' },
    { name: 'openings', value: 'FILE', help: 'Starts, one a line. Each is played from every seat.' },
    ...SIDE_FLAGS,
    {
      ...THREADS_FLAG,
      help: 'How many games to play at once; usually one a core between levels that think for long, and otherwise 1.',
    },
    SEED_FLAG,
    JSON_FLAG,
    ...games.filter(({ seats }) => seats.length > 1).flatMap(optionFlags),
  ],
  notes: [
    'There is one side for each seat. A side is a level, "random", or for Othello an outside engine, as gtp:"COMMAND" or nboard:"COMMAND". One is started for each thread. An engine that crashes, hangs or plays an illegal move forfeits that game. The result is from the side of A.',
    PROGRAM_NOTE,
    levelNotes(),
  ],
  examples: [
    'parlour arena sticks perfect classic --games 200',
    'parlour arena ./hearts.ts run:"python3 player.py" medium random --games 30',
    'parlour arena battleship expert medium --games 100 --seed 1 --salvo --json',
    'parlour arena othello master gtp:"gtp-rhino -m 4" --games 20 --clock 2000',
    'parlour arena othello master nboard:"ntest x" --games 20 --their-depth 12 --threads 2',
  ],
  async run(call) {
    const game = chooseGame(call.operand());
    if (game.seats.length < 2)
      throw badCall(`${game.title} is not a game for two or more, so it has no arena.`);
    const extras = (await game.arena?.())?.arena ?? {};
    const sides = chooseSides(call, game, extras, false);
    const count = call.integer('games', 1, MAX_GAMES) ?? call.missing('games');
    const seed = chooseSeed(call) ?? freshSeed();
    const options = checkSeatCount(call, game, await chooseOptions(call, game), sides.length);
    const file = call.text('openings');
    const openings = file === undefined ? [] : await readOpenings(file, game, options, extras);
    for (const each of [options, ...openings.map((opening) => opening.options ?? {})]) {
      const objection = sides.map((side) => side.objection(each)).find(Boolean);
      if (objection !== undefined) throw badCall(objection);
    }

    // An outside engine may use several cores itself, or not bear being run twice.
    const isWorthSharing = extras.thinksLong && !sides.some(({ isOutsider }) => isOutsider);
    const usual = isWorthSharing ? Math.min(usualThreads(), Math.ceil(count / GAMES_A_THREAD)) : 1;
    const threads = Math.min(count, chooseThreads(call, usual));
    const threaded = (): BySide<Side> => chooseSides(call, game, extras, true);
    const copies = Array.from({ length: threads - 1 }, threaded);

    const result = await contest(game, [threads === 1 ? sides : threaded(), ...copies], {
      games: count,
      seed,
      options,
      openings,
    });
    if (!result) return;
    // Between two, one score says it all.
    const scores = sides.length > 2 ? result.scores : undefined;
    if (call.has('json'))
      printJson({ ...result, scores, thinkingMs: result.thinkingMs.map(Math.round), seed });
    else
      print(
        ...describeResult(
          result,
          sides.map(({ name }) => name),
          seed,
        ),
      );
  },
};
