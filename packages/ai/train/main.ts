// Usage: train [--seed N] [--data FOLDER] [--out FILE]
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { writeFileSync } from 'atomically';
import { GAMES_PER_BATCH, SCHEDULE } from './schedule.ts';
import { train } from './train.ts';
import { compileTrainer, TrainerKernel } from './trainer-kernel.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    data: { type: 'string', default: join(tmpdir(), 'parlour-othello-training') },
    out: { type: 'string', default: fileURLToPath(new URL('../weights/othello.bin.gz', import.meta.url)) },
  },
});
if (!/^\d{1,9}$/.test(values.seed)) {
  console.error(`The seed must be a whole number of up to nine digits, not "${values.seed}".`);
  process.exit(2);
}

const CLEAR_LINE = process.stderr.isTTY ? '\r\x1b[K' : '';
const elapsed = (): string => `[${(performance.now() / 60_000).toFixed(1)} min]`;

console.log(`Keeping games and checkpoints in ${values.data}. Stop at any time; the same command resumes.`);
const weights = train(await TrainerKernel.create(compileTrainer()), {
  folder: values.data,
  seed: Number(values.seed),
  schedule: SCHEDULE,
  gamesPerBatch: GAMES_PER_BATCH,
  onProgress: (status) =>
    process.stderr.write(`${CLEAR_LINE}${elapsed()} ${status}${CLEAR_LINE ? '' : '\n'}`),
  onResult(line) {
    process.stderr.write(CLEAR_LINE);
    console.log(`${elapsed()} ${line}`);
  },
});
writeFileSync(values.out, weights);
console.log(`Wrote ${weights.length} bytes to ${values.out}.`);
