import { readLines } from '../io/lines.ts';
import { print, prompt } from '../io/output.ts';
import { isInteractive, isTerminal, readIn } from '../io/stdio.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_U = '\x15';
const CTRL_Z = '\x1a';
const BACKSPACES = ['\x7f', '\b'];

/** Does the editing that a terminal leaves undone when echo is off, or when its erase key is the other one. */
function edit(line: string): string {
  const kept: string[] = [];
  for (const key of line) {
    if (BACKSPACES.includes(key)) kept.pop();
    else if (key === CTRL_U || key === CTRL_Z) kept.length = 0;
    else kept.push(key);
  }
  return kept.join('');
}

/** Reads entries from stdin. The terminal does its own echoing and editing, so no escape code is written. */
export class Keyboard {
  #lines: AsyncGenerator<string, void> | undefined;
  #isHidden = false;

  /** Turns the echo off or on. Turn it off before inviting a secret, as people type ahead. */
  hide(isHidden: boolean): void {
    if (isHidden === this.#isHidden || !isTerminal('stdin')) return;
    this.#isHidden = isHidden;
    process.stdin.setRawMode(isHidden);
  }

  /** Asks for one entry. There is none at the end of the input. */
  async ask(question: string): Promise<string | undefined> {
    print(question);
    this.#prompt();
    this.#lines ??= readLines(this.#keys());
    const { done, value } = await this.#lines.next();
    if (isInteractive() && (this.#isHidden || done)) print('');
    return done ? undefined : edit(value).trim();
  }

  /** Lets go of stdin, so that the program can end. */
  async close(): Promise<void> {
    this.hide(false);
    await this.#lines?.return();
  }

  async *#keys(): AsyncGenerator<string, void> {
    for await (const chunk of readIn()) {
      // With its echo off, a terminal passes these keys on instead of acting on them.
      if (this.#isHidden && chunk.includes(CTRL_C)) this.#raise(process.pid, 'SIGINT');
      if (this.#isHidden && chunk.includes(CTRL_Z) && process.platform !== 'win32') this.#raise(0, 'SIGTSTP');
      const end = this.#isHidden ? chunk.indexOf(CTRL_D) : -1;
      yield chunk.slice(0, end < 0 ? undefined : end);
      if (end < 0) continue;
      // Leaving the loop closes the stream, after which the echo could not be turned back on.
      this.hide(false);
      return;
    }
  }

  /** Process 0 is this whole job, which a shell needs to stop as one. */
  #raise(target: number, signal: NodeJS.Signals): void {
    this.hide(false);
    process.kill(target, signal);
    this.hide(true);
    this.#prompt();
  }

  #prompt(): void {
    if (isInteractive()) prompt(this.#isHidden ? '(hidden) > ' : '> ');
  }
}
