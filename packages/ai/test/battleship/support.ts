import { createRandom, resolveOptions, unwrap } from '@parlour/engine';
import { battleship, parseSquare, randomFleet } from '@parlour/engine/battleship';
import { createSea, fireAt } from '@parlour/engine/battleship/internal';
import { parseFleet, sinkFleet } from '../../src/games/battleship/index.ts';

export const rulesWith = (options) => unwrap(resolveOptions(battleship, options));
export const CLASSIC = rulesWith({});

/** Every combination of options that the engine allows. */
export const EVERY_RULE = [{}, { noTouch: true }, { fleet: 'russian' }].flatMap((fleet) =>
  [{}, { shootAgain: true }, { salvo: true }].map((turns) => ({ ...fleet, ...turns })),
);

export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const fleetFrom = (line, options) => unwrap(parseFleet(line, options));
export const squaresFrom = (names) => (names.match(/\S+/g) ?? []).map(parseSquare);
export const randomFleets = (count, options = CLASSIC) =>
  range(count).map((seed) => randomFleet(options, createRandom(seed + 1000)));

/** What seat 0 sees when it is to fire again, after these shots at this fleet. */
export function viewAfter(fleet, shots, options = CLASSIC) {
  const sea = createSea(options, fleet);
  return battleship.view(
    { options, stage: 'firing', turn: 0, seas: [sea, shots.reduce(fireAt, sea)], aimed: [] },
    0,
  );
}

export async function meanShots(bot, fleets, options = CLASSIC) {
  let shots = 0;
  for (const [seed, fleet] of fleets.entries())
    shots += (await sinkFleet(bot, fleet, { seed, options })).shots.length;
  return shots / fleets.length;
}
