import { START } from '@parlour/engine/othello';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { analyse, bestMove, compareMove, solve } from '../../src/games/othello/index.ts';
import { randomPosition } from './positions.ts';

const MIDGAME = randomPosition(5, 40);
const REASON = new Error('Stop.');

/** Each of these would run for years. */
const ENDLESS = {
  solve: (signal) => solve(START, { signal }),
  analyse: (signal) => analyse(START, { depth: 50, signal }),
  compareMove: (signal) => compareMove(START, 37, { depth: 50, signal }),
  bestMove: (signal) => bestMove(START, { budgetMs: 1e12, book: false, signal }),
};

afterEach(() => {
  vi.unstubAllGlobals();
  vi.doUnmock('../../src/generated/othello-weights.ts');
});

describe.each(Object.entries(ENDLESS))('%s', (_, start) => {
  it('lets a timer abort it, and leaves no trace on the next search', async () => {
    const before = await analyse(MIDGAME, { depth: 6 });
    const controller = new AbortController();
    setTimeout(() => controller.abort(REASON), 60);
    await expect(start(controller.signal)).rejects.toBe(REASON);
    expect(await analyse(MIDGAME, { depth: 6 })).toEqual(before);
  });

  it('rejects if it was aborted already', async () => {
    await expect(start(AbortSignal.abort(REASON))).rejects.toBe(REASON);
  });
});

it('yields through a message channel where there is no setImmediate, as in a browser', async () => {
  vi.stubGlobal('setImmediate', undefined);
  await expect(solve(START, { signal: AbortSignal.timeout(60) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  expect((await analyse(MIDGAME, { depth: 8 })).depth).toBe(8);
});

it('aborts a call that is still waiting its turn', async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const first = solve(START, { signal: running.signal });
  const second = analyse(MIDGAME, { signal: waiting.signal });
  waiting.abort(REASON);
  await expect(second).rejects.toBe(REASON);
  running.abort(REASON);
  await expect(first).rejects.toBe(REASON);
});

it('gives calls made together the results that they get alone', async () => {
  const calls = [
    () => analyse(MIDGAME, { depth: 10 }),
    () => solve(randomPosition(1, 18)),
    () => analyse(START, { depth: 9 }),
  ];
  const alone = [];
  for (const call of calls) alone.push(await call());
  expect(await Promise.all(calls.map((call) => call()))).toEqual(alone);
});

it('survives a progress callback that throws', async () => {
  const onProgress = () => {
    throw REASON;
  };
  await expect(solve(START, { onProgress })).rejects.toBe(REASON);
  expect((await analyse(MIDGAME, { depth: 2 })).depth).toBe(2);
});

it('says so when the weights fail to load, and tries again next time', async () => {
  vi.resetModules();
  vi.doMock('../../src/generated/othello-weights.ts', () => ({ WEIGHTS_BASE64: btoa('half a download') }));
  const fresh = await import('../../src/games/othello/analyse.ts');
  await expect(fresh.analyse(START, { depth: 2 })).rejects.toThrow('could not be loaded');
  vi.doUnmock('../../src/generated/othello-weights.ts');
  expect((await fresh.analyse(START, { depth: 2 })).moves).toHaveLength(4);
});
