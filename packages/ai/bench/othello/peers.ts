// Well-behaved engines as an arena's side. `parlour arena` has the referee for the other kind.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Bot } from '@parlour/engine';
import { moveName, opponent, START, type Othello } from '@parlour/engine/othello';
import { writeRecord } from '@parlour/engine/othello/records';
import type { Build } from './builds.ts';
import { cpuMsOf } from './cpu-clock.ts';
import { squareOf } from './openings.ts';

export interface Peer {
  readonly bot: Bot<Othello>;
  readonly prepare?: () => Promise<void>;
  readonly clockMs?: number;
  /** The time that it has spent on choosing moves, which leaves out being told of ours. */
  readonly thinkingMs: () => number;
  readonly close: () => void;
}

interface Program extends Pick<Peer, 'thinkingMs' | 'close'> {
  readonly tell: (request: string) => void;
  /** Gives what the pattern captures from the first line that it matches. */
  readonly ask: (request: string, reply: RegExp) => Promise<string>;
  /** The same, on the clock. */
  readonly think: Program['ask'];
}

export function startProgram(command: string, countsCpu: boolean): Program {
  // With `exec`, the process whose time is read is the engine and not its shell.
  const child = spawn(countsCpu ? `exec ${command}` : command, {
    shell: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const now = (): number => (countsCpu ? cpuMsOf(child.pid) : performance.now());
  const tell = (request: string): void => void child.stdin.write(`${request}\n`);
  let thinkingMs = 0;

  async function ask(request: string, reply: RegExp): Promise<string> {
    tell(request);
    for (
      let line = await lines.next();
      !line.done && !line.value.startsWith('?');
      line = await lines.next()
    ) {
      const match = reply.exec(line.value);
      if (match) return match[1] ?? '';
    }
    throw new Error(`The peer did not accept "${request}".`);
  }

  async function think(request: string, reply: RegExp): Promise<string> {
    const started = now();
    const answer = await ask(request, reply);
    thinkingMs += now() - started;
    return answer;
  }

  return { tell, ask, think, thinkingMs: () => thinkingMs, close: () => child.stdin.end('quit\n') };
}

export function gtpPeer({ ask, think, thinkingMs, close }: Program): Peer {
  const reply = /^=\s*(\S*)/;
  let known = 0;
  return {
    async bot({ view }) {
      for (const [index, move] of view.history.entries()) {
        const colour = index % 2 === 0 ? view.start.turn : opponent(view.start.turn);
        if (index >= known && move !== 'pass') await ask(`play ${colour} ${moveName(move)}`, reply);
      }
      known = view.history.length + 1;
      return squareOf(await think(`genmove ${view.position.turn}`, reply));
    },
    async prepare() {
      known = 0;
      await ask('clear_board', reply);
    },
    thinkingMs,
    close,
  };
}

export function nboardPeer({ tell, ask, think, thinkingMs, close }: Program, depth: number): Peer {
  let known = 0;
  tell('nboard 2');
  tell(`set depth ${depth}`);
  return {
    async bot({ view: { history } }) {
      for (const move of history.slice(known)) tell(`move ${move === 'pass' ? 'PA' : moveName(move)}`);
      known = history.length;
      return squareOf(await think('go', /^===\s*(\w+)/));
    },
    async prepare() {
      known = 0;
      tell(`set game ${writeRecord({ start: START, moves: [], end: START }, 'ggf').trim()}`);
      await ask('ping 1', /^pong/);
    },
    thinkingMs,
    close,
  };
}

/** A build's `master`, with this much time for a game. */
export function buildPeer(build: Build, clockMs: number, book = false): Peer {
  let thinkingMs = 0;
  return {
    async bot({ view, seed, budgetMs }) {
      const started = performance.now();
      const move = await build.bestMove(view.position, { seed, budgetMs, book });
      thinkingMs += performance.now() - started;
      return move ?? 'pass';
    },
    clockMs,
    thinkingMs: () => thinkingMs,
    close: () => undefined,
  };
}
