import type { Scheme } from './capabilities.ts';

/** Something that the terminal sent. A key is a character, or a name such as `enter`, `ctrl+c` or `alt+b`. */
export type InputEvent =
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'click'; readonly button: 'left' | 'right'; readonly x: number; readonly y: number }
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'paste-too-long' }
  | { readonly type: 'scheme'; readonly scheme: Scheme };

/** The longest paste that is taken, in characters. */
export const MAX_PASTE_LENGTH = 16_000_000;

const ESC = '\x1b';
const BELL = '\x07';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
// Nobody types this much between two reads, so it is a paste from a terminal that does not mark them.
const UNMARKED_PASTE = /^\P{Cc}{24,}/u;
// What may follow ESC: an old mouse report, a function key of the Linux console, a control sequence, a keypad key,
// or an answer to a query.
const SEQUENCE = new RegExp(
  `^(?:\\[M[^]{3}|\\[\\[[A-E]|\\[(?![M[])[0-?]*[ -/]*[@-~]|O[A-Z]|\\]\\d[ -~]*(?:${BELL}|${ESC}\\\\))`,
);
const UNFINISHED_SEQUENCE = new RegExp(
  `^(?:\\[M[^]{0,2}|\\[\\[|\\[[0-?]*[ -/]*|O|\\](?:\\d[ -~]*${ESC}?)?)?$`,
);
const ANSWER = /^\]\d[ -~]*/;
// What is left of the answer about the background, if its ESC came so long before that it passed for a key.
const HEADLESS_ANSWER = /^\]11;/;
/** The modifiers that change what an arrow does, by their number in a sequence. Option may be sent as Meta. */
const MODIFIERS: Readonly<Record<string, string>> = { 3: 'alt+', 5: 'ctrl+', 9: 'alt+' };
const ESCAPE: InputEvent = { type: 'key', key: 'escape' };

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift+tab',
  P: 'f1',
  M: 'enter',
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page-up',
  6: 'page-down',
  7: 'home',
  8: 'end',
  11: 'f1',
};

function keyOf(character: string): string {
  const code = character.charCodeAt(0);
  return CONTROL_KEYS[character] ?? (code < 32 ? `ctrl+${String.fromCharCode(code + 96)}` : character);
}

function mouseEvent(code = 0, column = 0, row = 0): InputEvent | undefined {
  const withoutModifiers = code & ~28;
  if (withoutModifiers === 64) return { type: 'key', key: 'wheel-up' };
  if (withoutModifiers === 65) return { type: 'key', key: 'wheel-down' };
  if (withoutModifiers !== 0 && withoutModifiers !== 2) return undefined;
  return { type: 'click', button: withoutModifiers === 0 ? 'left' : 'right', x: column - 1, y: row - 1 };
}

function schemeEvent(answer: string): InputEvent | undefined {
  const channels = /^\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(answer)?.slice(1);
  if (!channels) return undefined;
  const [red = 0, green = 0, blue = 0] = channels.map((hex) => parseInt(hex, 16));
  return { type: 'scheme', scheme: 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? 'light' : 'dark' };
}

