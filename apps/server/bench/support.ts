import { fork, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom, games, Match, unwrap } from '@parlour/engine';
import type { RoomState } from '@parlour/online/room';
import { PROTOCOL_REVISION, randomHex, type ServerMessage } from '@parlour/online/room/internal';
import { WebSocket } from 'ws';

/** What a server's process has used so far. */
export interface Usage {
  readonly cpuMs: number;
  readonly peakMb: number;
}

/** A whole game of Othello from a seed, without its passes. */
export function othelloGame(seed: number): { readonly seat: number; readonly move: string }[] {
  const random = createRandom(seed);
  const turns = [];
  for (let match = Match.start(games.othello); !match.status.over;) {
    const move = random.pick(match.legalMoves());
    turns.push({ seat: match.status.turn, move: games.othello.format(move) });
    match = unwrap(match.play(move)).playForced();
  }
  return turns;
}

/** A file in a folder that is removed when the benchmark ends. */
export function scratchFile(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'rooms.sqlite');
}

/** Serves with the built command, which starts far sooner than its source would. */
export function serveCommand(port: number, database: string, limits?: string): ChildProcess {
  const program = fileURLToPath(new URL('../../tui/dist/cli.js', import.meta.url));
  const flags = ['--port', String(port), '--database', database, ...(limits ? ['--limits', limits] : [])];
  return spawn(process.execPath, [program, 'serve', ...flags], { stdio: 'ignore' });
}

export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * rank) / 100)] ?? NaN;
}

const LONGEST_RUN_MS = 600_000;

/** Runs one of these scripts in a process of its own, and waits until it says that it is ready. */
export async function spawnScript(
  name: string,
  args: readonly string[],
  execArgv = process.execArgv,
): Promise<ChildProcess> {
  const child = fork(new URL(name, import.meta.url), args, { execArgv });
  setTimeout(() => {
    throw new Error(`The benchmark of ${name} has run for ten minutes, and is given up.`);
  }, LONGEST_RUN_MS).unref();
  await once(child, 'message');
  return child;
}

export async function usageOf(child: ChildProcess): Promise<Usage> {
  child.send('usage');
  return ((await once(child, 'message')) as [Usage])[0];
}

/** Tells the benchmark that this process is ready, and answers its questions until it goes. */
export function reportToParent(): void {
  process.on('message', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    process.send?.({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 } satisfies Usage);
  });
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
}

/** A player that only speaks the protocol, so that thousands fit in one process. */
export class BarePlayer {
  state: RoomState | undefined;
  readonly #socket: WebSocket;
  #wake: (() => void) | undefined;

  constructor(port: number, greeting: object) {
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/live`);
    this.#socket.on('open', () =>
      this.send({ version: 1, revision: PROTOCOL_REVISION, token: randomHex(32), ...greeting }),
    );
    this.#socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ServerMessage;
      if (message.type === 'refused') throw new Error(message.message);
      if (message.type === 'state') this.state = message.state;
      this.#wake?.();
    });
  }

  send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  async until(passes: (state: RoomState) => boolean): Promise<RoomState> {
    while (!this.state || !passes(this.state)) await new Promise<void>((resolve) => (this.#wake = resolve));
    return this.state;
  }
}

/** Opens a room and seats two players. The returned function makes a move, and resolves once the opponent has it. */
export async function bareTable(port: number): Promise<(seat: number, move: string) => Promise<unknown>> {
  const time = { baseMs: 3_600_000, incrementMs: 0 };
  const host = new BarePlayer(port, { type: 'open', name: 'Ann', setup: { game: 'othello', time } });
  const guest = new BarePlayer(port, { type: 'enter', code: (await host.until(() => true)).code });
  await guest.until(() => true);
  guest.send({ type: 'sit', name: 'Bob' });
  await guest.until(({ seat }) => seat === 1);
  let mark = 0;
  return (seat, move) => {
    (seat === 0 ? host : guest).send({
      type: 'act',
      key: String(mark),
      mark,
      action: { kind: 'move', moves: [move] },
    });
    mark += 1;
    return (seat === 0 ? guest : host).until((state) => state.mark === mark);
  };
}
