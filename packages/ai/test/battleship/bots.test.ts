import { playMatch } from '@parlour/engine';
import { battleship, squareName } from '@parlour/engine/battleship';
import { DIRECTIONS, SQUARES, squareTowards } from '@parlour/engine/battleship/internal';
import { describe, expect, it } from 'vitest';
import { borderFleets, fleetsLaidBy } from '../../bench/battleship/fleets.ts';
import { plainShooter } from '../../bench/battleship/plain-shooter.ts';
import { battleshipBots } from '../../src/games/battleship/bots.ts';
import { sinkFleet } from '../../src/games/battleship/index.ts';
import {
  CLASSIC,
  EVERY_RULE,
  fleetFrom,
  meanShots,
  randomFleets,
  range,
  rulesWith,
  squaresFrom,
  sum,
  viewAfter,
} from './support.ts';

const { classic, medium, expert } = battleshipBots;
const SIDE_BY_SIDE = fleetFrom('A1-E1 A10-D10 D5-F5 D6-F6 J9-J10');

function choicesAfter(bot, shots, fleet = SIDE_BY_SIDE) {
  const view = viewAfter(fleet, squaresFrom(shots));
  return [...new Set(range(60).map((seed) => squareName(bot({ view, seed }).square)))].sort();
}

describe.each(EVERY_RULE)('with %j', (options) => {
  it.each(Object.keys(battleshipBots))('%s plays legally, and from its prompt alone', async (level) => {
    const bot = battleshipBots[level];
    const { match } = await playMatch(battleship, [bot, bot], { options, seed: 3 });
    const again = match.history
      .slice(0, -1)
      .toReversed()
      .map((step) => bot(structuredClone(step.prompt())));
    expect(again.toReversed()).toEqual(match.moves);
  });
});

/** No skill finds a ship of one square, so the shots that those take are only noise, and are left out. */
async function shotsToSinkLongShips(bot, fleets, options) {
  const efforts = fleets.map(async (fleet, seed) => {
    const { shots } = await sinkFleet(bot, fleet, { seed, options });
    const long = fleet.flatMap(({ squares }) => (squares.length > 1 ? squares : []));
    return 1 + shots.findLastIndex((square) => long.includes(square));
  });
  return sum(await Promise.all(efforts)) / fleets.length;
}

// Salvos at the Russian fleet are left out: `expert` leads there by about one shot, which takes hundreds of games to show.
it.each([{}, { salvo: true }, { noTouch: true }, { noTouch: true, salvo: true }, { fleet: 'russian' }])(
  'the levels are in order of strength, with %j',
  async (options) => {
    const rules = rulesWith(options);
    const fleets = randomFleets(50, rules);
    const middle = await shotsToSinkLongShips(medium, fleets, rules);
    expect(await shotsToSinkLongShips(classic, fleets.slice(0, 8), rules)).toBeGreaterThan(middle);
    expect(await shotsToSinkLongShips(expert, fleets, rules)).toBeLessThan(middle);
  },
);

describe('classic', () => {
  it('needs about 79 shots', async () => {
    expect(Math.abs((await meanShots(classic, randomFleets(250))) - 79)).toBeLessThan(2);
  });

  it('fires round its last hit only, and then anywhere', () => {
    expect(choicesAfter(classic, 'A1 E5 E4 H8')).toEqual(['D5', 'E6', 'F5']);
    expect(choicesAfter(classic, 'E5 J10 I10 A2')).toEqual(['J9']);
    expect(choicesAfter(classic, 'E5 I10 J9 J10').length).toBeGreaterThan(30);
  });

  it('makes every layout equally likely, though it places a ship at a time', () => {
    // Where ships cannot touch, a carrier on the border leaves room for more layouts. Placing it evenly ignores that.
    const options = rulesWith({ noTouch: true });
    const view = battleship.view(battleship.start(options), 0);
    const isAlongBorder = ({ stern, direction }) =>
      [0, 9].includes(['left', 'right'].includes(direction) ? Math.floor(stern / 10) : stern % 10);
    const placed = range(2000).filter((seed) => isAlongBorder(classic({ view, seed }))).length / 2000;
    const uniform = randomFleets(2000, options).filter(([carrier]) => isAlongBorder(carrier)).length / 2000;
    expect(uniform).toBeGreaterThan(24 / 120 + 0.1);
    expect(Math.abs(placed - uniform)).toBeLessThan(0.05);
  });
});

describe('medium', () => {
  it('needs 48 to 56 shots', async () => {
    expect(Math.abs((await meanShots(medium, randomFleets(100))) - 52)).toBeLessThan(4);
  });

  it('follows a line of hits', () => {
    expect(choicesAfter(medium, 'B1 C1')).toEqual(['A1', 'D1']);
  });

  it('hunts on one colour of a chequerboard', () => {
    const squares = squaresFrom(choicesAfter(medium, 'B2').join(' '));
    expect(new Set(squares.map((square) => (square + Math.floor(square / 10)) % 2))).toEqual(new Set([0]));
  });

  it('sinks two ships that lie side by side before it hunts again', () => {
    for (const seed of range(30)) {
      const shots = squaresFrom('E5 E6');
      let view = viewAfter(SIDE_BY_SIDE, shots);
      while (view.seas[1].afloat.some(({ length }) => length === 3)) {
        const { square } = medium({ view, seed: seed * 100 + shots.length });
        const hits = view.seas[1].shots.flatMap((shot) => (shot.hit ? [shot.square] : []));
        expect(DIRECTIONS.some((direction) => hits.includes(squareTowards(square, direction)))).toBe(true);
        shots.push(square);
        view = viewAfter(SIDE_BY_SIDE, shots);
      }
    }
  });
});

describe('expert', () => {
  it('still counts a hit that a sinking does not explain', () => {
    expect(['D6', 'E7', 'F6']).toEqual(expect.arrayContaining(choicesAfter(expert, 'E5 E6 D5 F5')));
  });

  it('varies its opening', async () => {
    const openings = new Set();
    for (const seed of range(12))
      openings.add((await sinkFleet(expert, SIDE_BY_SIDE, { seed })).shots.slice(0, 4).join());
    expect(openings.size).toBeGreaterThan(6);
  });

  it('notices a fleet that lies wholly on the border', async () => {
    expect(await meanShots(expert, range(40).map(borderFleets()))).toBeLessThan(38);
  });

  it('hides its fleet from a plain probability shooter, and overuses no square', async () => {
    const fleets = await Promise.all(range(400).map(fleetsLaidBy(expert)));
    const covered = fleets.map((fleet) => fleet.flatMap(({ squares }) => squares));
    expect(
      Math.max(...SQUARES.map((square) => sum(covered.map((each) => Number(each.includes(square)))))),
    ).toBeLessThan(0.3 * fleets.length);
    const againstChance = await meanShots(plainShooter, randomFleets(200), CLASSIC);
    expect(await meanShots(plainShooter, fleets.slice(0, 200), CLASSIC)).toBeGreaterThan(againstChance);
  });
});
