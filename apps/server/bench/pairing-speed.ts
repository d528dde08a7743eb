// Times the start of each round of a 256-player Swiss on a server, and the moves of a live game beside it.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, unwrap } from '@parlour/engine';
import { LiveEvent, MAX_PLAYERS, NAMES_PER_REQUEST } from '@parlour/online/event/internal';
import { WebSocket } from 'ws';
import { freePort } from '../harness/postgres.ts';
import { bareTable, othelloGame, percentile, scratchFile, serveCommand } from './support.ts';

const ROUNDS = 9;
const MOVE_EVERY_MS = 10;

const port = await freePort();
const server = serveCommand(port, scratchFile(), 'messages=100000');
const setup = {
  title: 'Bench',
  game: 'sticks',
  options: {},
  pairing: 'swiss',
  rounds: ROUNDS,
  waitMs: 1000,
} as const;
const event = LiveEvent.open(`http://127.0.0.1:${port}/`, setup, WebSocket);
const names = Array.from({ length: MAX_PLAYERS }, (_, index) => `Player ${index + 1}`);
while (names.length > 0) unwrap(await event.ask({ kind: 'add', names: names.splice(0, NAMES_PER_REQUEST) }));

const run = { isPairing: false, isOver: false };
const moveMs = { pairing: [] as number[], idle: [] as number[] };
async function playBeside(): Promise<void> {
  for (let seed = 0; ; seed++) {
    const play = await bareTable(port);
    for (const { seat, move } of othelloGame(seed)) {
      if (run.isOver) return;
      const [sentAt, times] = [performance.now(), run.isPairing ? moveMs.pairing : moveMs.idle];
      await play(seat, move);
      times.push(performance.now() - sentAt);
      await sleep(MOVE_EVERY_MS);
    }
  }
}
const playing = playBeside();

const random = createRandom(1);
const startMs: number[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  await sleep(500);
  const askedAt = performance.now();
  run.isPairing = true;
  unwrap(await event.ask({ kind: 'start', round }));
  run.isPairing = false;
  startMs.push(Math.round(performance.now() - askedAt));
  for (let board = 1; board <= MAX_PLAYERS / 2; board++)
    unwrap(
      await event.ask({
        kind: 'result',
        round,
        board,
        score: random.pick(['1-0', '0-1', '1-0', '0-1', 'draw']),
      }),
    );
}
run.isOver = true;
await playing;
event.close();
server.kill('SIGKILL');

const tell = (times: number[]): string =>
  `median ${percentile(times, 50).toFixed(1)} ms, 99th percentile ${percentile(times, 99).toFixed(1)} ms, of ${times.length}`;
console.log(`From asking to the pairings of ${MAX_PLAYERS} players, by round: ${startMs.join(', ')} ms.`);
console.log(
  `From move to opponent while pairing: ${tell(moveMs.pairing)}. At other times: ${tell(moveMs.idle)}.`,
);
process.exit(Math.max(...startMs) < 1000 ? 0 : 1);
