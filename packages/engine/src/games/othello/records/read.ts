import { t } from '../../../core/message.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import { commaList, quote } from '../../../core/text.ts';
import { decodeRecords } from './charset.ts';
import { MAX_GAMES, MAX_RECORDS_SIZE } from './limits.ts';
import { readText } from './read-text.ts';
import { unread, withinLimits, type PlacedReading, type RecordEntry } from './record.ts';
import { tidy } from './text.ts';
import { readWthor, readWthorNames, wthorKind, type WthorNames } from './wthor.ts';

/** One of several files that are opened together. The name is only for messages. */
export interface RecordFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Pasted text, the bytes of a file, or several files, such as WTHOR databases with their name files. */
export type RecordInput = string | Uint8Array | readonly RecordFile[];

/** The codes with which input is refused as a whole. */
export type RecordsRefusal = 'empty' | 'too-large' | 'unsupported' | 'no-game';

type Opened = Result<Iterable<PlacedReading>, RecordsRefusal>;

const PACKED = /^(?:PK\p{Cc}{2}|\p{Cc}\u2039|7z\xbc|Rar!|BZh\d|\xfd7zXZ)/u;

/** Refuses a size past the limit, so that an app can do so before it loads a file. */
export function checkRecordsSize(size: number): Result<number, 'too-large'> {
  return size <= MAX_RECORDS_SIZE
    ? ok(size)
    : refuse('too-large', 'This is more than the {limit} MiB that can be read at once.', {
        limit: MAX_RECORDS_SIZE / 2 ** 20,
      });
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 2000);
  const controls = tidy(sample).match(/(?![\t-\r])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 + sample.length / 50;
}

function* chain<Item>(first: Item, rest: Iterable<Item>): Generator<Item> {
  yield first;
  yield* rest;
}

function openText(text: string): Opened {
  if (PACKED.test(text)) return refuse('unsupported', 'This is a compressed archive: unpack it first.');
  if (looksBinary(text)) return refuse('unsupported', 'This is neither text nor a WTHOR database.');
  const visible = /\S.*/.exec(text)?.[0];
  if (visible === undefined)
    return refuse(
      'empty',
      'There is nothing to read. Give a transcript such as f5d6c3, a position, a table, GGF, PGN, SGF or WTHOR.',
    );
  const found = readText(text);
  const first = found.next();
  return first.done
    ? refuse(
        'no-game',
        'No game was found in {text}. Give a transcript such as f5d6c3, a position, a table, GGF, PGN, SGF or WTHOR.',
        { text: quote(visible) },
      )
    : ok(chain(first.value, found));
}

function openBytes(bytes: Uint8Array, names: WthorNames): Opened {
  if (wthorKind(bytes) === 'names') {
    return refuse('no-game', 'This WTHOR file holds only names. Open it together with a .wtb file of games.');
  }
  return readWthor(bytes, names) ?? openText(decodeRecords(bytes));
}

/** A file of games, and the name files that came straight after it. */
interface GamesFile extends RecordFile {
  readonly names: WthorNames;
}

function* openEach(
  files: readonly GamesFile[],
  shared: WthorNames,
): Generator<PlacedReading & { file: string }> {
  for (const { name, bytes, names } of files) {
    const opened = openBytes(bytes, { ...shared, ...names });
    if (!opened.ok) yield { reading: unread('unreadable', opened.error.message), file: name };
    else for (const found of opened.value) yield { ...found, file: name };
  }
}

function openFiles(files: readonly RecordFile[]): Opened {
  const shared: WthorNames = {};
  const games: GamesFile[] = [];
  for (const file of files) {
    const names = readWthorNames(file.bytes);
    if (!names) games.push({ ...file, names: {} });
    Object.assign(shared, names);
    Object.assign(games.at(-1)?.names ?? {}, names);
  }
  if (games.length > 1) return ok(openEach(games, shared));
  return openBytes((games[0] ?? files[0])?.bytes ?? new Uint8Array(), shared);
}

function toEntry({ reading, line, file }: PlacedReading & { file?: string }, number: number): RecordEntry {
  if (reading.ok) return { number, ...reading };
  const place = [
    file === undefined ? '' : quote(file),
    line === undefined ? '' : t('line {line}', { line }),
  ].filter(Boolean);
  const { code, move, cause } = reading;
  const game =
    place.length > 0
      ? t('Game {number} ({place})', { number, place: commaList(place) })
      : t('Game {number}', { number });
  if (move === undefined)
    return { number, problem: cause, ...refuse(code, '{game}: {cause}', { game, cause }) };
  const problem = t('Move {move}: {cause}', { move, cause });
  return { number, problem, ...refuse(code, '{game}, move {move}: {cause}', { game, move, cause }) };
}

function* numbered(games: Iterable<PlacedReading>): Generator<RecordEntry> {
  let number = 0;
  for (const found of games) {
    if (++number > MAX_GAMES) {
      const cause = t('Only {limit} games are read at once, so this one and the rest were not.', {
        limit: MAX_GAMES,
      });
      yield toEntry({ ...found, reading: unread('too-large', cause) }, number);
      return;
    }
    yield toEntry({ ...found, reading: withinLimits(found.reading) }, number);
  }
}

/**
 * Reads Othello games in any format, telling which from the content. It gives at least one entry, and reads each
 * game only when it is asked for, so the entries can be gone through once. It never throws.
 */
export function readRecords(input: RecordInput): Result<IterableIterator<RecordEntry>, RecordsRefusal> {
  const single = typeof input === 'string' || ArrayBuffer.isView(input);
  const size = checkRecordsSize(
    single ? input.length : input.reduce((sum, { bytes }) => sum + bytes.length, 0),
  );
  if (!size.ok) return size;
  const opened =
    typeof input === 'string' ? openText(input) : single ? openBytes(input, {}) : openFiles(input);
  return opened.ok ? ok(numbered(opened.value)) : opened;
}
