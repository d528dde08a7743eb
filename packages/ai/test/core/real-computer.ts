import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { onTestFinished } from 'vitest';
import { Computer } from '../../src/index.ts';

// Bundled once, because each worker would take a second to read the source.
const [{ text: script }] = buildSync({
  entryPoints: [fileURLToPath(new URL('worker-entry.ts', import.meta.url))],
  bundle: true,
  platform: 'node',
  conditions: ['@parlour/source'],
  write: false,
}).outputFiles;

export function realComputer(options = {}) {
  const workers = [];
  const computer = new Computer((onMessage, onError) => {
    const worker = new Worker(script, { eval: true });
    workers.push(worker.on('message', onMessage).on('error', onError));
    return worker;
  }, options);
  onTestFinished(() => computer.close());
  return { computer, workers };
}
