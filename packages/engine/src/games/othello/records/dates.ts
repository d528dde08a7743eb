const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const UNIX_TIME = /^(\d{9,10})(?:\.\d+|\d{3})?$/;
/** A spreadsheet's count of days, from 1982 to 2064. */
const SERIAL = /^[3-5]\d{4}(?:[.,]\d+)?$/;
// What may follow a date: a time of day and its zone.
const TIME = /(?:[T_ ]|, | at )\d\d?:\d\d.*/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;

function join(year: number, month?: number, day?: number): string | undefined {
  const date = new Date(Date.UTC(year, (month ?? 1) - 1, day ?? 1));
  const exists = date.getUTCMonth() === (month ?? 1) - 1 && date.getUTCFullYear() === year && year > 999;
  return exists
    ? date.toISOString().slice(0, day !== undefined ? 10 : month !== undefined ? 7 : 4)
    : undefined;
}

function fromWords(text: string): string | undefined {
  const [word = '', another] = text.replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/gi, '').match(/\p{L}+/gu) ?? [];
  const month = 1 + MONTHS.findIndex((name) => word.length > 2 && name.startsWith(word.toLowerCase()));
  const numbers = (text.match(/\d+/g) ?? []).map(Number).sort((a, b) => b - a);
  if (month === 0 || another !== undefined || numbers.length > 2) return undefined;
  return join(numbers[0] ?? 0, month, numbers[1]);
}

/**
 * A date as `2003-12-15`, or as `2003-12` or `2003` if no more is known. It gives nothing for text that is no date,
 * or that could be two, as `01/02/2024` could.
 */
export function isoDate(written: string): string | undefined {
  // Archives hold little else, and are large.
  if (/^[1-9]\d{3}$/.test(written)) return written;
  const seconds = UNIX_TIME.exec(written)?.[1];
  if (seconds) return new Date(Number(seconds) * 1000).toISOString().slice(0, 10);
  if (SERIAL.test(written))
    return new Date(Date.UTC(1899, 11, 30 + parseInt(written))).toISOString().slice(0, 10);
  // Unix's own form has the year after the time.
  const text = written
    .normalize('NFKC')
    .replace(WEEKDAY, '')
    .replace(TIME, (time) => / \d{4}$/.exec(time)?.[0] ?? '');

  const yearFirst =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ??
    /^(\d{4})\u5e74?(?:[-./\u5e74](\d\d?)\u6708?(?:[-./\u6708](\d\d?)\u65e5?)?)?$/.exec(
      withoutUnknowns(text),
    );
  if (yearFirst) {
    const [, year, month, day] = yearFirst;
    return join(Number(year), month ? Number(month) : undefined, day ? Number(day) : undefined);
  }
  const yearLast = /^(\d\d?)([-./]) ?(\d\d?)\2 ?(\d{4})$/.exec(text);
  if (!yearLast) return fromWords(text);
  const [first = 0, , second = 0, year = 0] = yearLast.slice(1).map(Number);
  if (second > 12) return join(year, first, second);
  // Those who write dates with full stops put the day first.
  return first > 12 || first === second || yearLast[2] === '.' ? join(year, second, first) : undefined;
}

/** PGN's `2024.??.??` says only `2024`. */
function withoutUnknowns(date: string): string {
  return date.replace(/^(\d{4}(?:\.\d\d)?)(?:\.\?\?){1,2}$/, '$1');
}

/** A date as people and SGF write it. One that cannot be understood stays as it was written. */
export function readableDate(written: string | undefined): string | undefined {
  return written && (isoDate(written) ?? written);
}

/** A date as PGN writes it. One that cannot be understood stays as it was written. */
export function pgnDate(written: string): string {
  // Files of Othello give a year alone as just that.
  const parts = /^\d{4}$/.test(written) ? undefined : isoDate(written)?.split('-');
  return parts ? [...parts, '??', '??'].slice(0, 3).join('.') : written;
}
