// Usage: crowd [GAMES]. One process with many live games, each at a different stage and moving every five seconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../harness/postgres.ts';
import { bareTable, othelloGame, scratchFile, spawnScript, usageOf } from './support.ts';

const GAMES = Number(process.argv[2] ?? 5000);
const MOVE_EVERY_MS = 5000;
const TIMED_MOVES = 8;
const AT_ONCE = 100;

const port = await freePort();
const server = await spawnScript('our-server.ts', [String(port), scratchFile()]);
const lines = Array.from({ length: 100 }, (_, seed) => othelloGame(seed));

async function seatGame(index: number): Promise<() => Promise<number[]>> {
  const play = await bareTable(port);
  const turns = lines[index % lines.length] ?? [];
  const stage = index % Math.max(1, turns.length - TIMED_MOVES);
  for (const { seat, move } of turns.slice(0, stage)) await play(seat, move);
  return async () => {
    const start = performance.now() + (index / GAMES) * MOVE_EVERY_MS;
    const delays = [];
    for (const [made, { seat, move }] of turns.slice(stage, stage + TIMED_MOVES).entries()) {
      // The delay counts from when the move was due, so a stall cannot hide by sending less.
      const due = start + made * MOVE_EVERY_MS;
      await sleep(Math.max(0, due - performance.now()));
      await play(seat, move);
      delays.push(performance.now() - due);
    }
    return delays;
  };
}

const games = [];
while (games.length < GAMES) {
  const first: number = games.length;
  games.push(
    ...(await Promise.all(
      Array.from({ length: Math.min(AT_ONCE, GAMES - first) }, (_, index) => seatGame(first + index)),
    )),
  );
}
const delays = (await Promise.all(games.map((run) => run()))).flat().sort((a, b) => a - b);
const percentile = (share: number): string =>
  (delays[Math.floor(share * (delays.length - 1))] ?? NaN).toFixed(0);
console.log(
  `${GAMES} games, ${delays.length} timed moves. Peak memory ${(await usageOf(server)).peakMb.toFixed(0)} MB.`,
);
console.log(`From move to opponent: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms.`);
process.exit();
