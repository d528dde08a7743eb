// Progress is a set of small facts that only ever grows, so two devices' copies unite without loss. The difficulty
// and what is due are worked out from them.
import { msg, ok, refuse, type Result } from '@parlour/engine';
import { legalMoves, parsePosition, type Square } from '@parlour/engine/othello';
import type { CollectionKind } from '@parlour/engine/saves';
import { DAY_MS, HARDEST_GRADE } from './puzzle.ts';

/** One go at a puzzle or a mistake. It is right only if nothing wrong was tried and no answer was shown. */
export interface Try {
  readonly at: number;
  readonly right: boolean;
}

/** A lesson that was finished, the puzzle of a day that was played to its end, a game whose mistakes have been gathered, or a repertoire that was begun. */
export interface Milestone {
  readonly kind: 'lesson' | 'daily' | 'game' | 'repertoire';
  readonly id: string;
  readonly at: number;
}

/** The first go at a puzzle. */
export interface PuzzleResult extends Try {
  readonly kind: 'puzzle';
  readonly id: string;
  readonly grade: number;
}

/** A mistake from one of the person's games. */
export interface Mistake {
  readonly kind: 'mistake';
  readonly id: string;
  /** When its game was played. */
  readonly at: number;
  /** As `formatPosition` writes it. */
  readonly position: string;
  readonly move: Square;
  /** Oldest first. */
  readonly tries: readonly Try[];
}

/** A position of a repertoire that has been asked. */
export interface Drilled {
  readonly kind: 'drill';
  readonly id: string;
  /** When it was first asked. */
  readonly at: number;
  /** Oldest first. */
  readonly tries: readonly Try[];
}

/** One stored fact of a person's learning. Times are in milliseconds since 1970. */
export type ProgressEntry = Milestone | PuzzleResult | Mistake | Drilled;

/** Older tries no longer affect anything. */
const MAX_TRIES = 50;
const LATEST_TIME = 8.64e15;

type Fields = Readonly<Record<string, unknown>>;
const fieldsOf = (data: unknown): Fields => (typeof data === 'object' && data !== null ? { ...data } : {});
const isWhole = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
const damaged = (field: string): Result<never> =>
  refuse('damaged', 'Its field "{field}" is missing or not valid.', { field });

function parseMistake(id: string, at: number, { position, move, tries }: Fields): Result<Mistake> {
  const board = typeof position === 'string' && parsePosition(position);
  if (!board || !board.ok) return damaged('position');
  if (typeof move !== 'number' || !legalMoves(board.value).includes(move)) return damaged('move');
  const read = parseTries(tries);
  return read.ok ? ok({ kind: 'mistake', id, at, position, move, tries: read.value }) : read;
}

function parseTries(tries: unknown): Result<Try[]> {
  if (!Array.isArray(tries)) return damaged('tries');
  const read = tries.map(fieldsOf).flatMap((each) => {
    return isWhole(each.at, 0, LATEST_TIME) && typeof each.right === 'boolean'
      ? [{ at: each.at, right: each.right }]
      : [];
  });
  return read.length < tries.length ? damaged('tries') : ok(unite(read));
}

function parse(data: unknown): Result<ProgressEntry> {
  const fields = fieldsOf(data);
  const { kind, id, at, right, grade } = fields;
  if (typeof kind !== 'string') return damaged('kind');
  if (typeof id !== 'string' || !id.startsWith(`${kind}-`)) return damaged('id');
  if (!isWhole(at, 0, LATEST_TIME)) return damaged('at');
  if (kind === 'lesson' || kind === 'daily' || kind === 'game' || kind === 'repertoire')
    return ok({ kind, id, at });
  if (kind === 'mistake') return parseMistake(id, at, fields);
  if (kind === 'drill') {
    const tries = parseTries(fields.tries);
    return tries.ok ? ok({ kind, id, at, tries: tries.value }) : tries;
  }
  if (kind !== 'puzzle') return damaged('kind');
  if (typeof right !== 'boolean') return damaged('right');
  return isWhole(grade, 1, HARDEST_GRADE) ? ok({ kind, id, at, right, grade }) : damaged('grade');
}

function unite(tries: readonly Try[]): Try[] {
  const distinct = new Map(tries.map((each) => [`${each.at} ${String(each.right)}`, each]));
  return [...distinct.values()]
    .sort((a, b) => a.at - b.at || Number(a.right) - Number(b.right))
    .slice(-MAX_TRIES);
}

/** The earlier copy stands, with the tries of both. */
function merge(one: ProgressEntry, other: ProgressEntry): ProgressEntry {
  const textOf = (entry: ProgressEntry): string => JSON.stringify({ ...entry, tries: undefined });
  const isFirst = one.at === other.at ? textOf(one) <= textOf(other) : one.at < other.at;
  const first = isFirst ? one : other;
  const tries = [one, other].flatMap((entry) => ('tries' in entry ? entry.tries : []));
  return 'tries' in first ? { ...first, tries: unite(tries) } : first;
}

/** What a person has learnt, for a `Collection`. */
export const PROGRESS: CollectionKind<ProgressEntry> = {
  name: msg('progress'),
  maxLength: 10_000,
  parse,
  merge,
};

const FIRST_GRADE = 2;

/** The grade at which the person should solve about two puzzles in three. It moves as an Elo rating does. */
export function suitedGrade(entries: readonly ProgressEntry[]): number {
  const results = entries.filter((entry) => entry.kind === 'puzzle').sort((a, b) => a.at - b.at);
  return results.reduce((level, { grade, right }, count) => {
    const expected = 1 / (1 + 0.5 * 2 ** (grade - level));
    const stride = Math.max(1, 3 - 0.25 * count);
    return Math.max(1, Math.min(HARDEST_GRADE, level + stride * (Number(right) - expected)));
  }, FIRST_GRADE);
}

/** The wait after a miss, and after each right answer in a row. One more right answer ends it. */
const WAITS_MS: readonly number[] = [10 * 60_000, DAY_MS, 4 * DAY_MS];

/** When a mistake or a drilled position comes back. It is infinite once that has been learnt. */
export function dueAt({ tries }: Mistake | Drilled): number {
  const last = tries.at(-1);
  const streak = tries.length - 1 - tries.findLastIndex(({ right }) => !right);
  return last ? last.at + (WAITS_MS[streak] ?? Infinity) : 0;
}

/** The mistakes that are not yet learnt, in the order in which they fall due. */
export function openMistakes(entries: readonly ProgressEntry[]): Mistake[] {
  return entries
    .filter((entry) => entry.kind === 'mistake')
    .filter((mistake) => dueAt(mistake) < Infinity)
    .sort((a, b) => dueAt(a) - dueAt(b) || b.at - a.at);
}
