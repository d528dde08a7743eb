import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** As much of a browser as the check needs. Playwright drives only its own builds of Firefox and WebKit. */
export interface Driver {
  readonly version: string;
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, which must be text. */
  evaluate(expression: string): Promise<string>;
  /** Performs WebDriver's input actions. */
  act(actions: readonly object[]): Promise<void>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

/** Takes something to be done at the end, however the check goes. The last to be given is done first. */
export type Defer = (cleanUp: () => unknown) => void;

const PATIENCE_MS = 120_000;

/** Asks until there is an answer. A question that fails, as one may while a page loads, is asked again. */
export async function until<Value>(wanted: string, ask: () => Promise<Value | undefined>): Promise<Value> {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    try {
      const value = await ask();
      if (value !== undefined) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(50);
  }
  throw new Error(`It waited in vain for ${wanted}.`, { cause });
}

/** The first of some programs that is on the PATH. */
export function findProgram(names: readonly string[], debianPackage: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error(`${names.join(' or ')} is not on the PATH. On Debian, install ${debianPackage}.`);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a program that lasts as long as the check. */
export function start(
  defer: Defer,
  program: string,
  words: readonly string[],
  env: NodeJS.ProcessEnv = {},
): ChildProcess {
  const child = spawn(program, words, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  child.stdout.resume();
  const ended = once(child, 'exit');
  defer(() => {
    child.kill();
    return ended;
  });
  return child;
}
