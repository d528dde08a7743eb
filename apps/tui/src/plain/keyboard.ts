import { t } from '@parlour/engine';
import { readLines } from '../io/lines.ts';
import { print, prompt } from '../io/output.ts';
import { isInteractive, isTerminal, readIn } from '../io/stdio.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_U = '\x15';
const CTRL_Z = '\x1a';
const BACKSPACES = ['\x7f', '\b'];

/** What an ask gives when the game moved on before anything was typed. */
export const INTERRUPTED: unique symbol = Symbol('interrupted');

/** Does the editing that a terminal leaves undone when echo is off, or when its erase key is the other one. */
function edit(line: string): string {
  const kept: string[] = [];
  for (const key of line) {
    if (BACKSPACES.includes(key)) kept.pop();
    else if (key === CTRL_U || key === CTRL_Z) kept.length = 0;
    else kept.push(key);
  }
  // An input method types letters, digits and spaces in their full-width forms.
  return kept.join('').replace(/[\u3000\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
}

/** Reads entries from stdin. The terminal does its own echoing and editing, so no escape code is written. */
export class Keyboard {
  #lines: AsyncGenerator<string, void> | undefined;
  /** A read that an interrupted ask left running. The next ask takes it over. */
  #reading: Promise<IteratorResult<string, void>> | undefined;
  /** Whether the program must go on running while it waits for a line. */
  #staysAwake = false;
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
    const { done, value } = await this.#read();
    this.#reading = undefined;
    if (isInteractive() && (this.#isHidden || done)) print('');
    return done ? undefined : edit(value).trim();
  }

  /** Asks for one entry, but gives up as soon as something changes, such as a table whose clock has fallen. */
  async askUntil(
    question: string,
    source: { subscribe(listener: () => void): () => void },
  ): Promise<string | undefined | typeof INTERRUPTED> {
    this.#staysAwake = true;
    if (question !== '') print(question);
    this.#prompt();
    let unsubscribe = (): void => undefined;
    const changed = new Promise<typeof INTERRUPTED>(
      (resolve) => (unsubscribe = source.subscribe(() => resolve(INTERRUPTED))),
    );
    const line = await Promise.race([this.#read(), changed]).finally(unsubscribe);
    if (isInteractive() && (line === INTERRUPTED || this.#isHidden || line.done)) print('');
    if (line === INTERRUPTED) return line;
    this.#reading = undefined;
    return line.done ? undefined : edit(line.value).trim();
  }

  /** Lets go of stdin, so that the program can end. */
  async close(): Promise<void> {
    this.hide(false);
    if (this.#reading) {
      this.#reading.catch(() => undefined);
      process.stdin.destroy();
    } else await this.#lines?.return();
  }

  #read(): Promise<IteratorResult<string, void>> {
    this.#lines ??= readLines(this.#keys());
    return (this.#reading ??= this.#lines.next());
  }

  async *#keys(): AsyncGenerator<string, void> {
    for await (const chunk of readIn(() => this.#staysAwake)) {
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
    if (isInteractive()) prompt(this.#isHidden ? `${t('(hidden)')} > ` : '> ');
  }
}
