// What it costs to be cancellable: the same search with and without suspension, and how soon an abort is seen.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { START } from '@parlour/engine/othello';
import { compile } from '../../scripts/compile.ts';
import { analyse } from '../../src/games/othello/analyse.ts';
import { boardOf } from '../../src/games/othello/kernel/board.ts';
import { INFINITE } from '../../src/games/othello/kernel/exports.ts';
import { Kernel, kernelProgram } from '../../src/games/othello/kernel/kernel.ts';
import { programOf } from '../../src/games/othello/kernel/platform.ts';
import { Searcher } from '../../src/games/othello/kernel/searcher.ts';

const ROUNDS = 7;
const ABORTS = 20;
const TABLE_BITS = 24;
const STAGE = { depth: 23, selectivity: 0 };

const weights = gunzipSync(readFileSync(new URL('../../weights/othello.bin.gz', import.meta.url)));
const sliced = await Kernel.create(weights, await kernelProgram(false));
const { wasm: plain } = await Kernel.create(
  weights,
  await programOf(compile('index.ts', { suspendable: false })),
);
const board = boardOf(START);

const best = { sliced: Infinity, plain: Infinity };
for (let round = 0; round < ROUNDS; round++) {
  const searcher = new Searcher(sliced, undefined);
  sliced.wasm.reset(TABLE_BITS);
  plain.reset(TABLE_BITS);
  const started = performance.now();
  await searcher.score(board, -INFINITE, INFINITE, STAGE);
  const between = performance.now();
  plain.search(board.own, board.other, -INFINITE, INFINITE, STAGE.depth, STAGE.selectivity);
  best.plain = Math.min(best.plain, performance.now() - between);
  best.sliced = Math.min(best.sliced, between - started);
}
console.log(`Sliced: ${sliced.wasm.nodeCount()} nodes in ${best.sliced.toFixed(0)} ms (best of ${ROUNDS})`);
console.log(`Plain: ${plain.nodeCount()} nodes in ${best.plain.toFixed(0)} ms`);

await analyse(START, { depth: 1 });
let slowest = 0;
for (let abort = 1; abort <= ABORTS; abort++) {
  const delay = 23 * abort;
  const due = performance.now() + delay;
  await analyse(START, { depth: 40, signal: AbortSignal.timeout(delay) }).catch(() => undefined);
  // The next search can start only once the abandoned one has really stopped.
  await analyse(START, { depth: 1 });
  slowest = Math.max(slowest, performance.now() - due);
}
console.log(`Slowest of ${ABORTS} aborts: ${slowest.toFixed(0)} ms`);
