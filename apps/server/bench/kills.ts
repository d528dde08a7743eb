// Usage: kills [KILLS]. Kills a busy server again and again, on each store, and checks every acknowledged move.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, games, Match, unwrap } from '@parlour/engine';
import { LiveRoom, type ClientOptions } from '@parlour/online';
import { WebSocket } from 'ws';
import { freePort, startPostgres } from '../harness/postgres.ts';
import { othelloGame, scratchFile, serveCommand } from './support.ts';

const KILLS = Number(process.argv[2] ?? 200);
const TABLES = 20;
const CLIENT: ClientOptions = { games: [games.othello], WebSocket };

interface Tally {
  acknowledged: number;
  wrong: number;
}

/** Plays a game through our own client until it ends or `isDone`, and then reads it back as a watcher. */
async function playAndCheck(
  server: string,
  seed: number,
  tally: Tally,
  isDone: () => boolean,
): Promise<void> {
  const host = LiveRoom.open(server, { game: 'othello' }, 'Ann', CLIENT);
  const code = (await host.until(({ state }) => state !== undefined)).state?.code ?? '';
  const guest = LiveRoom.enter({ server, code }, CLIENT);
  guest.sit('Bob');

  const acknowledged: string[] = [];
  for (const { seat, move } of othelloGame(seed)) {
    const room = seat === 0 ? host : guest;
    const { table } = await room.until((now) => now.table?.snapshot().phase === 'turn');
    if (table) unwrap(table.enter(move));
    await room.until(({ isSending }) => !isSending);
    acknowledged.push(move);
    tally.acknowledged += 1;
    if (isDone()) break;
  }
  host.close();
  guest.close();
  const watcher = LiveRoom.enter({ server, code }, CLIENT);
  const { table } = await watcher.until((now) => now.table !== undefined);
  watcher.close();
  const expected = acknowledged.reduce(
    (match, move) => unwrap(match.enter(move)).playForced(),
    Match.start(games.othello),
  );
  const stored = table?.snapshot().log.map(({ events }) => events);
  const played = expected.history.slice(1).map((moment) => moment.events('public'));
  if (JSON.stringify(stored) !== JSON.stringify(played)) tally.wrong += 1;
}

async function torment(name: string, database: string): Promise<void> {
  const port = await freePort();
  const random = createRandom(1);
  const tally: Tally = { acknowledged: 0, wrong: 0 };
  let [kills, seed] = [0, 0];
  const tables = Array.from({ length: TABLES }, async () => {
    while (kills < KILLS)
      await playAndCheck(`http://127.0.0.1:${port}/`, seed++, tally, () => kills >= KILLS);
  });
  for (; kills < KILLS; kills++) {
    const server = serveCommand(port, database, 'roomsPerAddress=100000');
    // A kill counts only once moves are flowing again.
    for (const before = tally.acknowledged; tally.acknowledged < before + 10;) await sleep(2);
    await sleep(random.below(20));
    server.kill('SIGKILL');
    await once(server, 'exit');
  }
  const last = serveCommand(port, database, 'roomsPerAddress=100000');
  await Promise.all(tables);
  last.kill('SIGKILL');
  console.log(
    `${name}: ${KILLS} kills, ${seed} games, ${tally.acknowledged} acknowledged moves, ${tally.wrong} games with a move lost or doubled.`,
  );
  if (tally.wrong > 0) process.exitCode = 1;
}

const postgres = await startPostgres();
if (!postgres) console.error('PostgreSQL is not installed, so only SQLite is tried.');
try {
  await Promise.all([
    torment('SQLite', scratchFile()),
    postgres && torment('PostgreSQL', await postgres.createDatabase()),
  ]);
} finally {
  await postgres?.remove();
}
