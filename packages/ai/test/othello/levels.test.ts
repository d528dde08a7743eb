import { randomBot } from '@parlour/engine';
import { deriveSeed } from '@parlour/engine/internal';
import { isFinished, legalMoves, othello, START } from '@parlour/engine/othello';
import { describe, expect, it } from 'vitest';
import { othelloBots } from '../../src/games/othello/bots.ts';
import { analyse, bestMove } from '../../src/games/othello/index.ts';
import { othelloLevels } from '../../src/games/othello/levels.ts';
import { allowanceFor } from '../../src/games/othello/search/clock.ts';
import { runArena } from '../../src/index.ts';
import { minimax, PASS8, play, position, randomPosition, seeds } from './positions.ts';

const LEVELS = othelloLevels.map(({ id }) => id);
const UNTIMED = LEVELS.filter((level) => level !== 'master');

/** The moves that a level plays against itself. */
async function gameOf(level, seed, length = 64) {
  const moves = [];
  for (let board = START; moves.length < length && !isFinished(board); board = play(board, moves.at(-1))) {
    const prompt = { view: { position: board }, seed: deriveSeed(seed, moves.length), budgetMs: 0 };
    moves.push(await othelloBots[level](prompt));
  }
  return moves;
}

describe.each(LEVELS)('%s', (level) => {
  it('passes when it must', async () => {
    const view = { options: { start: '' }, start: PASS8, history: [], position: PASS8 };
    expect(await othelloBots[level]({ view, seed: 1 })).toBe('pass');
  });

  it('varies its games', async () => {
    const games = new Set();
    for (const seed of seeds(3)) games.add((await gameOf(level, seed, 10)).join());
    expect(games.size).toBe(3);
  });
});

it.each(UNTIMED)('%s repeats a seeded game, whatever was searched in between', async (level) => {
  const first = await gameOf(level, 7);
  await analyse(START, { depth: 6 });
  expect(first.length).toBeGreaterThan(20);
  expect(await gameOf(level, 7)).toEqual(first);
});

it('has levels that each beat the one below', async () => {
  // Only the lowest gap is narrow enough to need many games.
  const GAMES = { beginner: 40, expert: 4 };
  let weaker = randomBot(othello);
  for (const level of UNTIMED) {
    const games = GAMES[level] ?? 10;
    const { score, forfeits } = await runArena(othello, [othelloBots[level], weaker], { games, seed: 1 });
    expect(forfeits).toEqual([0, 0]);
    expect(score, level).toBeGreaterThan(0.5);
    weaker = othelloBots[level];
  }
});

describe('bestMove', () => {
  it.each(['expert', 'master'])('plays endings perfectly as %s', async (level) => {
    for (const seed of seeds(12)) {
      const ending = randomPosition(seed, 8);
      const move = await bestMove(ending, { level, seed, budgetMs: 1e9 });
      expect(0 - minimax(play(ending, move))).toBe(minimax(ending));
    }
  });

  it.each([{ budgetMs: 0 }, { budgetMs: -5 }, { budgetMs: NaN }, { moveMs: 0 }, { moveMs: 40 }])(
    'moves with %o',
    async (clock) => {
      const midgame = randomPosition(1, 40);
      expect(legalMoves(midgame)).toContain(await bestMove(midgame, clock));
    },
  );

  it('has no move once the game is over', async () => {
    expect(await bestMove(position(`X${'-'.repeat(63)} O`))).toBeUndefined();
  });

  it.each(['grandmaster', 'constructor'])('refuses the level %s', async (level) => {
    await expect(bestMove(START, { level })).rejects.toThrow(/no level .*choose beginner/);
  });
});

describe("master's clock", () => {
  it.each([20, 1000, 300_000])('has time left from %d ms, even if every move runs to its limit', (total) => {
    let budgetMs = total;
    for (let empties = 60; empties > 0; empties--) budgetMs -= allowanceFor(empties, { budgetMs }).hardMs;
    expect(budgetMs).toBeGreaterThan(5);
  });

  it('obeys the tighter of the two limits', () => {
    expect(allowanceFor(40, { budgetMs: 1e6, moveMs: 100 }).hardMs).toBeLessThan(100);
    expect(allowanceFor(40, { budgetMs: 100, moveMs: 1e6 }).hardMs).toBeLessThan(20);
    expect(allowanceFor(40, { moveMs: 5000 }).hardMs).toBeGreaterThan(4000);
  });
});
