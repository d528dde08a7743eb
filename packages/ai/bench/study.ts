// Times the analysis board's first scores after each move of a game, made while the last search is still running.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '@parlour/engine';
import { legalMoves, playMove, START, type Position } from '@parlour/engine/othello';
import { LiveEngine } from '../src/games/othello/study/index.ts';
import { Computer } from '../src/index.ts';
import { serve } from '../src/worker/index.ts';

const PAUSE_MS = 400;

// In this thread, the search that is being cancelled delays the next just as it would in a worker.
const engine = new LiveEngine(
  new Computer((onMessage) => ({ postMessage: serve(onMessage), terminate: () => undefined })),
);

function firstScores(position: Position): Promise<void> {
  engine.follow(position);
  return new Promise((resolve) => {
    const unsubscribe = engine.subscribe(({ lines }) => {
      if (lines.length === 0) return;
      unsubscribe();
      resolve();
    });
  });
}

const random = createRandom(1);
const times: number[] = [];
await firstScores(START);
for (let position = START; ;) {
  const played = playMove(position, random.pick(legalMoves(position))) ?? position;
  position = playMove(played, 'pass') ?? played;
  if (legalMoves(position).length === 0) break;
  // The move is due at a set time, so any wait for the search to yield is counted.
  const due = performance.now() + PAUSE_MS;
  await sleep(PAUSE_MS);
  await firstScores(position);
  times.push(Math.round(performance.now() - due));
}
engine.follow(undefined);
times.sort((a, b) => a - b);
console.log(
  `First scores after ${times.length} moves: median ${times[times.length >> 1] ?? 0} ms, slowest ${times.at(-1) ?? 0} ms`,
);
