import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { printable } from '@parlour/engine/internal';
import { readLines } from '../io/lines.ts';

const GRACE_MS = 500;
const LONGEST_COMPLAINT = 200;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

/** Resolves with the promise's value, or with nothing once the time is up. */
async function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, ms, undefined)));
  return Promise.race([promise, timeUp]).finally(() => clearTimeout(timer));
}

/** One run of an outside program. After any failure it is dead, and another must be started. */
export class Connection {
  isAlive = true;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncGenerator<string, void>;
  /** How the engine ended, as the start of a sentence. */
  readonly #ending: Promise<string>;
  #complaint = '';

  constructor(commandLine: string) {
    // These come first, as a signal just after the program starts would otherwise leave it running.
    process.on('exit', this.#kill);
    for (const signal of STOP_SIGNALS) process.prependListener(signal, this.#onSignal);
    // In a process group of its own, so that all that its shell starts can be ended with it.
    const child = spawn(commandLine, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    this.#child = child;
    this.#lines = readLines(child.stdout.setEncoding('utf8'));
    this.#ending = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(`It could not be run (${message})`));
      child.on('close', (code, signal) =>
        resolve(signal ? `It was ended by ${signal}` : `It exited with status ${code ?? 0}`),
      );
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#complaint = (this.#complaint + text).slice(-LONGEST_COMPLAINT);
    });
    // Writing to an engine that has gone fails, but the missing reply says more.
    child.stdin.on('error', () => undefined);
  }

  /** Sends a command that has no reply. */
  tell(command: string): void {
    this.#child.stdin.write(`${command}\n`);
  }

  /** Sends a command, and gives the first line that looks like its reply. It rejects if the engine ends or stays silent. */
  async ask(command: string, pattern: RegExp, timeoutMs: number, name = command): Promise<RegExpExecArray> {
    this.tell(command);
    const reply = await within(timeoutMs, this.#nextReply(pattern));
    if (reply && reply !== 'ended') return reply;

    const ending = reply ? ((await within(GRACE_MS, this.#ending)) ?? 'It closed its output') : undefined;
    this.#kill();
    if (!ending) throw new Error(`It did not answer "${name}" within ${Math.round(timeoutMs / 1000)} s.`);
    const lastWords = printable(this.#complaint.trim().split('\n').at(-1) ?? '');
    throw new Error(`${ending} at "${name}"${lastWords && `, saying "${lastWords}"`}.`);
  }

  /** Asks the engine to quit, and ends it if it will not. */
  async close(lastWords = 'quit\n'): Promise<void> {
    if (!this.isAlive) return;
    this.#child.stdin.end(lastWords);
    await within(GRACE_MS, this.#ending);
    this.#kill();
  }

  /** Skips banners, boards, notes of progress and blank lines. */
  async #nextReply(pattern: RegExp): Promise<RegExpExecArray | 'ended'> {
    for (;;) {
      const line = await this.#lines.next().catch(() => undefined);
      if (!line || line.done) return 'ended';
      const reply = pattern.exec(line.value);
      if (reply) return reply;
    }
  }

  /** A signal ends this process with no `exit` event, and does not reach the program's own group. */
  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.#kill();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };

  readonly #kill = (): void => {
    const { pid, stdin, stdout, stderr } = this.#child;
    if (!this.isAlive || pid === undefined) return;
    this.isAlive = false;
    process.off('exit', this.#kill);
    for (const signal of STOP_SIGNALS) process.off(signal, this.#onSignal);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    try {
      if (IS_WINDOWS) spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
}
