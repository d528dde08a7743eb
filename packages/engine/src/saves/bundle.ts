import * as v from 'valibot';
import { currentLocale } from '../core/message.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import { checkHeader, parseJson, SAVE_VERSION, type Save, type SaveRefusal } from './format.ts';

/** The longest export that is read, in characters. It holds 200,000 games of Othello. */
const MAX_EXPORT_LENGTH = 250_000_000;
/** The largest export file that is worth reading. UTF-16, as some Windows tools save it, takes two bytes a character. */
export const MAX_EXPORT_BYTES: number = 2 * MAX_EXPORT_LENGTH;
const MAX_GAMES = 200_000;
const MAX_NESTING = 16;

const contents = v.looseObject({ saves: v.array(v.unknown()) });
const loneSave = v.object({ format: v.literal('parlour-save') });

/** Saves in one JSON file, one to a line: as many, from the first, as an import takes. `others` are further lists, by name. */
export function formatBundle(
  saves: readonly Save[],
  others: Readonly<Record<string, readonly unknown[]>>,
): { readonly text: string; readonly count: number } {
  const fields = Object.entries(others).map(([name, items]) =>
    items.length > 0 ? `,\n${JSON.stringify(name)}:${JSON.stringify(items)}` : '',
  );
  const wrap = (lines: readonly string[]): string =>
    `{"format":"parlour-export","version":${SAVE_VERSION},"saves":[${lines.join(',')}\n]${fields.join('')}}\n`;
  const lines: string[] = [];
  let room = MAX_EXPORT_LENGTH - wrap([]).length;
  for (const save of saves.slice(0, MAX_GAMES)) {
    const line = `\n${JSON.stringify(save)}`;
    room -= line.length + 1;
    if (room < 0) break;
    lines.push(line);
  }
  return { text: wrap(lines), count: lines.length };
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length && depth <= MAX_NESTING; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > MAX_NESTING;
}

/** The items of an export, each still to be checked. A single save is taken as an export of one. */
export function parseBundle(
  text: string,
): Result<{ readonly saves: readonly unknown[]; readonly [list: string]: unknown }, SaveRefusal> {
  if (text.length <= MAX_EXPORT_LENGTH && /^\s*[[{]/.test(text) && isTooDeep(text)) {
    return refuse('too-large', 'It is nested deeper than the limit of {limit} levels.', {
      limit: MAX_NESTING,
    });
  }
  const data = parseJson(text, MAX_EXPORT_LENGTH);
  if (!data.ok) return data;
  if (v.is(loneSave, data.value)) return ok({ saves: [data.value] });
  const known = checkHeader(data.value, 'parlour-export');
  if (!known.ok) return known;
  if (!v.is(contents, data.value)) return refuse('damaged', 'It has no list of saves.');
  return data.value.saves.length <= MAX_GAMES
    ? ok(data.value)
    : refuse('too-large', 'It holds more than the limit of {limit} games.', {
        limit: MAX_GAMES.toLocaleString(currentLocale()),
      });
}
