import { games, randomBot } from '@parlour/engine';
import { moveName, parseSquare } from '@parlour/engine/othello';
import { describe, expect, it } from 'vitest';
import { scoreInterval } from '../../src/arena/interval.ts';
import { createBot, runArena } from '../../src/index.ts';

const { dice, othello, sticks } = games;
const random = randomBot(othello);
const squares = (transcript) => transcript.match(/../g).map(parseSquare);

async function play(game, sides, options) {
  const played = [];
  const result = await runArena(game, sides, { ...options, onGame: (each) => played.push(each) });
  return { result, played };
}

describe('runArena', () => {
  it('swaps seats, and counts from the side of A', async () => {
    const perfect = createBot('sticks', 'perfect');
    const { result, played } = await play(sticks, [perfect, perfect], { games: 5, seed: 1 });
    expect(played.map(({ seat }) => seat)).toEqual([0, 1, 0, 1, 0]);
    expect(played.map(({ verdict }) => verdict)).toEqual(['win', 'loss', 'win', 'loss', 'win']);
    expect(result).toMatchObject({ games: 5, wins: 3, draws: 0, losses: 2, score: 0.6, forfeits: [0, 0] });
  });

  it('plays under the options given', async () => {
    const perfect = createBot('sticks', 'perfect');
    const result = await runArena(sticks, [perfect, perfect], { games: 1, options: { total: 22 } });
    expect(result.losses).toBe(1);
  });

  it('repeats a seed, with no two games alike, and counts a draw as half', async () => {
    const run = (seed) => play(othello, [random, random], { games: 100, seed });
    const lines = ({ played }) => played.map(({ match }) => match.moves.join());
    const first = await run(7);
    expect(lines(await run(7))).toEqual(lines(first));
    expect(new Set([...lines(first), ...lines(await run(8))]).size).toBe(200);
    expect(first.result.draws).toBeGreaterThan(0);
    expect(first.result.score).toBe((first.result.wins + first.result.draws / 2) / 100);
  });

  it('plays each opening from both seats, and then starts the list again', async () => {
    const openings = [{ moves: squares('f5d6') }, { moves: squares('c4e3') }];
    const { played } = await play(othello, [random, random], { games: 5, openings });
    const starts = played.map(({ match }) => match.moves.slice(0, 2).map(moveName).join(''));
    expect(starts).toEqual(['f5d6', 'f5d6', 'c4e3', 'c4e3', 'f5d6']);
  });

  it('takes an opening whose pass is written or left out', async () => {
    const [before, after] = [squares('f5f6d3g5h5h4f7h6'), squares('c5')];
    const openings = [{ moves: [...before, ...after] }, { moves: [...before, 'pass', ...after] }];
    const { played } = await play(othello, [random, random], { games: 4, openings });
    for (const { match } of played) expect(match.moves.slice(8, 10).map(moveName)).toEqual(['pass', 'c5']);
  });

  it.each([
    ['throws', () => Promise.reject(new Error('Out of ideas.')), 'Out of ideas.'],
    ['moves illegally', () => 0, 'It chose an illegal move. a1 is not legal: it would flip nothing.'],
    ['cannot get ready', { bot: random, prepare: () => Promise.reject(new Error('Asleep.')) }, 'Asleep.'],
  ])('forfeits each game of a bot that %s', async (_, faulty, reason) => {
    const { result, played } = await play(othello, [random, faulty], { games: 2 });
    expect(result).toMatchObject({ wins: 2, losses: 0, forfeits: [0, 2] });
    expect(played.map(({ forfeit }) => forfeit)).toEqual([reason, reason]);
    expect(await runArena(othello, [faulty, random], { games: 2 })).toMatchObject({
      losses: 2,
      forfeits: [2, 0],
    });
  });

  it('runs down the clock of the side that has one, and winds it up for each game', async () => {
    const budgets = [[], []];
    const noting = (side) => (prompt) => {
      budgets[side].push(prompt.budgetMs);
      return random(prompt);
    };
    await runArena(othello, [{ bot: noting(0), clockMs: 60_000 }, noting(1)], { games: 2, seed: 1 });
    expect(budgets[0].filter((ms) => ms === 60_000)).toHaveLength(2);
    expect(budgets[0][5]).toBeLessThan(budgets[0][1]);
    expect(new Set(budgets[1])).toEqual(new Set([undefined]));
  });

  it('rejects once aborted, rather than counting a forfeit', async () => {
    const controller = new AbortController();
    const onGame = () => controller.abort(new Error('Enough.'));
    const arena = runArena(othello, [random, random], { games: 9, signal: controller.signal, onGame });
    await expect(arena).rejects.toThrow('Enough.');
  });

  it('refuses a game for one, and no games', async () => {
    await expect(runArena(dice, [random, random], { games: 1 })).rejects.toThrow('is for 1 player, not 2');
    await expect(runArena(othello, [random, random], { games: 0 })).rejects.toThrow('at least one game');
  });
});

describe('scoreInterval', () => {
  it.each([
    [0.5, 100, 0.4038, 0.5962],
    [1, 10, 0.7225, 1],
    [0, 20, 0, 0.1611],
  ])('puts a score of %f in %i games between %f and %f', (score, count, low, high) => {
    expect(scoreInterval(score, count)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
  });
});
