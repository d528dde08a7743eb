// Usage: live-event [PLAYERS] [ROUNDS]. Plays a live Swiss of Othello on each store, with a wall open in Chromium and
// the server killed in each round. The standings are checked against what the players themselves saw.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, games, unwrap } from '@parlour/engine';
import { tournamentScore, type Othello } from '@parlour/engine/othello';
import { LiveRoom } from '@parlour/online';
import { eventLink, type EventAddress } from '@parlour/online/internal';
import { LiveEvent, phaseOf, standingsOf } from '@parlour/online/event/internal';
import { WebSocket } from 'ws';
import { freePort, startPostgres } from '../harness/postgres.ts';
import { percentile, scratchFile, serveCommand } from './support.ts';
import { openWall } from './wall.ts';

const PLAYERS = Math.min(256, 2 * Math.ceil(Number(process.argv[2] ?? 128) / 2));
const ROUNDS = Number(process.argv[3] ?? 7);
/** Each move takes from nothing to twice this. */
const THINK_MS = 250;
const LONGEST_RUN_MS = 1_200_000;

/** One game, as one of its players saw it end. */
interface Seen {
  readonly opponent: string;
  readonly discs: number;
}

/** What the players of one event have noted. */
interface Notes {
  readonly games: Map<string, Seen[]>;
  /** When each room's latest move was sent, and to which life of the server. */
  readonly sent: Map<string, { readonly at: number; readonly life: number; readonly seat: number }>;
  readonly delaysMs: number[];
  moves: number;
  /** It changes when the server is killed, and again when it is back, so that no delay holds an outage. */
  life: number;
}

async function playGame(room: LiveRoom<Othello>, seed: number, notes: Notes): Promise<Seen> {
  const random = createRandom(seed);
  for (;;) {
    const { state, table, problem } = await room.until(
      (now) =>
        now.problem !== undefined ||
        (!now.isSending && ['turn', 'over'].includes(now.table?.snapshot().phase ?? '')),
    );
    if (!table || state?.seat === undefined || problem) throw new Error(problem?.message);
    const { phase, view, moves, names } = table.snapshot();
    if (phase === 'over') {
      const { black, white } = tournamentScore(view.position);
      return { opponent: names[1 - state.seat] ?? '', discs: state.seat === 0 ? black : white };
    }
    const last = notes.sent.get(state.code);
    if (last?.life === notes.life && last.seat !== state.seat && !state.clock?.isPaused)
      notes.delaysMs.push(performance.now() - last.at);
    await sleep(random.below(2 * THINK_MS));
    const isConnected =
      room.snapshot().state?.occupants.every((each) => each?.isConnected) &&
      room.snapshot().connection === 'online';
    notes.sent.set(state.code, {
      at: performance.now(),
      life: isConnected ? notes.life : -1,
      seat: state.seat,
    });
    unwrap(table.play(random.pick(moves)));
    notes.moves += 1;
  }
}

async function playEvent(address: EventAddress, number: number, notes: Notes): Promise<void> {
  const name = `Player ${number}`;
  const live = LiveEvent.enter(address, WebSocket);
  const seen: Seen[] = [];
  notes.games.set(name, seen);
  unwrap(await live.ask({ kind: 'join', name }));
  for (let round = 0; round < ROUNDS; round++) {
    const { event, player = -1 } = await live.until((now) => now.event?.rounds[round] !== undefined);
    const code = event?.rounds[round]?.boards.find(({ players }) => players.includes(player))?.room ?? '';
    const room = LiveRoom.enter({ ...live.address, code }, { games: [games.othello], WebSocket });
    seen.push(await playGame(room, number * ROUNDS + round, notes));
    room.close();
  }
  live.close();
}

/** Each player's points and Brightwell quotient, from the games alone. */
function expectedLines(all: Notes['games']): string[] {
  const pointsOf = (name: string): number =>
    (all.get(name) ?? []).reduce((sum, { discs }) => sum + (Math.sign(discs - 32) + 1) / 2, 0);
  return Array.from(all, ([name, seen]) => {
    const quotient = seen.reduce((sum, { opponent, discs }) => sum + discs + 6 * pointsOf(opponent), 0);
    return `${name} ${pointsOf(name)} ${quotient} ${new Set(seen.map(({ opponent }) => opponent)).size}`;
  });
}

