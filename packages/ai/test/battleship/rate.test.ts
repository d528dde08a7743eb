import { squareName } from '@parlour/engine/battleship';
import { createSea, fireAt } from '@parlour/engine/battleship/internal';
import { describe, expect, it } from 'vitest';
import { parseFleet, sinkFleet } from '../../src/games/battleship/index.ts';
import { createBot } from '../../src/index.ts';
import { CLASSIC, fleetFrom, rulesWith } from './support.ts';

const LINE = 'A1-E1 C3-C6 E5-G5 J1-J3 H9-I9';
const coverOf = (fleet) => fleet.map(({ squares }) => squares.map(squareName).sort().join(' '));

describe('a fleet line', () => {
  it.each([
    LINE,
    'e1-a1 c6-c3 g5-e5 j3-j1 i9-h9',
    '\ufeff  A1-E1\tC3-C6   E5-G5\u00a0J1-J3 H9-I9\r',
    'A1 - E1, C3\u2013C6, E5-G5; J1-J3,H9-I9',
  ])('is read from %j', (line) => {
    expect(coverOf(fleetFrom(line))).toEqual([
      'A1 B1 C1 D1 E1',
      'C3 C4 C5 C6',
      'E5 F5 G5',
      'J1 J2 J3',
      'H9 I9',
    ]);
  });

  it.each([
    ['', 'ship-count', 'A fleet has 5 ships, not 0'],
    [`${LINE} A9-B9`, 'ship-count', 'not 6'],
    [LINE.replace('J1-J3', 'K1-K3'), 'unreadable', '"K1-K3" is not a ship'],
    [LINE.replace('H9-I9', 'H9'), 'unreadable', '"H9" is not a ship'],
    [LINE.replace('H9-I9', 'H9-I9-J9'), 'unreadable', 'is not a ship'],
    [LINE.replace('H9-I9', '\u001b[2J'), 'unreadable', '"[2J" is not a ship'],
    [LINE.replace('E5-G5', 'E5-G7'), 'not-straight', 'The cruiser "E5-G7"'],
    [LINE.replace('A1-E1', 'A1-D1'), 'wrong-length', 'The carrier needs 5 squares, but "A1-D1" covers 4'],
    [LINE.replace('E5-G5', 'B5-D5'), 'overlap', 'The cruiser would overlap the battleship.'],
    [LINE.padEnd(1001), 'unreadable', 'over 1000 characters'],
  ])('is refused with its reason (%#)', (line, code, reason) => {
    expect(parseFleet(line)).toMatchObject({
      ok: false,
      error: { code, message: expect.stringContaining(reason) },
    });
  });

  it('follows house rules', () => {
    expect(parseFleet(LINE.replace('E5-G5', 'D7-F7'), rulesWith({ noTouch: true })).error.code).toBe(
      'touching',
    );
    expect(
      fleetFrom('A1-D1 A3-C3 E3-G3 A5-B5 D5-E5 G5-H5 A7 C7 E7-E7 G7', rulesWith({ fleet: 'russian' })),
    ).toHaveLength(10);
  });
});

describe.each(['classic', 'medium', 'expert'])('sinking a fleet with %s', (level) => {
  const bot = createBot('battleship', level);
  const announced = async (line, seed) => {
    const { shots } = await sinkFleet(bot, fleetFrom(line), { seed });
    return shots.reduce(fireAt, createSea(CLASSIC, fleetFrom(line))).shots;
  };

  it('ends on the last hit, and repeats for a seed', async () => {
    const shots = await announced(LINE, 1);
    expect(shots.filter(({ hit }) => hit)).toHaveLength(17);
    expect(shots.at(-1).sunk).toBeDefined();
    expect(await announced(LINE, 1)).toEqual(shots);
    expect(await announced(LINE, 2)).not.toEqual(shots);
  });

  it('draws the same shots for two fleets until an announcement differs', async () => {
    const [one, other] = [await announced(LINE, 4), await announced(LINE.replace('H9-I9', 'A10-B10'), 4)];
    const parting = one.findIndex((shot, index) => JSON.stringify(shot) !== JSON.stringify(other[index]));
    expect(one[parting].square).toBe(other[parting].square);
  });

  it('stops when aborted', async () => {
    const signal = AbortSignal.abort(new Error('stopped'));
    await expect(sinkFleet(bot, fleetFrom(LINE), { seed: 1, signal })).rejects.toThrow('stopped');
  });
});