function sequenceEvent(sequence: string): InputEvent | undefined {
  if (sequence.startsWith(']')) return schemeEvent(sequence);
  if (sequence.startsWith('[M')) return mouseEvent(...[2, 3, 4].map((at) => sequence.charCodeAt(at) - 32));
  if (sequence.startsWith('[<'))
    return sequence.endsWith('M') ? mouseEvent(...sequence.slice(2, -1).split(';').map(Number)) : undefined;
  if (sequence.startsWith('[[')) return sequence === '[[A' ? { type: 'key', key: 'f1' } : undefined;
  const key = SEQUENCE_KEYS[sequence.endsWith('~') ? parseInt(sequence.slice(1)) : sequence.slice(-1)];
  const modifier = MODIFIERS[/^\[1;(\d)[CD]$/.exec(sequence)?.[1] ?? ''] ?? '';
  return key === undefined ? undefined : { type: 'key', key: modifier + key };
}

/** Turns what a terminal sends into events, however it is split or joined between reads. */
export class Decoder {
  #unread = '';
  /** The text of a paste that has begun. It stops growing once it is too long. */
  #paste: string | undefined;

  /** A lone ESC has waited too long to be Alt, so it is Escape unless the rest of an answer follows. */
  #isStale = false;

  /** Whether the input so far ends in the middle of something. An `escape` may yet turn out to be a whole key. */
  get waitingFor(): 'paste' | 'answer' | 'sequence' | 'escape' | undefined {
    if (this.#paste !== undefined) return 'paste';
    if (this.#unread === '') return undefined;
    if (this.#unread.replaceAll(ESC, '') === '') return 'escape';
    return this.#unread.includes(']') ? 'answer' : 'sequence';
  }

  /** Goes on waiting with a lone ESC, but only for the rest of a sequence. Any other key makes it Escape. */
  waitOnlyForSequence(): void {
    this.#isStale = true;
  }

  feed(text: string): InputEvent[] {
    const events = this.#isStale && !/^[[\]]/.test(text) ? this.giveUp() : [];
    this.#isStale = false;
    if (this.waitingFor === undefined && HEADLESS_ANSWER.test(text)) this.#unread = ESC;
    this.#unread += text;
    for (let before = Infinity; this.#unread !== '' && this.#unread.length < before;) {
      before = this.#unread.length;
      const event = this.#paste === undefined ? this.#readKey() : this.#readPaste(this.#paste);
      if (event) events.push(event);
    }
    return events;
  }

  /** Stops waiting for the rest. A lone ESC was the Escape key after all. */
  giveUp(): InputEvent[] {
    if (this.#paste !== undefined) return this.feed(PASTE_END);
    const isEscape = this.waitingFor === 'escape';
    const unread = this.#take(Infinity);
    this.#isStale = false;
    return isEscape ? Array.from(unread, () => ESCAPE) : [];
  }

  #take(length: number): string {
    const taken = this.#unread.slice(0, length);
    this.#unread = this.#unread.slice(taken.length);
    return taken;
  }

  #readKey(): InputEvent | undefined {
    if (this.#unread.startsWith(ESC)) return this.#readEscape();
    const [pasted] = UNMARKED_PASTE.exec(this.#unread) ?? [];
    if (pasted) return { type: 'paste', text: this.#take(pasted.length) };
    const [character = ''] = this.#unread;
    this.#take(this.#unread.startsWith('\r\n') ? 2 : character.length);
    return { type: 'key', key: keyOf(character) };
  }

  #readEscape(): InputEvent | undefined {
    const rest = this.#unread.slice(1);
    if (rest.startsWith(ESC)) return this.#readDoubleEscape(rest.slice(1));
    const [sequence] = SEQUENCE.exec(rest) ?? [];
    if (sequence === undefined) return UNFINISHED_SEQUENCE.test(rest) ? undefined : this.#readAlt(rest);
    if (this.#take(1 + sequence.length) !== PASTE_START) return sequenceEvent(sequence);
    this.#paste = '';
    return undefined;
  }

  /** Some terminals send Alt with an arrow as ESC before the arrow's own sequence. */
  #readDoubleEscape(rest: string): InputEvent | undefined {
    if (/^[[O]?$/.test(rest)) return undefined;
    this.#take(1);
    if (!/^[[O][A-D]/.test(rest)) return ESCAPE;
    const arrow = this.#readEscape();
    return arrow?.type === 'key' ? { type: 'key', key: `alt+${arrow.key}` } : arrow;
  }

  #readAlt(rest: string): InputEvent | undefined {
    const [character = ''] = rest;
    const key = keyOf(character);
    // An answer that broke off is dropped. Enter, Backspace and Ctrl+C mean the same with Alt as without.
    const dropped = ANSWER.exec(rest)?.[0] ?? (key === character ? undefined : '');
    this.#take(1 + (dropped ?? character).length);
    return dropped === undefined ? { type: 'key', key: `alt+${key}` } : undefined;
  }

  #readPaste(soFar: string): InputEvent | undefined {
    const end = this.#unread.indexOf(PASTE_END);
    // The end mark may be split between reads, so enough is held back to find it.
    const part = this.#take(end < 0 ? Math.max(0, this.#unread.length - PASTE_END.length) : end);
    const text = soFar.length > MAX_PASTE_LENGTH ? soFar : soFar + part;
    this.#paste = end < 0 ? text : undefined;
    if (end < 0) return undefined;
    this.#take(PASTE_END.length);
    return text.length > MAX_PASTE_LENGTH
      ? { type: 'paste-too-long' }
      : { type: 'paste', text: text.replace(/\r\n?/g, '\n') };
  }
}
