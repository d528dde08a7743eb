// Measures the ladder: each step against the one below, the named levels, human habits, and how soon `auto` settles.
import { parseArgs } from 'node:util';
import { Match, randomBot, unwrap, type Bot } from '@parlour/engine';
import { deriveSeed } from '@parlour/engine/internal';
import { othello, type Othello } from '@parlour/engine/othello';
import { createSave, type Save } from '@parlour/engine/saves';
import { levelsOf, ratingOf, runArena, stepsOf, type Contender } from '../../src/index.ts';
import { othelloBots } from '../../src/games/othello/bots.ts';
import { HABITS } from '../../src/games/othello/habits.ts';
import { MARKS } from '../../src/games/othello/levels.ts';
import { useCpuClock } from './cpu-clock.ts';
import { habitBot } from './habit-bot.ts';
import { OPENINGS } from './openings.ts';
import { describeScore, exitWithUsage } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '400' },
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: String(MARKS.master) },
    seed: { type: 'string', default: '1' },
    cpu: { type: 'boolean' },
    // From the standard start, the top steps play a few lines again and again.
    balanced: { type: 'boolean' },
    // At its usual second a move, master's games would take hours. A short clock can only weaken it.
    'master-clock': { type: 'string', default: '400' },
  },
});
if (values.cpu) useCpuClock();
const [games, seed, clockMs] = [Number(values.games), Number(values.seed), Number(values['master-clock'])];
const steps = stepsOf('othello').slice(Number(values.from) - 1, Number(values.to));

type Side = Contender<Othello> & { readonly name: string };

/** `createBot` imports the brain at every move, which under tsx costs ten times what a low step does. */
function botOf(level: string): Bot<Othello> {
  return othelloBots[level] ?? exitWithUsage(`there is no level ${level}`);
}

function sideOf(level: string): Side {
  const bot = botOf(level);
  const isTimed = ['master', `step-${MARKS.master}`].includes(level) && clockMs > 0;
  return isTimed ? { name: `${level} (${clockMs} ms a game)`, bot, clockMs } : { name: level, bot };
}

/** Plays one pair, and gives the first side's score. */
async function compare(one: Side, other: Side): Promise<number> {
  const result = await runArena(othello, [one, other], {
    games,
    seed,
    ...(values.balanced && { openings: OPENINGS }),
  });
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
      const bot = botOf(match.status.turn === 0 ? person : level);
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
    'bench:othello-levels [named|steps|habits|auto] [--games N] [--from STEP] [--to STEP] [--seed N] [--master-clock MS] [--balanced] [--cpu]',
  );
await part();
