import Papa from 'papaparse';
import { t } from '../../../core/message.ts';
import { MAX_GAME_LENGTH, MAX_ROW_LINES, tooLong } from './limits.ts';
import { unread, type Reading } from './record.ts';

/** What may part the cells of a table. Two spaces stand for any wider gap, as between columns that are lined up. */
export const SEPARATORS = ['\t', ';', ',', '|', '  '] as const;
export type Separator = (typeof SEPARATORS)[number];

/** One row of a table. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  /** Where it starts in the text. */
  readonly at: number;
  /** Why it could not be split into cells. */
  readonly fault?: Reading;
}

const badQuotes = (): Reading =>
  unread('unreadable', t('A cell of this row opens a quote that is not closed at its end.'));

function split(text: string, separator: Separator): Papa.ParseResult<string[]> {
  const delimiter = separator === '  ' ? '\t' : separator;
  const even = separator === '  ' ? text.trim().replace(/ {2,}/g, delimiter) : text;
  // People put a space after a comma, and then the quote would be taken as part of the cell.
  const tight = even.replace(/([\t;,|]) {1,8}"/g, (whole, mark) =>
    mark === delimiter ? `${delimiter}"` : whole,
  );
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** The rows of a table, one at a time. A quote that is never closed costs only its own line. */
export function* rowsOf(text: string, separator: Separator, firstLine: number): Generator<Row> {
  for (let at = 0, line = firstLine; at < text.length;) {
    const firstEnd = endOfLine(text, at);
    let [end, lines] = [firstEnd, 1];
    const fits = (): boolean => end - at <= MAX_GAME_LENGTH;
    let parsed = fits() ? split(text.slice(at, end), separator) : undefined;
    while (parsed?.errors[0]?.code === 'MissingQuotes' && lines < MAX_ROW_LINES && end < text.length) {
      end = endOfLine(text, end + 1);
      lines++;
      parsed = fits() ? split(text.slice(at, end), separator) : undefined;
    }
    if (parsed?.errors.length === 0)
      yield { cells: (parsed.data[0] ?? []).map((cell) => cell.trim()), line, at };
    else {
      yield {
        cells: [],
        line,
        at,
        fault: parsed || lines > 1 ? badQuotes() : unread('too-large', tooLong()),
      };
      [end, lines] = [firstEnd, 1];
    }
    at = end + 1;
    line += lines;
  }
}
