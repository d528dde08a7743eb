// Shows what lowering or raising each of expert's numbers by a quarter does to its mean shots. Every game varies
// all of them at random, and one regression parts their effects from each other and from luck.
import { parseArgs } from 'node:util';
import { createRandom, unwrap, type Bot } from '@parlour/engine';
import { deriveSeed, parseSeed } from '@parlour/engine/internal';
import type { Battleship } from '@parlour/engine/battleship';
import { battleshipBots } from '../src/games/battleship/bots.ts';
import { expertShot, TUNING, type Tuning } from '../src/games/battleship/expert.ts';
import { sinkFleet } from '../src/games/battleship/index.ts';
import { gameSeed, randomFleets, shooterSeed } from './battleship/fleets.ts';
import { LUCK_TERMS, luckTerms } from './battleship/luck.ts';
import { formatEstimate, Regression } from './battleship/regression.ts';

const STEP = 0.25;

const { values: flags } = parseArgs({
  options: { games: { type: 'string', default: '20000' }, seed: { type: 'string', default: '0' } },
});
const run = unwrap(parseSeed(flags.seed));
const games = Number(flags.games);
if (!Number.isInteger(games) || games < 1000)
  throw new RangeError('--games is a whole number, 1000 or more.');

function tuned(tuning: Tuning): Bot<Battleship> {
  return (prompt) =>
    prompt.view.stage === 'placing'
      ? battleshipBots.expert(prompt)
      : { type: 'fire', square: expertShot(prompt.view, createRandom(prompt.seed), tuning) };
}

const names = Object.keys(TUNING) as (keyof Tuning)[];
const fleets = randomFleets();
const regression = new Regression(1 + 2 * names.length + LUCK_TERMS);
for (let game = 0; game < games; game++) {
  const seed = gameSeed('tuning', run, game);
  const random = createRandom(deriveSeed(seed, 2));
  const tuning = { ...TUNING };
  const changes = names.flatMap((name) => {
    const step = random.below(3) - 1;
    tuning[name] *= 1 + STEP * step;
    return [Number(step < 0), Number(step > 0)];
  });
  const fleet = await fleets(seed);
  const { shots } = await sinkFleet(tuned(tuning), fleet, { seed: shooterSeed(seed) });
  regression.add([1, ...changes, ...luckTerms(fleet, shots)], shots.length);
}

const [base, ...effects] = regression.fit().map(formatEstimate);
console.log(
  `As tuned: ${base ?? ''} shots\n${''.padEnd(20)}${'lowered'.padStart(16)}${'raised'.padStart(16)}`,
);
for (const [index, name] of names.entries()) {
  const cells = effects.slice(2 * index, 2 * index + 2).map((effect) => effect.padStart(16));
  console.log(`${name} ${TUNING[name]}`.padEnd(20) + cells.join(''));
}
