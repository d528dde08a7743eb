import { readFileSync } from 'node:fs';
import { unwrap } from '@parlour/engine';
import { countEmpties, formatPosition, START } from '@parlour/engine/othello';
import { readPositions } from '@parlour/engine/othello/records';
import { describe, expect, it } from 'vitest';
import { analyse, solve } from '../../src/games/othello/index.ts';
import { minimax, play, position, randomPosition, scatteredPosition, seeds } from './positions.ts';

const text = readFileSync(new URL('fixtures/endgames.txt', import.meta.url), 'utf8');
const endgames = [...readPositions(text)].map(unwrap);

describe('solve', () => {
  it.each([randomPosition, scatteredPosition])(
    'agrees with plain minimax on seeded endings (%#)',
    async (make) => {
      for (const seed of seeds(180)) {
        const ending = make(seed, seed % 9);
        const { move, score } = await solve(ending);
        expect(score, formatPosition(ending)).toBe(minimax(ending));
        if (move !== undefined) expect(0 - minimax(play(ending, move))).toBe(score);
      }
    },
  );

  it('finds the known score and a best move of all 130 endgames', async () => {
    expect(endgames).toHaveLength(130);
    for (const { position: ending, scores } of endgames) {
      const { move, score } = await solve(ending);
      expect(scores, formatPosition(ending)).toContainEqual({ move, score });
    }
  });

  it('scores a finished game, giving the empty squares to the winner', async () => {
    expect(await solve(position(`XXX${'-'.repeat(60)}O O`))).toEqual({
      move: undefined,
      score: -62,
      nodes: 0,
    });
  });

  it('passes when it must, even on a nearly empty board', async () => {
    expect(await solve(position(`------XO${'-'.repeat(56)} X`))).toMatchObject({ move: 'pass', score: -64 });
  });

  it('refuses a square that holds two discs', async () => {
    await expect(solve({ ...START, whiteLow: START.blackLow })).rejects.toThrow('two discs on one square');
  });

  it('reports growing node counts, and ends with its answer', async () => {
    const reports = [];
    const solution = await solve(randomPosition(2, 18), { onProgress: (report) => reports.push(report) });
    const nodes = reports.map((report) => report.nodes);
    expect(nodes.length).toBeGreaterThan(2);
    expect(nodes).toEqual(nodes.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toEqual({ ...solution, depth: 18 });
  });
});

it('analyses every best move of the smaller endgames as best, and no other', async () => {
  for (const { position: ending, scores } of endgames.filter((each) => countEmpties(each.position) <= 15)) {
    const { moves } = await analyse(ending);
    const best = moves
      .filter(({ score }) => score === moves[0].score)
      .map(({ move, score, exact }) => ({ move, score, exact }));
    expect(new Set(best)).toEqual(new Set(scores.map((known) => ({ ...known, exact: true }))));
  }
});
