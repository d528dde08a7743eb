import { START } from '@parlour/engine/othello';
import { afterEach, expect, it, vi } from 'vitest';

const WEIGHTS = '../../src/generated/othello-weights.ts';

async function freshMove() {
  vi.resetModules();
  const { bestMove } = await import('../../src/games/othello/best-move.ts');
  return () => bestMove(START, { level: 'beginner' });
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  vi.doUnmock(WEIGHTS);
});

it.each([
  ['WebAssembly', undefined, 'cannot run here: WebAssembly is missing'],
  ['WebAssembly', { validate: () => false }, 'cannot run here: it needs WebAssembly SIMD'],
  ['DecompressionStream', undefined, 'cannot run here: it needs DecompressionStream'],
  [
    'WebAssembly',
    { validate: () => true, compile: () => Promise.reject(new RangeError('Out of memory')) },
    'could not start: Out of memory.',
  ],
])('names the cause when %s is %o', async (name, standIn, cause) => {
  const move = await freshMove();
  vi.stubGlobal(name, standIn);
  await expect(move()).rejects.toThrow(cause);
});

it('gives up on a download that hangs, and tries again next time', async () => {
  const move = await freshMove();
  let arrive;
  await vi.importActual(WEIGHTS).then((weights) => {
    const download = new Promise((resolve) => (arrive = () => resolve(weights)));
    vi.doMock(WEIGHTS, () => download);
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const failure = move().catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(31_000);
  expect(await failure).toContain('its download took more than 30 seconds');
  arrive();
  expect(await move()).toBeTypeOf('number');
});
