import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Matcher } from '@parlour/online/event';

// It is given as text, so that it needs no file of its own wherever this module is bundled.
const PROGRAM = `
  const { parentPort, workerData: { library, edges } } = process.getBuiltinModule('node:worker_threads');
  const match = process.getBuiltinModule('node:module').createRequire(library)(library);
  const triples = Array.from({ length: edges.length / 3 }, (_, edge) => [...edges.subarray(3 * edge, 3 * edge + 3)]);
  parentPort.postMessage(match(triples, true));
`;
/** Up to about 32 players, the matching takes less time than starting a thread would. */
const MOST_EDGES_HERE = 500;

type Blossom = (edges: number[][], isLargest: boolean) => number[];

const load = createRequire(import.meta.url);
let queue: Promise<unknown> = Promise.resolve();

async function inThread(edges: Float64Array): Promise<number[]> {
  const workerData = { library: load.resolve('edmonds-blossom-fixed'), edges };
  const worker = new Worker(PROGRAM, { eval: true, execArgv: [], workerData });
  return ((await once(worker, 'message')) as [number[]])[0];
}

/** Edmonds' blossom algorithm. Large graphs go to another thread, one at a time, so that no move waits for them. */
export const matchEdges: Matcher = (edges) => {
  if (edges.length <= 3 * MOST_EDGES_HERE) {
    const triples = Array.from({ length: edges.length / 3 }, (_, edge) => [
      ...edges.subarray(3 * edge, 3 * edge + 3),
    ]);
    return Promise.resolve((load('edmonds-blossom-fixed') as Blossom)(triples, true));
  }
  const mates = queue.then(() => inThread(edges));
  queue = mates.catch(() => undefined);
  return mates;
};
