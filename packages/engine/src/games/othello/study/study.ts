import * as v from 'valibot';
import { msg, t } from '../../../core/message.ts';
import { ok, refuse, unwrap, type Result } from '../../../core/result.ts';
import { commaList, quote } from '../../../core/text.ts';
import type { CollectionKind } from '../../../saves/collection.ts';
import { sizeOf, type MoveTree } from '../move-tree.ts';
import { formatPosition } from '../notation.ts';
import type { Position } from '../position.ts';
import { MAX_COMMENT_LENGTH, MAX_DETAIL_LENGTH } from '../records/limits.ts';
import { readRecords } from '../records/read.ts';
import { cleanDetail, isLongerThan, overlongText, type GameRecord } from '../records/record.ts';
import { setUpOf } from '../records/write-transcript.ts';
import { treeOf } from '../records/variations.ts';
import { writeRecord } from '../records/write.ts';
import { contentOfRecord, recordOfContent } from './content.ts';
import { checkedValue, conflictsIn, contentOfFields, originalFields, shownValue } from './fields.ts';
import { byKey, isSame, mergeFields, type Field, type Fields, type Stamp } from './stamps.ts';

/** A saved analysis. It is plain data, and is stored as it stands. */
export interface Study {
  readonly version: 2;
  readonly id: string;
  readonly title: string;
  /** When it last changed, as an ISO time. */
  readonly updatedAt: string;
  /** The game with its variations and comments, as it now is. */
  readonly sgf: string;
  /** The time of all that was never edited, in milliseconds. */
  readonly originalAt: number;
  /** The stamps of each field that is not an original, as the title and the SGF show it. */
  readonly edits: Readonly<Record<string, Field>>;
}

/** The most characters in a title. */
export const MAX_TITLE_LENGTH: number = MAX_DETAIL_LENGTH;

/** In characters of SGF, which is room for about 10,000 moves. */
export const MAX_STUDY_LENGTH = 100_000;

/** In characters of JSON, which is room for the stamps of a full study many times over. */
const MAX_STORED_LENGTH = 8_000_000;

const UNTITLED = 'Untitled';

const time = v.pipe(v.number(), v.safeInteger(), v.maxValue(8.64e15));
const stamp = v.union([v.strictTuple([time]), v.strictTuple([time, v.unknown()])]);
const schema = v.object({
  version: v.picklist([1, 2]),
  id: v.string(),
  title: v.string(),
  updatedAt: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((text) => Date.parse(text) >= 0),
  ),
  sgf: v.string(),
  // Version 1 lacks these two: it is a study that was never edited.
  originalAt: v.optional(time),
  edits: v.optional(v.record(v.string(), v.record(v.pipe(v.string(), v.regex(/^=?[0-9a-z]+$/)), stamp)), {}),
});

/** The game that a study holds, with its tree. */
export function recordOfStudy({ sgf }: Pick<Study, 'sgf'>): Result<GameRecord> {
  const entries = readRecords(sgf);
  if (!entries.ok) return entries;
  const [first] = entries.value;
  return first ?? refuse('no-game', 'It holds no game.');
}

/** The start of a study that has been parsed, and every field with its stamps. */
export function fieldsOfStudy(study: Study): { start: Position; fields: Map<string, Field> } {
  const record = unwrap(recordOfStudy(study));
  const originals = originalFields(contentOfRecord({ ...record, title: study.title }), study.originalAt);
  const all = [...new Map([...originals, ...Object.entries(study.edits)])];
  return { start: record.start, fields: new Map(all.filter(([, field]) => Object.keys(field).length > 0)) };
}

/** The reverse of {@link fieldsOfStudy}. The same fields always give the same text. */
export function studyOfFields(
  { id, updatedAt, originalAt }: Pick<Study, 'id' | 'updatedAt' | 'originalAt'>,
  start: Position,
  fields: Fields,
): Study {
  const { title = UNTITLED, ...record } = recordOfContent(start, contentOfFields(fields));
  const sgf = writeRecord(record, 'sgf');
  const read = recordOfStudy({ sgf });
  const implied: Fields = read.ok
    ? originalFields(contentOfRecord({ ...read.value, title }), originalAt)
    : new Map();
  const edits = [...new Set([...fields.keys(), ...implied.keys()])]
    .filter((key) => !isSame(fields.get(key), implied.get(key)))
    .map((key) => [key, Object.fromEntries(Object.entries(fields.get(key) ?? {}).sort(byKey))] as const);
  return { version: 2, id, title, updatedAt, sgf, originalAt, edits: Object.fromEntries(edits.sort(byKey)) };
}

function countComments({ comment, children }: MoveTree): number {
  return children.reduce((count, child) => count + countComments(child), comment === undefined ? 0 : 1);
}

