// Moves for a second of the server's CPU, ours on SQLite against boardgame.io's in memory, on the same games.
import { freePort } from '../harness/postgres.ts';
import { peerTable } from './peer.ts';
import { bareTable, othelloGame, scratchFile, spawnScript, usageOf } from './support.ts';

const GAMES = Array.from({ length: 200 }, (_, seed) => othelloGame(seed));
const MOVES = GAMES.flat().length;
const ROUNDS = 7;
process.env.NODE_ENV = 'production';

/** Starts a server. The returned function plays all the games on it at once, and gives its moves for a CPU second. */
async function contender(
  script: string,
  seat: (port: number, id: string) => ReturnType<typeof bareTable>,
): Promise<(round: number) => Promise<number>> {
  const port = await freePort();
  const server = await spawnScript(script, [String(port), scratchFile()]);
  return async (round) => {
    const tables = await Promise.all(GAMES.map((_, index) => seat(port, `${round}-${index}`)));
    const before = await usageOf(server);
    await Promise.all(
      tables.map(async (play, index) => {
        for (const turn of GAMES[index] ?? []) await play(turn.seat, turn.move);
      }),
    );
    return (1000 * MOVES) / ((await usageOf(server)).cpuMs - before.cpuMs);
  };
}

const playOurs = await contender('our-server.ts', bareTable);
const playTheirs = await contender('peer.ts', peerTable);
console.log(`${GAMES.length} games at once, ${MOVES} moves a round. Moves for a CPU second:`);
const ratios = [];
// The two take turns, so that a slow spell of the machine falls on both. Round 0 only warms them up.
for (let round = 0; round <= ROUNDS; round++) {
  const [ours, theirs] = [await playOurs(round), await playTheirs(round)];
  if (round === 0) continue;
  ratios.push(ours / theirs);
  console.log(`Parlour ${ours.toFixed(0)}, boardgame.io ${theirs.toFixed(0)}`);
}
console.log(`Median: ${ratios.sort((a, b) => a - b)[ROUNDS >> 1]?.toFixed(1)} times.`);
process.exit();
