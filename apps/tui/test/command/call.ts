// The command without a process of its own, for what it says and stores. parlour.ts runs the built program.
import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { installGames } from '../../src/games/installed.ts';
import { GAMES } from '../../src/games/list.ts';
import * as stdio from '../../src/io/stdio.ts';
import * as workers from '../../src/io/workers.ts';
import { runCommand } from '../../src/verbs/dispatch.ts';
import { bytesOf, objectsOf, scratch } from './parlour.ts';

installGames(GAMES);
const { PATH } = process.env;

async function runAlone(args, { stdin, stdout, cwd = '.', env }) {
  const seen = { stdout: '', stderr: '' };
  const isTerminal = stdout !== undefined;
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin),
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout ?? process.stdout),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => void (seen.stderr += text)),
    vi.spyOn(stdio, 'isInteractive').mockReturnValue(isTerminal),
    vi.spyOn(stdio, 'isTerminal').mockReturnValue(isTerminal),
    vi.spyOn(stdio, 'readIn').mockImplementation(() => stdin.setEncoding('utf8')),
    vi.spyOn(stdio, 'writeOut').mockImplementation((text) => void (seen.stdout += text)),
    // Only the build has a worker.
    vi.spyOn(workers, 'usualThreads').mockReturnValue(1),
  ];
  // The screens take `fetch` away.
  const before = { env: process.env, cwd: process.cwd(), fetch };
  process.env = env;
  process.chdir(cwd);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...seen, lines: seen.stdout.trimEnd().split('\n') };
  } finally {
    Object.assign(process, { env: before.env, exitCode: undefined }).chdir(before.cwd);
    globalThis.fetch = before.fetch;
    for (const spy of spies) spy.mockRestore();
  }
}

let latest = Promise.resolve();

/** Lends this process to a command, once those before it have ended. With a `stdout`, it is at a terminal. */
export function runHere(args, setting) {
  const run = () => runAlone(args, setting);
  return (latest = latest.then(run, run));
}

/** Runs a command to its end. `input` is text, bytes or a list of lines. */
export function call(args, { input = '', home = scratch(), cwd } = {}) {
  const stdin = Readable.from([bytesOf(input)], { objectMode: false });
  return runHere(args, { stdin, cwd, env: { PATH, PARLOUR_HOME: home } });
}

export async function history(home) {
  return objectsOf(await call(['history', '--json'], { home }));
}
