import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { flanks, formatPosition, legalMoves, START } from '@parlour/engine/othello';
import { describe, expect, it } from 'vitest';
import { boardOf } from '../../src/games/othello/kernel/board.ts';
import { DISC, FULL_WIDTH, INFINITE } from '../../src/games/othello/kernel/exports.ts';
import { Kernel, kernelProgram } from '../../src/games/othello/kernel/kernel.ts';
import { loadKernel } from '../../src/games/othello/kernel/load.ts';
import { minimax, movesOf, play, randomPosition, scatteredPosition, seeds, transform } from './positions.ts';

const kernel = await loadKernel();
const { wasm } = kernel;
const bitsOf = (squares) => squares.reduce((bits, square) => bits | (1n << BigInt(square)), 0n);

function evaluate(position) {
  const { own, other } = boardOf(position);
  return wasm.evaluate(own, other);
}

function search(position, alpha, beta, depth, selectivity = FULL_WIDTH) {
  const { own, other } = boardOf(position);
  return wasm.search(own, other, alpha, beta, depth, selectivity) + 0;
}

describe('move generation', () => {
  it('matches the known perft counts to depth 8', () => {
    const { own, other } = boardOf(START);
    const counts = seeds(8).map((index) => wasm.perft(own, other, index + 1));
    expect(counts).toEqual([4, 12, 56, 244, 1396, 8200, 55092, 390216]);
  });

  it("finds the engine's moves and flips", () => {
    for (const seed of seeds(1200)) {
      const position = (seed % 2 === 0 ? randomPosition : scatteredPosition)(seed, 1 + (seed % 59));
      const { own, other } = boardOf(position);
      const empty = seeds(64).filter((square) => (((own | other) >> BigInt(square)) & 1n) === 0n);
      const found = [wasm.legalMoves(own, other), ...empty.map((square) => wasm.flips(own, other, square))];
      const flipped = empty.map((square) => flanks(position, square).flatMap(({ discs }) => discs));
      expect(
        found.map((bits) => BigInt.asUintN(64, bits)),
        formatPosition(position),
      ).toEqual([legalMoves(position), ...flipped].map(bitsOf));
    }
  });
});

describe('the evaluation', () => {
  it('is the same under all eight symmetries', () => {
    for (const seed of seeds(180)) {
      const position = randomPosition(seed, 1 + (seed % 59));
      const scores = seeds(8).map((symmetry) => evaluate(transform(position, symmetry)));
      expect(new Set(scores).size, formatPosition(position)).toBe(1);
    }
  });

  it('predicts exact scores in discs', () => {
    wasm.reset(20);
    const positions = seeds(200).map((seed) => randomPosition(seed, 12));
    const exact = positions.map((position) => search(position, -INFINITE, INFINITE, 12));
    const meanSize = (scores) =>
      scores.reduce((sum, score) => sum + Math.abs(score), 0) / scores.length / DISC;
    expect(meanSize(exact)).toBeGreaterThan(15);
    expect(meanSize(positions.map((position, index) => evaluate(position) - exact[index]))).toBeLessThan(7);
  });

  it('refuses weights of the wrong size', async () => {
    const weights = gunzipSync(readFileSync(new URL('../../weights/othello.bin.gz', import.meta.url)));
    await expect(Kernel.create(weights.subarray(1), await kernelProgram(false))).rejects.toThrow(
      'do not fit',
    );
  });
});

describe('the search', () => {
  function plainSearch(position, depth) {
    const moves = movesOf(position);
    if (moves.length === 0) return minimax(position) * DISC;
    if (depth === 0 && moves[0] !== 'pass') return evaluate(position);
    return Math.max(
      ...moves.map((move) => 0 - plainSearch(play(position, move), depth - Number(move !== 'pass'))),
    );
  }

  it('agrees with plain minimax in the midgame when it prunes nothing', () => {
    for (const seed of seeds(24)) {
      const position = randomPosition(seed, 10 + 2 * seed);
      wasm.reset(16);
      expect(search(position, -INFINITE, INFINITE, 4), formatPosition(position)).toBe(
        plainSearch(position, 4),
      );
    }
  });

  it('gives true bounds for every null window, which tests the cuts by stable discs', () => {
    for (const seed of seeds(150)) {
      const position = (seed % 2 === 0 ? randomPosition : scatteredPosition)(seed, 4 + (seed % 5));
      const exact = minimax(position) * DISC;
      for (let alpha = -65 * DISC; alpha <= 64 * DISC; alpha += 3 * DISC) {
        wasm.reset(10);
        const bound = search(position, alpha, alpha + 1, 60);
        expect(
          bound > alpha ? bound <= exact : bound >= exact,
          `${formatPosition(position)} at ${alpha}`,
        ).toBe(true);
      }
    }
  });

  it('visits the same nodes whether or not it is suspended after every slice', async () => {
    const call = () => search(randomPosition(1, 18), -INFINITE, INFINITE, 18);
    let suspensions = 0;
    const run = async (suspend) => {
      wasm.reset(20);
      const score = await kernel.run(
        call,
        () => suspend,
        () => Promise.resolve(void suspensions++),
      );
      return { score, nodes: wasm.nodeCount() };
    };
    expect(await run(true)).toEqual(await run(false));
    expect(suspensions).toBeGreaterThan(10);
  });
});
