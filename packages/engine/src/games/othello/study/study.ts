import * as v from 'valibot';
import { ok, refuse, unwrap, type Result } from '../../../core/result.ts';
import { countOf } from '../../../core/text.ts';
import type { CollectionKind } from '../../../saves/collection.ts';
import { freshId } from '../../../saves/save.ts';
import { mergeTrees, sizeOf, type MoveTree } from '../move-tree.ts';
import { formatPosition } from '../notation.ts';
import { readRecords } from '../records/read.ts';
import { cleanDetail, cut, type GameRecord } from '../records/record.ts';
import { setUpOf } from '../records/write-transcript.ts';
import { treeOf } from '../records/variations.ts';
import { writeRecord } from '../records/write.ts';
import { recordOfTree } from './lines.ts';

/** A saved analysis. It is plain data, and is stored as it stands. */
export interface Study {
  readonly version: 1;
  readonly id: string;
  readonly title: string;
  /** When it last changed, as an ISO time. */
  readonly updatedAt: string;
  /** The game with its variations and comments. */
  readonly sgf: string;
}

/** Titles are cut to this many characters. */
export const MAX_TITLE_LENGTH = 80;

/** In characters of JSON, which is room for about 10,000 moves. */
export const MAX_STUDY_LENGTH = 100_000;

const schema = v.object({
  version: v.literal(1),
  id: v.string(),
  title: v.string(),
  updatedAt: v.pipe(v.string(), v.isoTimestamp()),
  sgf: v.string(),
});

const UNTITLED = 'Untitled';

export const cleanTitle = (title: string): string | undefined =>
  cut(cleanDetail(title) ?? '', MAX_TITLE_LENGTH) || undefined;

/** A study of a game as it is now. Give the `id` of an earlier one to replace that. */
export function createStudy(title: string, record: GameRecord, id: string = freshId()): Study {
  const updatedAt = new Date().toISOString();
  return { version: 1, id, title: cleanTitle(title) ?? UNTITLED, updatedAt, sgf: writeRecord(record, 'sgf') };
}

/** The game that a study holds, with its tree. */
export function recordOfStudy({ sgf }: Pick<Study, 'sgf'>): Result<GameRecord> {
  const entries = readRecords(sgf);
  if (!entries.ok) return entries;
  const [first] = entries.value;
  return first ?? refuse('no-game', 'It holds no game.');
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
  return [
    countOf(sizeOf(tree), 'move'),
    ...(comments > 0 ? [countOf(comments, 'comment')] : []),
    ...(setUpOf(record.value.start) === undefined ? [] : ['set-up start']),
  ].join(', ');
}

function parse(data: unknown): Result<Study> {
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), data))
    return refuse('newer-version', 'It is from a newer version of Parlour: update to open it.');
  const parsed = v.safeParse(schema, data);
  if (!parsed.success)
    return refuse('damaged', `Its ${v.getDotPath(parsed.issues[0]) ?? 'content'} is missing or not valid.`);
  if (parsed.output.sgf.length > MAX_STUDY_LENGTH)
    return refuse('too-large', `It is longer than the limit of ${MAX_STUDY_LENGTH} characters.`);
  const record = recordOfStudy(parsed.output);
  return record.ok ? ok({ ...parsed.output, title: cleanTitle(parsed.output.title) ?? UNTITLED }) : record;
}

/** The later copy gives the title and the main line, and the earlier adds whatever else it has. */
function merge(a: Study, b: Study): Study {
  const rank = ({ updatedAt, sgf, title }: Study): string => [updatedAt, sgf, title].join('\n');
  const [later, earlier] = rank(a) > rank(b) ? [a, b] : [b, a];
  const [kept, other] = [unwrap(recordOfStudy(later)), unwrap(recordOfStudy(earlier))];
  // Editing never changes a study's start, so such copies share no line.
  if (formatPosition(kept.start) !== formatPosition(other.start)) return later;
  return { ...later, sgf: writeRecord(recordOfTree(kept, mergeTrees(treeOf(kept), treeOf(other))), 'sgf') };
}

/** What a `Collection` needs to keep studies. */
export const STUDIES: CollectionKind<Study> = { name: 'studies', maxLength: MAX_STUDY_LENGTH, parse, merge };
