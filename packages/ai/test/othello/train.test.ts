import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { Kernel, kernelProgram } from '../../src/games/othello/kernel/kernel.ts';
import { leastSquares } from '../../train/least-squares.ts';
import { train } from '../../train/train.ts';
import { compileTrainer, TrainerKernel } from '../../train/trainer-kernel.ts';

const GENERATION = { depth: 2, exactEmpties: 6, hindsight: 1, batches: 2, window: 2, epochs: 1, rate: 0.003 };
const binary = compileTrainer();
const scratch = mkdtempSync(join(tmpdir(), 'parlour-train-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function run(name, seed, onProgress = () => undefined) {
  const results = [];
  const weights = train(await TrainerKernel.create(binary), {
    folder: join(scratch, name),
    seed,
    schedule: [GENERATION, { ...GENERATION, byRarity: true }],
    gamesPerBatch: 150,
    onProgress,
    onResult: (line) => results.push(line),
  });
  return { weights: Buffer.from(weights).toString('base64'), results };
}

it('learns weights that the kernel loads, and resumes to the same ones after an interruption', async () => {
  const whole = await run('whole', 1);
  await Kernel.create(gunzipSync(Buffer.from(whole.weights, 'base64')), await kernelProgram(false));
  // Guessing a draw every time would be wrong by over 20 discs.
  expect(Number(/ 1-10: (\S+)/.exec(whole.results[1])[1])).toBeLessThan(18);

  const interrupt = (status) => {
    if (status.includes('2 of 2: playing batch 2')) throw new Error('Interrupted.');
  };
  await expect(run('resumed', 1, interrupt)).rejects.toThrow('Interrupted.');
  const steps = [];
  expect(await run('resumed', 1, (status) => steps.push(status))).toEqual(whole);
  expect(steps[0]).toBe('Generation 2 of 2: playing batch 2 of 2');
  expect((await run('whole', 2)).weights).not.toBe(whole.weights);
});

it('fits a line', () => {
  const [intercept, slope] = leastSquares([1, 2, 5].map((x) => ({ terms: [1, x], value: 3 - 2 * x })));
  expect(intercept).toBeCloseTo(3);
  expect(slope).toBeCloseTo(-2);
});
