// Measures the ladder: each step against the one below, the named levels, human habits, and how soon `auto` settles.
import { parseArgs } from 'node:util';
import { deriveSeed, Match, randomBot, unwrap } from '@parlour/engine';
import { countDiscs, isFinished, othello, playMove, START, type Othello } from '@parlour/engine/othello';
import { createSave, type Save } from '@parlour/engine/saves';
import {
  createBot,
  levelsOf,
  ratingOf,
  runArena,
  stepsOf,
  type ArenaResult,
  type Contender,
} from '../../src/index.ts';
import { scoreInterval } from '../../src/arena/interval.ts';
import { HABITS } from '../../src/games/othello/habits.ts';
import { habitBot } from './habit-bot.ts';
import { describeScore, exitWithUsage } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '400' },
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
    // At its usual second a move, master's games would take hours. A short clock can only weaken it.
    'master-clock': { type: 'string', default: '400' },
  },
});
const [games, seed, clockMs] = [Number(values.games), Number(values.seed), Number(values['master-clock'])];
const steps = stepsOf('othello').slice(Number(values.from) - 1, Number(values.to));

type Side = Contender<Othello> & { readonly name: string };

function sideOf(level: string): Side {
  const bot = createBot('othello', level);
  const isTimed = ['master', 'step-20'].includes(level) && clockMs > 0;
  return isTimed ? { name: `${level} (${clockMs} ms a game)`, bot, clockMs } : { name: level, bot };
}

/** Black's lead at the end of one game. A bare board is ten times as quick as an arena's match at the low steps. */
async function leadIn(black: Side, white: Side, gameSeed: number): Promise<number> {
  let position = START;
  for (let ply = 0; !isFinished(position); ply++) {
    const view = { options: { start: '' }, start: position, history: [], position };
    const { bot } = position.turn === 'black' ? black : white;
    position = playMove(position, await bot({ view, seed: deriveSeed(gameSeed, ply) })) ?? position;
  }
  const discs = countDiscs(position);
  return discs.black - discs.white;
}

async function playUntimed(one: Side, other: Side): Promise<ArenaResult> {
  const leads: number[] = [];
  for (let game = 0; game < games; game++) {
    const gameSeed = deriveSeed(seed, game);
    leads.push(game % 2 === 0 ? await leadIn(one, other, gameSeed) : -(await leadIn(other, one, gameSeed)));
  }
  const [wins, losses] = [leads.filter((lead) => lead > 0).length, leads.filter((lead) => lead < 0).length];
  const draws = games - wins - losses;
  const score = (wins + draws / 2) / games;
  return {
    games,
    wins,
    draws,
    losses,
    score,
    interval: scoreInterval(score, games),
    thinkingMs: [0, 0],
    forfeits: [0, 0],
  };
}

/** Plays one pair, and gives the first side's score. */
async function compare(one: Side, other: Side): Promise<number> {
  const isTimed = (one.clockMs ?? other.clockMs) !== undefined;
  const result = await (isTimed ? runArena(othello, [one, other], { games, seed }) : playUntimed(one, other));
  console.log(`${one.name} against ${other.name}: ${describeScore(result)}`);
  return result.score;
}

async function climb(sides: readonly Side[]): Promise<void> {
  for (const [index, side] of sides.entries()) {
    const below = sides[index - 1];
    if (below) await compare(side, below);
  }
}

/** Each habit climbs until it meets a step that beats it. */
async function placeHabits(): Promise<void> {
  for (const name of Object.keys(HABITS) as (keyof typeof HABITS)[]) {
    for (const { id } of steps) if ((await compare({ name, bot: habitBot(name) }, sideOf(id))) < 0.5) break;
  }
}

const PLACEMENT_GAMES = 5;

/** The step that `auto` gives after five games to someone who plays as a step does. */
async function place(person: string, playerSeed: number): Promise<number> {
  const saves: Save[] = [];
  const stepNow = (): number => ratingOf('othello', saves)?.step.number ?? 0;
  while (saves.length < PLACEMENT_GAMES) {
    const level = `step-${stepNow()}`;
    let match = Match.start(othello, { seed: deriveSeed(playerSeed, saves.length) });
    while (!match.status.over) {
      const bot = createBot('othello', match.status.turn === 0 ? person : level);
      match = unwrap(match.play(await bot({ ...match.prompt(), budgetMs: clockMs })));
    }
    const save = createSave(match, [
      { kind: 'person', name: '' },
      { kind: 'computer', level },
    ]);
    saves.push({ ...save, orderAt: saves.length });
  }
  return stepNow();
}

async function placePlayers(): Promise<void> {
  for (const { id, number } of steps) {
    const errors: number[] = [];
    while (errors.length < games / PLACEMENT_GAMES)
      errors.push((await place(id, deriveSeed(seed, number, errors.length))) - number);
    const within = (most: number): number => errors.filter((error) => Math.abs(error) <= most).length;
    const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
    console.log(
      `${id}: of ${errors.length} players, ${within(1)} within one step and ${within(2)} within two; mean error ${mean.toFixed(1)}`,
    );
  }
}

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  named: () =>
    climb([{ name: 'random', bot: randomBot(othello) }, ...levelsOf('othello').map(({ id }) => sideOf(id))]),
  steps: () => climb(steps.map(({ id }) => sideOf(id))),
  habits: placeHabits,
  auto: placePlayers,
};
const part =
  PARTS[positionals[0] ?? 'named'] ??
  exitWithUsage(
    'bench:othello-levels [named|steps|habits|auto] [--games N] [--from STEP] [--to STEP] [--seed N] [--master-clock MS]',
  );
await part();
