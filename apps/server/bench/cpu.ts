// Moves for a second of the server's CPU, ours on SQLite against boardgame.io's in memory, on the same games.
import { freePort } from '../harness/postgres.ts';
import { peerTable } from './peer.ts';
import { bareTable, othelloGame, scratchFile, spawnScript, usageOf } from './support.ts';

const GAMES = Array.from({ length: 200 }, (_, seed) => othelloGame(seed));
const MOVES = GAMES.flat().length;
process.env.NODE_ENV = 'production';

async function movesPerCpuSecond(
  script: string,
  seat: (port: number, id: string) => ReturnType<typeof bareTable>,
): Promise<number> {
  const port = await freePort();
  const server = await spawnScript(script, [String(port), scratchFile()]);
  let rate = 0;
  // The first round only warms the server up.
  for (const round of ['warm', 'timed']) {
    const tables = await Promise.all(GAMES.map((_, index) => seat(port, `${round}-${index}`)));
    const before = await usageOf(server);
    await Promise.all(
      tables.map(async (play, index) => {
        for (const turn of GAMES[index] ?? []) await play(turn.seat, turn.move);
      }),
    );
    rate = (1000 * MOVES) / ((await usageOf(server)).cpuMs - before.cpuMs);
  }
  server.kill('SIGKILL');
  return rate;
}

const ours = await movesPerCpuSecond('our-server.ts', bareTable);
const theirs = await movesPerCpuSecond('peer.ts', peerTable);
console.log(`${GAMES.length} games at once, ${MOVES} moves. Moves for a CPU second:`);
console.log(
  `Parlour ${ours.toFixed(0)}, boardgame.io ${theirs.toFixed(0)}: ${(ours / theirs).toFixed(1)} times.`,
);
process.exit();
