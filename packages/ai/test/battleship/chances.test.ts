import { createRandom } from '@parlour/engine';
import { fleetOf } from '@parlour/engine/battleship';
import { createSea, fireAt, placeShip, SQUARES } from '@parlour/engine/battleship/internal';
import { describe, expect, it } from 'vitest';
import { hitChances } from '../../src/games/battleship/chances.ts';
import { gatherEvidence } from '../../src/games/battleship/evidence.ts';
import { formatChance } from '../../src/games/battleship/index.ts';
import {
  CLASSIC,
  fleetFrom,
  randomFleets,
  range,
  rulesWith,
  squaresFrom,
  sum,
  viewAfter,
} from './support.ts';

const FLEET_RULES = [{}, { noTouch: true }, { fleet: 'russian' }].map(rulesWith);

function shuffledSquares(seed) {
  const random = createRandom(seed);
  return SQUARES.map((square) => [random.fraction(), square])
    .sort(([a], [b]) => a - b)
    .map(([, square]) => square);
}

/** Whether the engine would have announced just these results for this fleet. */
function agrees(options, fleet, shots) {
  const covered = fleet.flatMap(({ squares }) => squares);
  if (shots.some(({ square, hit }) => covered.includes(square) !== hit)) return false;
  const replayed = shots.map(({ square }) => square).reduce(fireAt, createSea(options, fleet)).shots;
  return replayed.every(({ sunk }, index) => sunk?.name === shots[index].sunk?.name);
}

/** Every layout that agrees with the shots, by brute force over the engine's rules. */
function layoutsFor(options, shots, placed = []) {
  const kind = fleetOf(options)[placed.length];
  if (!kind) return agrees(options, placed, shots) ? [placed] : [];
  const misses = new Set(shots.flatMap(({ square, hit }) => (hit ? [] : [square])));
  const sinking = shots.find(({ sunk }) => sunk?.name === kind.name);
  return SQUARES.filter((stern) => !misses.has(stern))
    .flatMap((stern) =>
      ['right', 'down'].map((direction) => placeShip(options, placed, kind, { stern, direction })),
    )
    .filter(({ ok, value }) => ok && !value.squares.some((square) => misses.has(square)))
    .filter(({ value }) => !sinking || value.squares.includes(sinking.square))
    .flatMap(({ value }) => layoutsFor(options, shots, [...placed, value]));
}

function largestError(chances, layouts, { shots }) {
  const counts = SQUARES.map(() => 0);
  for (const fleet of layouts) for (const square of fleet.flatMap(({ squares }) => squares)) counts[square]++;
  for (const { square } of shots) counts[square] = 0;
  return Math.max(...counts.map((count, square) => Math.abs(count / layouts.length - chances[square])));
}

describe('the evidence', () => {
  it.each(FLEET_RULES)('never rules out the true fleet, with %j', (options) => {
    for (const [seed, fleet] of randomFleets(40, options).entries()) {
      const sea = viewAfter(fleet, shuffledSquares(seed).slice(0, 20 + 2 * seed), options).seas[1];
      const real = new Set(fleet.map(({ squares }) => String(squares.toSorted((a, b) => a - b))));
      const isReal = ({ squares }) => real.has(String(squares));
      const { wrecks, explanations } = gatherEvidence(options, sea);
      expect(wrecks.every(isReal)).toBe(true);
      expect(explanations.some((leads) => leads.every(({ berths }) => berths.some(isReal)))).toBe(true);
    }
  });
});

describe('the chance of a hit', () => {
  it.each(FLEET_RULES.slice(0, 2))('is exact when few layouts are left, with %j', (options) => {
    for (const [seed, fleet] of randomFleets(8, options).entries()) {
      const sea = viewAfter(fleet, shuffledSquares(seed).slice(0, 80), options).seas[1];
      expect(largestError(hitChances(options, sea), layoutsFor(options, sea.shots), sea)).toBeLessThan(1e-9);
    }
  });

  it.each([
    [{}, '', 20_000, 0.015],
    [{}, 'E5 E4', 30_000, 0.03],
    [{ noTouch: true }, 'E5', 8000, 0.05],
  ])('matches random fleets with %j after "%s"', (chosen, shots, fleets, tolerance) => {
    const options = rulesWith(chosen);
    const sea = viewAfter(fleetFrom('A1-E1 A10-D10 D5-F5 D7-F7 J9-J10'), squaresFrom(shots), options).seas[1];
    const layouts = randomFleets(fleets, options).filter((fleet) => agrees(options, fleet, sea.shots));
    expect(largestError(hitChances(options, sea), layouts, sea)).toBeLessThan(tolerance);
  });

  it.each(FLEET_RULES)('adds up to the squares still afloat, with %j', (options) => {
    const [fleet] = randomFleets(1, options);
    for (const step of range(6)) {
      const sea = viewAfter(fleet, shuffledSquares(1).slice(0, step * 20), options).seas[1];
      const afloat = sum(fleet.map(({ length }) => length)) - sea.shots.filter(({ hit }) => hit).length;
      expect(sum(hitChances(options, sea))).toBeCloseTo(afloat, 6);
    }
  });

  it('uses the order of the hits to place a sunk ship', () => {
    // The destroyer sank at B1 before C1 was hit, so C1 belongs to a ship that is afloat.
    const sea = viewAfter(fleetFrom('A10-E10 A8-D8 C1-C3 J1-J3 A1-B1'), squaresFrom('A1 B1 C1 D1')).seas[1];
    expect(hitChances(CLASSIC, sea)[squaresFrom('C2')[0]]).toBeCloseTo(1, 9);
  });

  it('reads 0% or 100% only when certain', () => {
    expect([0, 0.001, 0.234, 0.999, 1].map(formatChance)).toEqual(['0%', '<1%', '23%', '>99%', '100%']);
  });
});
