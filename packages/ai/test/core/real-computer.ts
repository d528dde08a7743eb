import { Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { Computer } from '../../src/index.ts';

const entry = JSON.stringify(new URL('./worker-entry.ts', import.meta.url).href);
const BOOT = `import('tsx/esm/api').then(({ register }) => (register(), import(${entry})))`;

export function realComputer(options = {}) {
  const workers = [];
  const computer = new Computer((onMessage, onError) => {
    const worker = new Worker(BOOT, { eval: true, execArgv: ['--conditions=@parlour/source'] });
    workers.push(worker.on('message', onMessage).on('error', onError));
    return worker;
  }, options);
  onTestFinished(() => computer.close());
  return { computer, workers };
}