/** What a study holds, for a row of a list: "72 moves, 3 comments". */
export function describeStudy(study: Study): string {
  const record = recordOfStudy(study);
  if (!record.ok) return record.error.message;
  const tree = treeOf(record.value);
  const comments = countComments(tree);
  const conflicts = conflictsIn(Object.entries(study.edits)).length;
  return commaList([
    t('{count, plural, one {# move} other {# moves}}', { count: sizeOf(tree) }),
    ...(comments > 0 ? [t('{count, plural, one {# comment} other {# comments}}', { count: comments })] : []),
    ...(conflicts > 0 ? [t('{conflicts, plural, one {# conflict} other {# conflicts}}', { conflicts })] : []),
    ...(setUpOf(record.value.start) === undefined ? [] : [t('set-up start')]),
  ]);
}

function checkEdits(given: Study['edits'], tree: MoveTree): Result<Study['edits']> {
  const edits: [string, Field][] = [];
  for (const [key, field] of Object.entries(given)) {
    const stamps: Record<string, Stamp> = {};
    for (const [writer, [at, value]] of Object.entries(field)) {
      const checked = value === undefined ? undefined : checkedValue(key, value, tree);
      if (value !== undefined && checked === undefined)
        return refuse('damaged', 'Its edit {key} is not valid.', { key: quote(key) });
      stamps[writer] = checked === undefined ? [at] : [at, checked];
    }
    edits.push([key, stamps]);
  }
  return ok(Object.fromEntries(edits));
}

const isOverlong = (shown: unknown): boolean =>
  typeof shown === 'string' && isLongerThan(shown, MAX_COMMENT_LENGTH);

function parse(data: unknown): Result<Study> {
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(3)) }), data))
    return refuse('newer-version', 'It is from a newer version of Parlour: update to open it.');
  const parsed = v.safeParse(schema, data);
  if (!parsed.success)
    return refuse('damaged', 'Its field {field} is missing or not valid.', {
      field: quote(v.getDotPath(parsed.issues[0]) ?? 'content'),
    });
  const { id, updatedAt, sgf, originalAt = Date.parse(updatedAt) } = parsed.output;
  if (sgf.length > MAX_STUDY_LENGTH)
    return refuse('too-large', 'It is longer than the limit of {limit} characters of SGF.', {
      limit: MAX_STUDY_LENGTH,
    });
  if (Object.entries(parsed.output.edits).some(([key, field]) => isOverlong(shownValue(key, field))))
    return refuse(
      'too-large',
      'Two versions of one comment are together longer than the limit of {limit} characters. Shorten one of them.',
      { limit: MAX_COMMENT_LENGTH },
    );
  const record = recordOfStudy({ sgf });
  const edits = record.ok ? checkEdits(parsed.output.edits, treeOf(record.value)) : record;
  const title = cleanDetail(parsed.output.title) ?? UNTITLED;
  const overlong = overlongText([title], MAX_TITLE_LENGTH);
  if (overlong) return refuse('too-large', overlong);
  return edits.ok ? ok({ version: 2, id, title, updatedAt, sgf, originalAt, edits: edits.value }) : edits;
}

function merge(stored: Study, incoming: Study): Study {
  if (isSame(stored, incoming)) return stored;
  const [a, b] = [fieldsOfStudy(stored), fieldsOfStudy(incoming)];
  // Editing never changes a study's start, so such copies share no line.
  if (formatPosition(a.start) !== formatPosition(b.start)) return stored;
  const updatedAt = stored.updatedAt > incoming.updatedAt ? stored.updatedAt : incoming.updatedAt;
  const originalAt = Math.max(stored.originalAt, incoming.originalAt);
  return studyOfFields({ id: stored.id, updatedAt, originalAt }, a.start, mergeFields(a.fields, b.fields));
}

function describeMerge(stored: Study, incoming: Study, merged: Study): string | undefined {
  const [start, other] = [stored, incoming].map((study) =>
    formatPosition(unwrap(recordOfStudy(study)).start),
  );
  if (start !== other)
    return t('The study {title} starts from another position than the one here, so it was not merged.', {
      title: quote(incoming.title),
    });
  const known = conflictsIn(Object.entries(stored.edits));
  const fresh = conflictsIn(Object.entries(merged.edits)).filter(
    (conflict) => !known.some((old) => isSame(old, conflict)),
  );
  if (fresh.length === 0) return undefined;
  return t(
    'Both copies of the study {title} were changed in {count, plural, one {# place} other {# places}}. Open it to see what was kept.',
    { title: quote(merged.title), count: fresh.length },
  );
}

/** What a `Collection` needs to keep studies. */
export const STUDIES: CollectionKind<Study> = {
  name: msg('studies'),
  maxLength: MAX_STORED_LENGTH,
  parse,
  merge,
  describeMerge,
  titleOf: ({ title }) => title,
};
