import { Match, unwrap } from '@parlour/engine';
import { othello } from '@parlour/engine/othello';
import { formatSave, savesFor } from '@parlour/engine/saves';
import { describe, expect, it } from 'vitest';
import { habitBot } from '../../bench/othello/habit-bot.ts';
import { glicko2 } from '../../src/auto/glicko.ts';
import { createBot, dealGame, levelsOf, ratingOf, runArena, stepOf, stepsOf } from '../../src/index.ts';
import { othelloPlugin, parseLevel } from '../../src/internal.ts';
import { PERSON, playOut } from './support.ts';

const { createSave, parseSave } = savesFor([othello]);

const setupOf = (level) => ({ game: 'othello', players: [PERSON, { kind: 'computer', level }], options: {} });
const levelIn = ({ seats }) => seats[1].level;
const NO_SAVES = { saves: async () => [] };

let dealt = 0;
function result(level, verdict, fields = {}) {
  const outcome = { verdicts: verdict === 'win' ? ['win', 'loss'] : ['loss', 'win'] };
  return {
    ...createSave(Match.start(othello), setupOf(level).players),
    orderAt: ++dealt,
    outcome,
    ...fields,
  };
}

describe('the ladder', () => {
  it('has 21 steps, with the named levels as marks up to master', () => {
    expect(stepsOf('othello').flatMap(({ mark }) => mark ?? [])).toEqual(
      levelsOf('othello').map(({ id }) => id),
    );
    expect([stepsOf('othello').length, stepOf('othello', 'master').number, stepsOf('sticks')]).toEqual([
      21,
      21,
      [],
    ]);
  });

  it('reads a step by its number or id, and refuses one that is not there', () => {
    expect(['7', 'step-7', 'auto-7'].map((text) => parseLevel(othelloPlugin, text).value.id)).toEqual([
      'step-7',
      'step-7',
      'auto-7',
    ]);
    for (const text of ['0', '22', 'step-07', 'auto', 'step-easy']) {
      expect(parseLevel(othelloPlugin, text).error.message).toContain('or master, or a step from 1 to 21.');
    }
  });

  it.each([1, 4, 7, 10])('is stronger three steps above step %d', async (step) => {
    const sides = [step + 3, step].map((each) => createBot('othello', String(each)));
    expect((await runArena(othello, sides, { games: 10, seed: 1 })).score).toBeGreaterThan(0.6);
  });

  it('starts below someone who flips the most', async () => {
    const sides = [habitBot('flipsMost'), createBot('othello', '1')];
    expect((await runArena(othello, sides, { games: 50, seed: 1 })).score).toBeGreaterThan(0.6);
  });
});

describe('the rating', () => {
  it("follows the worked example of Glickman's description", () => {
    const games = [
      [1400, 30, 1],
      [1550, 100, 0],
      [1700, 300, 0],
    ].map(([rating, deviation, score]) => ({ rating, deviation, score }));
    const { rating, deviation, volatility } = glicko2(
      { rating: 1500, deviation: 200, volatility: 0.06 },
      games,
    );
    expect(rating).toBeCloseTo(1464.05, 1);
    expect(deviation).toBeCloseTo(151.52, 1);
    expect(volatility).toBeCloseTo(0.059996, 5);
  });

  it('counts only unassisted games against the computer from the usual start, in any order of listing', () => {
    const counted = [result('easy', 'win'), result('step-9', 'loss')];
    const ignored = [
      { assisted: { hint: true, undo: false } },
      { assisted: { hint: false, undo: true } },
      { origin: 'imported' },
      { options: { start: `XO${'-'.repeat(62)} X` } },
      { seats: [PERSON, PERSON] },
      { outcome: null },
    ].map((fields) => result('master', 'win', fields));
    const rating = ratingOf('othello', counted);
    // The step that auto plays follows assisted games too.
    expect(ratingOf('othello', [...counted, ...ignored].toReversed())).toEqual({
      ...rating,
      step: expect.anything(),
    });
    expect(rating.history[1]).toBeLessThan(rating.history[0]);
    expect(ratingOf('sticks', counted)).toBeUndefined();
  });

  it('goes on following someone after many games', () => {
    const even = Array.from({ length: 100 }, (_, index) => result('step-6', index % 2 ? 'win' : 'loss'));
    const better = Array.from({ length: 8 }, () => result('step-7', 'win'));
    expect(ratingOf('othello', even).step.number).toBe(6);
    expect(ratingOf('othello', [...even, ...better]).step.number).toBeGreaterThan(7);
  });
});

describe('auto', () => {
  it.each([1, 12])('comes near to step %d in five games', async (step) => {
    const found = [];
    for (const player of [0, 1, 2]) {
      const saves = [];
      for (let game = 0; game < 5; game++) {
        const save = await dealGame(setupOf('auto'), { saves: async () => saves, seed: 10 * player + game });
        saves.push({ ...(await playOut(save, String(step))), orderAt: game });
      }
      found.push(ratingOf('othello', saves).step.number);
    }
    expect(Math.abs(found.sort((a, b) => a - b)[1] - step)).toBeLessThanOrEqual(2);
  });

  it('is fixed in the save', async () => {
    const first = await dealGame(setupOf('auto'), NO_SAVES);
    expect(levelIn(unwrap(parseSave(formatSave(first))))).toBe('auto-4');
  });
});
