import { isFinished, legalMoves, START, tournamentScore } from '@parlour/engine/othello';
import { turnsOf } from '@parlour/engine/othello/records';
import { describe, expect, it } from 'vitest';
import { suggest } from '../../src/games/othello/learn/hint.ts';
import { analyse, compareMove } from '../../src/games/othello/index.ts';
import {
  minimax,
  movesOf,
  PASS8,
  play,
  position,
  randomPosition,
  scatteredPosition,
  seeds,
} from './positions.ts';

const MIDGAME = randomPosition(5, 40);

describe('analyse', () => {
  it('goes on to the end, unproven, where a deep search would stop just short of it', async () => {
    const { depth, exact, moves } = await analyse(randomPosition(2, 18), { depth: 16, exactEmpties: 0 });
    expect([depth, exact, moves.every(({ score }) => score % 2 === 0)]).toEqual([18, false, true]);
  });

  it('estimates every legal move, best first', async () => {
    const { depth, exact, moves } = await analyse(MIDGAME, { depth: 7 });
    expect({ depth, exact }).toEqual({ depth: 7, exact: false });
    expect(new Set(moves.map(({ move }) => move))).toEqual(new Set(legalMoves(MIDGAME)));
    expect(moves).toEqual(moves.toSorted((a, b) => b.score - a.score));
    expect(moves.filter((move) => move.exact)).toEqual([]);
  });

  it('gives the exact score of every move in an ending', async () => {
    for (const seed of seeds(30)) {
      const ending = randomPosition(seed, 1 + (seed % 8));
      const expected = movesOf(ending).map((move) => ({
        move,
        score: 0 - minimax(play(ending, move)),
        exact: true,
      }));
      const { moves } = await analyse(ending);
      expect(new Set(moves.map(({ move, score, exact }) => ({ move, score, exact })))).toEqual(
        new Set(expected),
      );
    }
  });

  it('follows an exact score to an end with that score', async () => {
    for (const seed of seeds(24)) {
      const start = (seed % 2 ? randomPosition : scatteredPosition)(seed, 5 + (seed % 12));
      for (const { move, score, variation } of (await analyse(start)).moves) {
        const turns = turnsOf({ start, moves: variation });
        const end = turns.at(-1).after;
        const { black, white } = tournamentScore(end);
        expect([turns[0].move, isFinished(end)]).toEqual([move, true]);
        expect(start.turn === 'black' ? black - white : white - black).toBe(score);
      }
    }
  });

  it('follows an estimate with legal moves, nearly as far as it looked', async () => {
    for (const { move, variation } of (await analyse(MIDGAME, { depth: 8 })).moves) {
      expect(turnsOf({ start: MIDGAME, moves: variation })[0].move).toBe(move);
      expect(variation.length).toBeGreaterThan(4);
    }
  });

  it('is exact just when the depth or exactEmpties reaches the end', async () => {
    const ending = randomPosition(1, 12);
    const exact = async (depth, exactEmpties) => (await analyse(ending, { depth, exactEmpties })).exact;
    expect([await exact(11, 11), await exact(12, 0), await exact(1, 12)]).toEqual([false, true, true]);
  });

  it('reports as it deepens', async () => {
    const reports = [];
    const analysis = await analyse(MIDGAME, { depth: 8, onProgress: (report) => reports.push(report) });
    expect(reports.map(({ depth }) => depth)).toEqual([2, 4, 6, 8]);
    expect(reports.at(-1)).toEqual(analysis);
  });

  it('lists a forced pass, and nothing once the game is over', async () => {
    expect((await analyse(PASS8, { depth: 4 })).moves).toMatchObject([{ move: 'pass' }]);
    expect((await analyse(position(`X${'-'.repeat(63)} O`))).moves).toEqual([]);
  });

  it.each([{ depth: 0 }, { depth: 2.5 }, { depth: NaN }, { depth: 61 }, { exactEmpties: -1 }])(
    'refuses %o',
    async (options) => {
      await expect(analyse(START, options)).rejects.toThrow(
        `${Object.keys(options)[0]} must be a whole number`,
      );
    },
  );
});

describe('compareMove', () => {
  it('agrees with the full analysis of an ending', async () => {
    const ending = randomPosition(4, 14);
    const { moves } = await analyse(ending);
    expect(moves.length).toBeGreaterThan(3);
    for (const scored of moves) {
      const { best, played } = await compareMove(ending, scored.move);
      expect(scored).toMatchObject(played);
      expect(best.score).toBe(moves[0].score);
      expect(moves).toContainEqual(expect.objectContaining(best));
    }
  });

  it('costs less than the full analysis, and never rates the move above the best', async () => {
    const full = await analyse(MIDGAME, { depth: 8 });
    for (const { move } of full.moves) {
      const { best, played, nodes } = await compareMove(MIDGAME, move, { depth: 8 });
      expect(played.score).toBeLessThanOrEqual(best.score);
      expect(nodes).toBeLessThan(full.nodes);
    }
  });

  it('refuses an illegal move', async () => {
    await expect(compareMove(START, 0)).rejects.toThrow('a1 is not legal');
  });
});

it('hints with the proven result, in words', async () => {
  const hint = await suggest(position(`-O${'X'.repeat(62)} X`));
  expect(hint).toEqual({
    move: 0,
    text: 'Try a1. It is your only move. With perfect play it wins by 64 discs.',
    marked: [],
  });
});
