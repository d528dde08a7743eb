import widthOf from '../terminal/width.ts';
import wrapText from '../terminal/wrap.ts';

const segmenter = new Intl.Segmenter();

/** Text as the characters that a reader sees. */
export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function takeColumns(characters: readonly string[], columns: number): string[] {
  let used = 0;
  return characters.filter((character) => (used += widthOf(character)) <= columns);
}

/** Text cut to a width, with an ellipsis in place of its end. */
export function shorten(text: string, columns: number): string {
  return widthOf(text) <= columns ? text : `${takeColumns(graphemes(text), columns - 1).join('')}…`;
}

/** Text cut to a width, with an ellipsis in place of its start. */
export function tail(text: string, columns: number): string {
  const recent = text.slice(-8 * columns);
  if (widthOf(recent) <= columns) return recent;
  const kept = takeColumns(graphemes(recent).reverse(), columns - 1);
  return `…${kept.reverse().join('')}`;
}

/** Text cut or padded to exactly a width. */
export function fit(text: string, columns: number): string {
  const short = shorten(text, columns);
  return short + ' '.repeat(Math.max(0, columns - widthOf(short)));
}

/** Text at the right of a width, which it may overflow. */
export function fitRight(text: string, columns: number): string {
  return ' '.repeat(Math.max(0, columns - widthOf(text))) + text;
}

/** The width of a column that holds these texts. */
export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => widthOf(text)));
}

/** Text broken into lines. */
export function wrap(text: string, columns: number): string[] {
  return wrapText(text, columns, { hard: true }).split('\n');
}
