// eslint-disable-next-line no-control-regex -- colour codes, padding and the end-of-file mark of DOS are the target
const DEBRIS = /\x1b\[[\d;]{0,20}m|[\0\x1a\ufeff]+/g;

/** Text with one kind of line end, and without what terminals and joined files leave in it. */
export function tidy(text: string): string {
  return text.replace(DEBRIS, '').replace(/\r{1,2}\n|[\r\f\x85\u2028\u2029]/g, '\n');
}

/** Moves or a board in ASCII, where they were written in full-width or typographic characters. */
export function plain(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-');
}

/** Whether text has two squares in a row, or a board, and so is more than a title. */
export function hasMoves(text: string): boolean {
  return /[a-h][1-8]\W{0,3}[a-h][1-8]|[-.*xo]{32}/i.test(plain(text));
}

/** Text without its case and accents, for comparing. */
export function fold(text: string): string {
  return (/[^ -~]/.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '') : text).toLowerCase();
}

/** A line of text, and its number. */
export interface NumberedLine {
  readonly text: string;
  readonly line: number;
}

/** Each line of some text, with its number. It never holds them all. */
export function* linesOf(text: string, firstLine = 1): Generator<NumberedLine> {
  for (let at = 0, line = firstLine; at < text.length; line++) {
    const found = text.indexOf('\n', at);
    const end = found < 0 ? text.length : found;
    yield { text: text.slice(at, end), line };
    at = end + 1;
  }
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The next match of a global or sticky pattern, from an offset. */
export function matchFrom(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
