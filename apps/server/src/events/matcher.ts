import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Matcher } from '@parlour/online/event/internal';

// It is given as text, so that it needs no file of its own wherever this module is bundled.
const PROGRAM = `
  const { parentPort, workerData: library } = process.getBuiltinModule('node:worker_threads');
  const match = process.getBuiltinModule('node:module').createRequire(library)(library);
  parentPort.on('message', (edges) => {
    const triples = [];
    for (let at = 0; at < edges.length; at += 3) triples.push([edges[at], edges[at + 1], edges[at + 2]]);
    parentPort.postMessage(match(triples, true));
  });
`;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function inThread(edges: Float64Array): Promise<number[]> {
  const workerData = createRequire(import.meta.url).resolve('edmonds-blossom-fixed');
  const thread = (worker ??= new Worker(PROGRAM, { eval: true, execArgv: [], workerData }));
  thread.ref();
  thread.postMessage(edges);
  try {
    return ((await once(thread, 'message')) as [number[]])[0];
  } catch (error) {
    worker = undefined;
    throw error;
  } finally {
    // An idle thread must not keep the process from ending.
    thread.unref();
  }
}

/** Edmonds' blossom algorithm, in another thread so that no move waits for it. */
export const matchEdges: Matcher = (edges) => {
  const mates = queue.then(() => inThread(edges));
  queue = mates.catch(() => undefined);
  return mates;
};
