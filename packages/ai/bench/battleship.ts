// Measures the Battleship levels. `--scale 0.1` plays a tenth of the games, and `--seed N` plays other games.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { unwrap, type Bot } from '@parlour/engine';
import { parseSeed } from '@parlour/engine/internal';
import type { Battleship, BattleshipOptions, Ship, Square } from '@parlour/engine/battleship';
import { SQUARES } from '@parlour/engine/battleship/internal';
import { battleshipBots } from '../src/games/battleship/bots.ts';
import { CLASSIC_RULES } from '../src/games/battleship/fleet-line.ts';
import { sinkFleet } from '../src/games/battleship/index.ts';
import {
  borderFleets,
  fleetsLaidBy,
  gameSeed,
  randomFleets,
  shooterSeed,
  type FleetSource,
} from './battleship/fleets.ts';
import { LUCK_TERMS, luckTerms } from './battleship/luck.ts';
import { plainShooter } from './battleship/plain-shooter.ts';
import { formatEstimate, meanOf, Regression, type Estimate } from './battleship/regression.ts';

interface Game {
  readonly fleet: readonly Ship[];
  readonly shots: readonly Square[];
  readonly slowestMs: number;
}

const { values: flags } = parseArgs({
  options: { scale: { type: 'string', default: '1' }, seed: { type: 'string', default: '0' } },
});
const run = unwrap(parseSeed(flags.seed));
const scale = Number(flags.scale);
if (!(scale >= 0.1 && scale <= 100)) throw new RangeError('--scale is a number from 0.1 to 100.');

const { classic, medium, expert } = battleshipBots;

const EVERY_RULE: readonly BattleshipOptions[] = [
  {},
  { noTouch: true },
  { noTouch: true, fleet: 'russian' as const },
].flatMap((fleet) =>
  [{}, { shootAgain: true }, { salvo: true }].map((turns) => ({ ...CLASSIC_RULES, ...fleet, ...turns })),
);

async function play(
  bot: Bot<Battleship>,
  fleets: FleetSource,
  count: number,
  options = CLASSIC_RULES,
): Promise<Game[]> {
  const games: Game[] = [];
  while (games.length < count * scale) {
    const seed = gameSeed('benchmark', run, games.length);
    const fleet = await fleets(seed);
    games.push({ fleet, ...(await sinkFleet(bot, fleet, { seed: shooterSeed(seed), options })) });
  }
  return games;
}

function print(label: string, figure: string, note: string): void {
  console.log(`${label.padEnd(46)}${figure.padEnd(18)}${note}`.trimEnd());
}

function printShots(label: string, games: readonly Game[], target?: string): void {
  const mean = formatEstimate(meanOf(games.map(({ shots }) => shots.length)));
  print(label, mean, `${games.length} games${target ? `; target ${target}` : ''}`);
}

function withoutLuck(games: readonly Game[]): Estimate {
  const regression = new Regression(1 + LUCK_TERMS);
  for (const { fleet, shots } of games) regression.add([1, ...luckTerms(fleet, shots)], shots.length);
  return regression.fit()[0] as Estimate;
}

function busiestSquare(games: readonly Game[]): Estimate {
  const shares = SQUARES.map((square) =>
    meanOf(games.map(({ fleet }) => (fleet.some(({ squares }) => squares.includes(square)) ? 100 : 0))),
  );
  return shares.reduce((most, share) => (share.value > most.value ? share : most));
}

function nameOf({ fleet, noTouch, shootAgain, salvo }: BattleshipOptions): string {
  return [noTouch && fleet === 'classic' ? 'no-touch' : fleet, shootAgain && 'shoot-again', salvo && 'salvo']
    .filter(Boolean)
    .join(', ');
}

async function printTimes(options: BattleshipOptions): Promise<void> {
  const times: number[] = [];
  const timed: Bot<Battleship> = (prompt) => {
    const asked = performance.now();
    const move = expert(prompt);
    if (prompt.view.stage === 'firing') times.push(performance.now() - asked);
    return move;
  };
  const games = await play(timed, randomFleets(options), 60, options);
  const worst = Math.max(...games.map(({ slowestMs }) => slowestMs));
  const script = fileURLToPath(new URL('battleship/first-shot.ts', import.meta.url));
  const cold = Number(
    execFileSync(process.execPath, [...process.execArgv, script, JSON.stringify(options)], {
      encoding: 'utf8',
    }),
  );
  print(
    `  ${nameOf(options)}`,
    meanOf(times).value.toFixed(3),
    `worst ${worst.toFixed(1)}; in a new process ${cold.toFixed(1)}`,
  );
}

console.log('Mean shots to sink a fleet, with its standard error');
printShots('  classic, random fleets', await play(classic, randomFleets(), 6000), '78 to 80');
printShots('  medium, random fleets', await play(medium, randomFleets(), 1000), '48 to 56');
printShots('  plain shooter, random fleets', await play(plainShooter, randomFleets(), 1500));
const expertGames = await play(expert, randomFleets(), 20_000);
printShots('  expert, random fleets', expertGames, 'at most 44.3');
print('    with luck taken out', formatEstimate(withoutLuck(expertGames)), '');
printShots('  plain shooter, border fleets', await play(plainShooter, borderFleets(), 500));
printShots('  expert, border fleets', await play(expert, borderFleets(), 1000), 'at most 38');
const hidden = await play(plainShooter, fleetsLaidBy(expert), 3000);
printShots("  plain shooter, expert's fleets", hidden, 'at least 47');
printShots("  expert, expert's fleets", await play(expert, fleetsLaidBy(expert), 600));
print("Most used square, % of expert's fleets", formatEstimate(busiestSquare(hidden)), 'target at most 30');
console.log("Mean milliseconds for expert's shot; targets 2 on average and 50 at worst");
for (const options of EVERY_RULE) await printTimes(options);
