import xterm, { type IBufferCell, type Terminal } from '@xterm/headless';
import { spawn, type IPty, type IPtyForkOptions } from 'node-pty';

/** What a keyboard sends for the keys that are not characters. */
export const KEYS = {
  ...{ up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', home: '\x1b[H', end: '\x1b[F' },
  ...{
    enter: '\r',
    escape: '\x1b',
    tab: '\t',
    backspace: '\x7f',
    ctrlC: '\x03',
    ctrlU: '\x15',
    ctrlZ: '\x1a',
  },
} as const;

export interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly cwd?: string;
  /** Laid over a plain true-colour, UTF-8 environment. A variable that is `undefined` is left out. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

const PATIENCE_MS = 60_000;

/** The program's side of a terminal. */
export interface Program extends Pick<IPty, 'pid' | 'write' | 'resize' | 'kill'> {
  onData(listener: (data: string) => void): void;
  onExit(listener: (exit: { readonly exitCode: number; readonly signal?: number }) => void): void;
}

/** A program, seen through a terminal emulator. Tests, benchmarks and pictures use it. */
export class EmulatedTerminal {
  readonly emulator: Terminal;
  readonly process: Program;
  /** Resolves once the program has ended and all its output is on the screen. */
  readonly exited: Promise<{ readonly exitCode: number; readonly signal?: number }>;
  /** Every byte that the program has written. */
  output = '';
  readonly #watchers = new Set<() => void>();
  #ended = false;

  constructor(
    start: (setting: IPtyForkOptions) => Program,
    { columns = 80, rows = 24, cwd, env }: TerminalOptions = {},
  ) {
    const all = {
      PATH: process.env.PATH,
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
      LANG: 'C.UTF-8',
      ...env,
    };
    const defined = Object.entries<string | undefined>(all).filter(([, value]) => value !== undefined);
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.process = start({ cols: columns, rows, cwd, env: Object.fromEntries(defined) });
    this.process.onData((data) => {
      this.output += data;
      this.emulator.write(data, this.#notify);
    });
    this.exited = new Promise((resolve) => {
      this.process.onExit((exit) => {
        this.emulator.write('', () => {
          this.#ended = true;
          this.#notify();
          resolve(exit);
        });
      });
    });
  }

  /** The rows in view. */
  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, y) =>
        active
          .getLine(active.baseY + y)
          ?.translateToString(false, 0, this.emulator.cols)
          .trimEnd() ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  cell(x: number, y: number): IBufferCell {
    const { active } = this.emulator.buffer;
    return active.getLine(active.baseY + y)?.getCell(x) ?? active.getNullCell();
  }

  /** The cell where some text begins. */
  find(text: string): { readonly x: number; readonly y: number } {
    const y = this.lines.findIndex((line) => line.includes(text));
    const line = this.emulator.buffer.active.getLine(this.emulator.buffer.active.baseY + y);
    for (let x = 0; line && x < line.length; x++) {
      if (line.getCell(x)?.getWidth() !== 0 && line.translateToString(false, x).startsWith(text))
        return { x, y };
    }
    throw new Error(`"${text}" is not on the screen:\n${this.text}`);
  }

  type(keys: string): void {
    this.process.write(keys);
  }

  paste(text: string): void {
    this.type(`\x1b[200~${text}\x1b[201~`);
  }

  click({ x, y }: { readonly x: number; readonly y: number }, button: 'left' | 'right' = 'left'): void {
    const report = `\x1b[<${button === 'left' ? 0 : 2};${x + 1};${y + 1}`;
    this.type(`${report}M${report}m`);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  /** Waits until the screen shows some text, or a condition holds, between two frames. */
  until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const holds = (): boolean =>
      typeof wanted === 'function'
        ? wanted()
        : typeof wanted === 'string'
          ? this.text.includes(wanted)
          : wanted.test(this.text);
    return new Promise((resolve, reject) => {
      const finish = (met: boolean): void => {
        clearTimeout(timer);
        this.#watchers.delete(check);
        if (met) resolve();
        else reject(new Error(`The screen never showed ${String(wanted)}:\n${this.text}`));
      };
      const check = (): void => {
        if (!this.emulator.modes.synchronizedOutputMode && holds()) finish(true);
        else if (this.#ended) finish(false);
      };
      const timer = setTimeout(() => finish(false), PATIENCE_MS);
      this.#watchers.add(check);
      check();
    });
  }

  /** Types, and waits for what that should bring. */
  press(keys: string, wanted: Parameters<EmulatedTerminal['until']>[0]): Promise<void> {
    this.type(keys);
    return this.until(wanted);
  }

  /** Ends the program, if it is still running. */
  async close(): Promise<void> {
    if (!this.#ended) this.process.kill('SIGKILL');
    await this.exited;
  }

  readonly #notify = (): void => {
    for (const watcher of [...this.#watchers]) watcher();
  };
}

/** A program in a process and a pseudo-terminal of its own. */
export class PseudoTerminal extends EmulatedTerminal {
  constructor(file: string, args: readonly string[], options?: TerminalOptions) {
    super((setting) => spawn(file, [...args], setting), options);
  }
}
