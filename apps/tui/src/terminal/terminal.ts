import { EventEmitter } from 'node:events';
import { Writable } from 'node:stream';
import { detectCapabilities, type Capabilities } from './capabilities.ts';
import { Decoder, type InputEvent } from './decoder.ts';
import { Display } from './display.ts';

/** The window's size and what it can show. */
export interface WindowState extends Capabilities {
  readonly columns: number;
  readonly rows: number;
}

// The alternate screen, a hidden cursor, no wrapping at the edge, and marked pastes.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// The screen is erased first, so that no fleet stays behind on a terminal with no alternate screen.
const LEAVE = '\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';
const SAVE_TITLE = '\x1b[22;2t';
// A terminal that cannot save its title is left with none, rather than with a stale one.
const RESTORE_TITLE = '\x1b]2;\x1b\\\x1b[23;2t';
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';
/** How long to wait for the rest of something. Over a slow link, any of them may arrive in pieces. */
const PATIENCE_MS = { escape: 40, sequence: 500, paste: 2000, answer: 5000 };
/** While the terminal's answer is due, a lone ESC may be its first byte, and waits this much longer. */
const SPLIT_ANSWER_MS = 300;
/** Some terminals never answer. */
const ANSWER_DUE_MS = 10_000;

/** Old consoles print a command for the window rather than obey it. */
function isOldConsole(): boolean {
  return /^(linux|vt\d|cons)/.test(process.env.TERM ?? '');
}

function windowSize(): Pick<WindowState, 'columns' | 'rows'> {
  // A serial line, or a pseudo-terminal that nobody has sized, reports zero.
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/** The process's terminal: its modes, its size and its input. `lost` tells that it has gone away. */
export class Terminal extends EventEmitter<{ input: [InputEvent]; change: []; lost: [] }> {
  readonly display: Display = new Display(this);
  readonly #decoder = new Decoder();
  #state: WindowState = { ...detectCapabilities(process.env, process.platform), ...windowSize() };
  #taken = false;
  #closed = false;
  #mouse = false;
  #title: string | undefined;
  #shownTitle: string | undefined;
  #patience: NodeJS.Timeout | undefined;
  #answerDueUntil = 0;

  get columns(): number {
    return this.#state.columns;
  }

  get rows(): number {
    return this.#state.rows;
  }

  readonly snapshot = (): WindowState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.on('change', listener);
    return () => void this.off('change', listener);
  };

  /** Takes the terminal over, and starts to listen. */
  open(): void {
    // Every component that asks for the window's size is a listener.
    this.setMaxListeners(0);
    process.stdin.setEncoding('utf8').on('data', this.#read).on('end', this.#lose).on('error', this.#lose);
    process.stdout.on('resize', this.#resize).on('error', this.#lose);
    this.take();
    if (isOldConsole()) return;
    this.write(ASK_BACKGROUND);
    this.#answerDueUntil = performance.now() + ANSWER_DUE_MS;
  }

  /** Gives the terminal back for good. */
  close(): void {
    this.release();
    this.#closed = true;
    clearTimeout(this.#patience);
    this.#patience = undefined;
    process.stdin.off('data', this.#read).pause();
    process.stdout.off('resize', this.#resize);
  }

  /** Switches to the full screen, at the start or after a shell has had the terminal. */
  take(): void {
    if (this.#closed) return;
    // Node does nothing if it believes that raw mode is on already, though a shell may have switched it off.
    process.stdin.setRawMode(false).setRawMode(true);
    process.stdout.write((this.#taken ? '' : ENTER) + (this.#mouse ? MOUSE_ON : ''));
    this.#taken = true;
    this.#showTitle(this.#title);
    this.display.redraw();
  }

  /** Leaves the terminal as it was found. */
  readonly release = (): void => {
    if (!this.#taken) return;
    this.#showTitle(undefined);
    this.write(MOUSE_OFF + LEAVE);
    this.#taken = false;
    if (!process.stdin.destroyed) process.stdin.setRawMode(false);
  };

  /** Sends output, unless the shell has the terminal. */
  write(text: string): void {
    if (this.#taken && process.stdout.writable) process.stdout.write(text);
  }

  /** While the mouse is reported to us, the terminal does not select text with it. */
  reportMouse(wanted: boolean): void {
    if (wanted !== this.#mouse) this.write(wanted ? MOUSE_ON : MOUSE_OFF);
    this.#mouse = wanted;
  }

  /** Names the window while we have the terminal, or with no title gives it back its own. */
  setTitle(title: string | undefined): void {
    this.#title = title;
    this.#showTitle(title);
  }

  /** A stream for Ink to write whole frames to. */
  frames(): NodeJS.WriteStream {
    const stream = new Writable({
      decodeStrings: false,
      write: (frame: string, _encoding, done) => {
        if (frame !== '') this.display.setText(frame);
        done();
      },
    });
    // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- Ink uses only `write` and `columns`.
    return Object.defineProperty(stream, 'columns', { get: () => this.columns }) as NodeJS.WriteStream;
  }

  #showTitle(title: string | undefined): void {
    if (!this.#taken || title === this.#shownTitle || isOldConsole()) return;
    if (this.#shownTitle === undefined) this.write(SAVE_TITLE);
    this.write(title === undefined ? RESTORE_TITLE : `\x1b]2;${title}\x1b\\`);
    this.#shownTitle = title;
  }

  #update(change: Partial<WindowState>): void {
    this.#state = { ...this.#state, ...change };
    this.emit('change');
  }

  #deliver(events: readonly InputEvent[]): void {
    for (const event of events) {
      if (event.type === 'scheme') {
        this.#answerDueUntil = 0;
        if (event.scheme !== this.#state.scheme) this.#update({ scheme: event.scheme });
      } else if (this.#taken) this.emit('input', event);
    }
  }

  readonly #read = (text: string): void => {
    clearTimeout(this.#patience);
    const events = this.#decoder.feed(text);
    const { waitingFor } = this.#decoder;
    this.#patience = undefined;
    const mayBeAnswer = waitingFor === 'escape' && performance.now() < this.#answerDueUntil;
    if (waitingFor) this.#wait(PATIENCE_MS[waitingFor], mayBeAnswer ? this.#waitForAnswer : this.#giveUp);
    this.#deliver(events);
  };

  /** Does something later, unless more input comes first. */
  #wait(ms: number, then: () => void): void {
    // Timers run before reads, so on a busy machine the rest may have arrived and not yet been seen.
    const timer = setTimeout(() => setImmediate(() => timer === this.#patience && then()), ms);
    this.#patience = timer;
  }

  readonly #waitForAnswer = (): void => {
    this.#decoder.waitOnlyForSequence();
    this.#wait(SPLIT_ANSWER_MS, this.#giveUp);
  };

  readonly #giveUp = (): void => this.#deliver(this.#decoder.giveUp());

  readonly #resize = (): void => {
    this.#update(windowSize());
    this.display.redraw();
  };

  readonly #lose = (): void => void this.emit('lost');
}