async function hold(store: string, database: string): Promise<void> {
  const startedAt = performance.now();
  const port = await freePort();
  let server = serveCommand(port, database);
  process.once('exit', () => server.kill('SIGKILL'));
  const time = { baseMs: 600_000, incrementMs: 0 };
  const setup = {
    title: 'Bench',
    game: 'othello',
    options: {},
    pairing: 'swiss',
    rounds: ROUNDS,
    time,
    waitMs: 300_000,
  } as const;
  const organiser = LiveEvent.open(`http://127.0.0.1:${port}/`, setup, WebSocket);
  await organiser.until(({ event }) => event !== undefined);
  const address = { server: organiser.address.server, code: organiser.address.code };
  const wall = await openWall(`${eventLink(address)}/wall`, setup.title);

  const notes: Notes = { games: new Map(), sent: new Map(), delaysMs: [], moves: 0, life: 0 };
  const players = Promise.all(
    Array.from({ length: PLAYERS }, (_, index) => playEvent(address, index + 1, notes)),
  );
  await organiser.until(({ event }) => event?.players.length === PLAYERS);
  const random = createRandom(1);
  for (let round = 1; round <= ROUNDS; round++) {
    const started = organiser.ask({ kind: 'start', round });
    // The kills fall in turn as the round is being paired, in its middle, and as its results come in.
    const movesUntilKill = notes.moves + ([0, 30, 58][(round - 1) % 3] ?? 0) * (PLAYERS / 2);
    const isOver = (): boolean => organiser.snapshot().event?.rounds[round - 1]?.endedAt !== undefined;
    await sleep(random.below(2 * PLAYERS));
    while (notes.moves < movesUntilKill && !isOver()) await sleep(5);
    notes.life += 1;
    server.kill('SIGKILL');
    await once(server, 'exit');
    server = serveCommand(port, database);
    await organiser.until(({ connection }) => connection === 'offline');
    await organiser.until(({ connection }) => connection === 'online');
    notes.life += 1;
    unwrap(await started);
    await organiser.until(isOver);
  }
  await players;
  const { event } = await organiser.until(
    (now) => now.event !== undefined && phaseOf(now.event) === 'finished',
  );
  const longestTaskMs = await wall.close();
  organiser.close();
  server.kill('SIGKILL');

  const lines = (event ? standingsOf(event) : []).map(
    ({ name, points, tiebreak }) => `${name} ${points} ${tiebreak} ${ROUNDS}`,
  );
  const isRight = lines.toSorted().join() === expectedLines(notes.games).toSorted().join();
  if (!isRight) process.exitCode = 1;
  const [median, slow] = [50, 99].map((rank) => percentile(notes.delaysMs, rank).toFixed(1));
  console.log(
    `${store}: ${PLAYERS} players, ${ROUNDS} rounds and kills, ${Math.round((performance.now() - startedAt) / 1000)} s. ` +
      `The standings are ${isRight ? 'right' : 'WRONG'}. From move to opponent, outages apart: median ${median} ms, ` +
      `99th percentile ${slow} ms, of ${notes.delaysMs.length}. The wall's longest task at ${PLAYERS / 2} boards: ` +
      `${longestTaskMs > 0 ? `${Math.round(longestTaskMs)} ms` : 'under 50 ms'}.`,
  );
}

const postgres = await startPostgres();
if (!postgres) console.error('PostgreSQL is not installed, so only SQLite is tried.');
async function holdOnEach(): Promise<void> {
  await hold('SQLite', scratchFile());
  if (postgres) await hold('PostgreSQL', await postgres.createDatabase());
}
async function giveUp(): Promise<never> {
  await sleep(LONGEST_RUN_MS);
  throw new Error('The benchmark has run for twenty minutes, and is given up.');
}
await Promise.race([holdOnEach(), giveUp()]).finally(() => postgres?.remove());
process.exit();
