import { ok, refuse, t, type Result } from '@parlour/engine';
import { commaList, currentLocale } from '@parlour/engine/internal';
import { checkRecordsSize, readRecords, RecordList, writeRecord } from '@parlour/engine/othello/records';
import type { GameRecord, RecordFile } from '@parlour/engine/othello/records';
import { createStore, get, set } from 'idb-keyval';
import type { RouteLocationRaw } from 'vue-router';

/** What someone pasted, or the files that they gave. */
export type Source = string | readonly RecordFile[];

/** The games of a source. */
export interface Opened {
  readonly id: string;
  readonly title: string;
  readonly list: RecordList;
  /** The language of its title and refusals. */
  readonly locale: string;
}

// The last source is kept so that its list survives a reload. It is a convenience, so a failure is not reported.
const database = createStore('parlour-records', 'sources');
const KEY = 'last';
let current: Opened | undefined;

function titleOf(source: Source): string {
  return typeof source === 'string' ? t('Pasted text') : commaList(source.map(({ name }) => name));
}

function listOf(source: Source): Result<RecordList> {
  const entries = readRecords(source);
  return entries.ok ? ok(new RecordList(entries.value)) : entries;
}

function makeCurrent(id: string, source: Source, list: RecordList): Opened {
  current?.list.close();
  return (current = { id, title: titleOf(source), list, locale: currentLocale() });
}

/**
 * The address of a review holds its whole game, so that it can be reloaded, bookmarked or sent to someone. It names
 * the saved study that the game is from, if any, for Analyse to return to.
 */
export function reviewRoute(record: GameRecord, study?: string): RouteLocationRaw {
  const hasDetails = record.black ?? record.white ?? record.event ?? record.date ?? record.recorded;
  const flat = hasDetails !== undefined || record.moves.length === 0 ? 'ggf' : 'transcript';
  const game = writeRecord(record, (record.tree ?? record.title) ? 'sgf' : flat).trim();
  return { path: '/othello/review', query: { game, study } };
}

/** Reads a source, and gives the route to its list, or straight to the review if it has only one game. */
export function openSource(source: Source): Result<RouteLocationRaw> {
  const list = listOf(source);
  if (!list.ok) return list;
  const { entries, busy } = list.value.snapshot();
  const only = entries.length === 1 && !busy ? entries[0] : undefined;
  if (only) return only.ok ? ok(reviewRoute(only.value)) : only;
  const { id } = makeCurrent(Date.now().toString(36), source, list.value);
  void keep(id, source);
  return ok(`/othello/games/${id}`);
}

async function keep(id: string, source: Source): Promise<void> {
  try {
    await set(KEY, { id, source }, database);
  } catch {
    return;
  }
}

/** The list that is open in this tab, if it has this id and was read in this language. */
export function openedNow(id: string): Opened | undefined {
  return current?.id === id && current.locale === currentLocale() ? current : undefined;
}

/** Reads the last source again, if it has this id and was read in this language. */
export async function reopen(id: string): Promise<Opened | undefined> {
  try {
    const kept = await get<{ id: string; source: Source }>(KEY, database);
    if (kept?.id !== id) return undefined;
    const list = listOf(kept.source);
    return list.ok ? makeCurrent(id, kept.source, list.value) : undefined;
  } catch {
    return undefined;
  }
}

/** Loads files, having first checked that they are not too large. */
export async function loadFiles(files: readonly File[]): Promise<Result<Source>> {
  const size = checkRecordsSize(files.reduce((sum, file) => sum + file.size, 0));
  if (!size.ok) return size;
  const loaded: RecordFile[] = [];
  for (const file of files) {
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer)
      return refuse('unreadable', '“{name}” could not be read. It may be a folder.', { name: file.name });
    loaded.push({ name: file.name, bytes: new Uint8Array(buffer) });
  }
  return ok(loaded);
}
