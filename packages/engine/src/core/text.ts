import { currentLocale, ENGLISH } from './message.ts';

// Controls and direction overrides can drive a terminal or reorder a line; lone surrogates cannot be stored.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

/** Makes outside text safe to show on one line, in a page or a terminal. */
export function printable(text: string): string {
  return text.replace(/[\t-\r\u2028\u2029]+/g, ' ').replace(UNPRINTABLE, '');
}

/** Outside text as a message may repeat it: printable, short and in quotes. */
export function quote(text: string): string {
  const shown = printable(text.slice(0, LONGEST_QUOTE));
  return `"${shown}${text.length > LONGEST_QUOTE ? '...' : ''}"`;
}

/** A typed move with case, padding and full-width characters evened out. */
export function normaliseEntry(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
}

function listOf(words: readonly string[], type: Intl.ListFormatType, english: string): string {
  // A process takes 14 ms over its first `ListFormat`, which is a sixth of the time that plain mode takes to start.
  if (currentLocale() !== ENGLISH) return new Intl.ListFormat(currentLocale(), { type }).format(words);
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${english} ${words.at(-1) ?? ''}`;
}

/** "a, b or c". */
export function oneOf(words: readonly string[]): string {
  return listOf(words, 'disjunction', 'or');
}

/** "a, b and c". */
export function allOf(words: readonly string[]): string {
  return listOf(words, 'conjunction', 'and');
}

/** "a, b, c", without the parts that are missing or empty. */
export function commaList(parts: readonly (string | number | false | undefined)[]): string {
  const words = parts.filter((part) => part || part === 0).map(String);
  return currentLocale() === ENGLISH
    ? words.join(', ')
    : new Intl.ListFormat(currentLocale(), { style: 'narrow' }).format(words);
}

/** "62.5%", from 62.5. */
export function percentOf(percent: number): string {
  const locale = currentLocale();
  return locale === ENGLISH
    ? `${percent}%`
    : percent.toLocaleString(locale, { style: 'unit', unit: 'percent' });
}

/** The day of a time where the person is, as `2026-12-25`, for a file's name or a record. */
export function localDate(time: string | number = Date.now()): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
