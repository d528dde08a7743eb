import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeFileSync } from 'atomically';
import { describeError } from './held-out.ts';
import type { Generation } from './schedule.ts';
import type { TrainerKernel } from './trainer-kernel.ts';

export interface TrainingRun {
  /** Holds the games and checkpoints. Whatever is already there is reused. */
  readonly folder: string;
  readonly seed: number;
  readonly schedule: readonly Generation[];
  readonly gamesPerBatch: number;
  readonly onProgress: (status: string) => void;
  readonly onResult: (line: string) => void;
}

const STREAMS_PER_GENERATION = 10_000;

function fit(
  kernel: TrainerKernel,
  files: readonly string[],
  { epochs, rate, byRarity }: Generation,
  onStep: (share: number) => void,
): void {
  kernel.setRates(byRarity && files[0] ? readFileSync(files[0]) : new Uint8Array());
  const steps = Array.from({ length: epochs }, () => files).flat();
  steps.forEach((file, step) => {
    onStep(step / steps.length);
    kernel.fit(readFileSync(file), rate * (1 - step / steps.length));
  });
}

/** Trains from nothing, or from where an earlier run stopped, and returns the compressed weight file. */
export function train(
  kernel: TrainerKernel,
  { folder, seed, schedule, gamesPerBatch, onProgress, onResult }: TrainingRun,
): Uint8Array {
  const trainingFiles: string[] = [];
  let weights = kernel.adoptModel();

  for (const [index, generation] of schedule.entries()) {
    const name = `Generation ${index + 1} of ${schedule.length}`;
    const path = (file: string): string => join(folder, `seed-${seed}`, `generation-${index + 1}`, file);
    const batchFile = (batch: number): string => {
      const file = path(`batch-${batch}.bin`);
      if (!existsSync(file)) {
        onProgress(`${name}: playing batch ${batch} of ${generation.batches}`);
        writeFileSync(
          file,
          kernel.play(gamesPerBatch, generation, seed, index * STREAMS_PER_GENERATION + batch),
        );
      }
      return file;
    };

    const heldOut = batchFile(0);
    for (let batch = 1; batch <= generation.batches; batch++) trainingFiles.push(batchFile(batch));
    const checkpoint = path('model.bin');
    if (existsSync(checkpoint)) {
      kernel.model.set(readFileSync(checkpoint));
    } else {
      const onStep = (share: number): void => onProgress(`${name}: fitting, ${Math.round(100 * share)}%`);
      fit(kernel, trainingFiles.slice(-generation.window), generation, onStep);
      writeFileSync(checkpoint, kernel.model);
    }
    weights = kernel.adoptModel();
    writeFileSync(path('weights.bin.gz'), gzipSync(weights));
    onResult(`${name}: held-out error in discs, by empties  ${describeError(kernel, readFileSync(heldOut))}`);
  }
  return gzipSync(weights, { level: 9 });
}
