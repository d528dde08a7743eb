// Times a cold start of the built package, in fresh processes, and reads the kernel's memory at its largest.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { loadKernel } from '../../src/games/othello/kernel/load.ts';
import { tableBits } from '../../src/games/othello/search/stages.ts';
import { exitWithUsage } from './report.ts';

const RUNS = 9;
const FIRST_MOVE = `
  const started = performance.now();
  const [{ START }, { bestMove }] = await Promise.all([import('@parlour/engine/othello'), import('@parlour/ai/othello')]);
  await bestMove(START, { level: 'medium' });
  console.log(performance.now() - started);
`;

const root = new URL('../../', import.meta.url);
if (!existsSync(new URL('dist', root))) exitWithUsage('build the packages, then run bench:othello-start');
const coldStart = (): number =>
  Number(
    execFileSync(process.execPath, ['--input-type=module', '-e', FIRST_MOVE], {
      cwd: root,
      encoding: 'utf8',
    }),
  );
const times = Array.from({ length: RUNS }, coldStart).sort((a, b) => a - b);
console.log(`From import to the first move: ${times[RUNS >> 1]?.toFixed(0) ?? '?'} ms (median of ${RUNS})`);

const { wasm } = await loadKernel();
const megabytes = (): string => `${(wasm.memory.buffer.byteLength / 1e6).toFixed(1)} MB`;
console.log(`Kernel memory: ${megabytes()} at the start`);
wasm.reset(tableBits(Infinity));
console.log(`Kernel memory: ${megabytes()} with the largest table`);
