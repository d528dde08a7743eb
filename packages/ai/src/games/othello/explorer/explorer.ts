import { msg, Observable, ok, refuse, t, type Result } from '@parlour/engine';
import { currentLocale, messageOf, printable } from '@parlour/engine/internal';
import type { Position } from '@parlour/engine/othello';
import {
  checkRecordsSize,
  readRecords,
  recordOfSave,
  wthorKind,
  type RecordEntry,
  type RecordFile,
} from '@parlour/engine/othello/records';
import type { Save } from '@parlour/engine/saves';
import { nextTask } from '../kernel/platform.ts';
import { ARCHIVE_CREDIT, loadArchiveFigures } from './archive.ts';
import { NO_GAMES, type Exploration, type Figures, type GameFilter } from './figures.ts';
import { GameIndex } from './game-index.ts';
import { bytesOfList, listIn } from './packed-games.ts';

/** Whose games are explored. */
export type ExplorerSource = 'built-in' | 'files' | 'saved';

/** Each source's name for a menu. */
export const EXPLORER_SOURCES: Readonly<Record<ExplorerSource, string>> = {
  'built-in': msg('Tournaments'),
  files: msg('My files'),
  saved: msg('My games'),
};

/** What an explorer needs of its app. */
export interface ExplorerStorage {
  /** The index that was last kept, if there is one. */
  read(): Promise<Uint8Array | undefined>;
  /** Keeps an index in place of the last, or forgets that. */
  write(bytes: Uint8Array | undefined): Promise<void>;
  saves(): Promise<readonly Save[]>;
}

/** One of the files that an explorer was given. */
export interface ExplorerFile {
  /** What `forgetFiles` takes. */
  readonly id: string;
  readonly name: string;
  readonly games: number;
}

/** An explorer at one moment. */
export interface ExplorerSnapshot {
  readonly source: ExplorerSource;
  /** It is `empty` while the source has no games. */
  readonly status: 'loading' | 'ready' | 'empty' | 'failed';
  /** Where the figures come from, how far the reading has come, or what went wrong. */
  readonly statusText: string;
  readonly files: readonly ExplorerFile[];
  readonly filter: GameFilter;
  /** The games that reach a position and pass a filter: by default, the explorer's. There are none unless it is `ready`. */
  readonly explore: (position: Position, filter?: string | GameFilter) => Exploration;
}

const PROGRESS_STEP = 5000;
const NOTHING: Figures = { explore: () => NO_GAMES };

/** A game in progress is left out, since its analysis would be a hint that its statistics know nothing of. */
function* entriesOf(saves: readonly Save[]): Generator<RecordEntry> {
  let number = 0;
  for (const save of saves) {
    const record = save.game === 'othello' && save.outcome ? recordOfSave(save) : undefined;
    if (record?.ok) yield { number: ++number, ...record };
  }
}

function describeIndex(index: GameIndex, place: 'device' | 'files' | 'file', files: number): string {
  const { size, source: name, refused, problems } = index;
  const summary = t(
    '{games} {size, plural, one {game} other {games}} from {place, select, device {this device} files {{files} files} other {{name}}}{refused, plural, =0 {} other {, and # refused}}.',
    { games: size.toLocaleString(currentLocale()), size, place, files, name, refused },
  );
  return problems[0] ? `${summary} ${problems[0]}` : summary;
}

/** Why a position has no games, given those that it has with no filter. */
export function describeNoGames(source: ExplorerSource, unfiltered: Exploration): string {
  if (source === 'built-in') return t('This position is too rare for the built-in figures.');
  return unfiltered.games > 0
    ? t('This position has {count, plural, one {# game} other {# games}}, which the filter leaves out.', {
        count: unfiltered.games,
      })
    : t('No game reaches this position.');
}

const idOf = ({ source, size }: GameIndex, place: number, all: readonly GameIndex[]): string =>
  `${source} ${size} ${all.slice(0, place).filter((other) => other.source === source).length}`;

/** Each file of games, with WTHOR's files of names. Those that follow it come last, and so count first. */
function groupsOf(files: readonly RecordFile[]): { name: string; files: RecordFile[] }[] {
  const names = files.filter(({ bytes }) => wthorKind(bytes) === 'names');
  const groups: ReturnType<typeof groupsOf> = [];
  for (const file of files) {
    if (names.includes(file)) groups.at(-1)?.files.push(file);
    else groups.push({ name: printable(file.name), files: [...names, file] });
  }
  return groups.length > 0 ? groups : [{ name: '', files: names }];
}

/** The state of an opening explorer: which games it looks in, and the files that it was given. */
export class Explorer {
  readonly #storage: ExplorerStorage;
  readonly #published = new Observable<ExplorerSnapshot>({
    source: 'built-in',
    status: 'loading',
    statusText: t('Loading...'),
    files: [],
    filter: {},
    explore: () => NO_GAMES,
  });
  readonly snapshot: () => ExplorerSnapshot = this.#published.snapshot;
  readonly subscribe: (listener: (snapshot: ExplorerSnapshot) => void) => () => void =
    this.#published.subscribe;
  #files: readonly GameIndex[] = [];
  /** All of the files as one, once they have been loaded. */
  #joined: GameIndex | undefined;
  /** Whether storage lacks the last change to the files. */
  #isUnstored = false;
  #changes: Promise<unknown> = Promise.resolve();
  #figures = NOTHING;
  #work = new AbortController();
  #isReading = false;

  /** Nothing is loaded until {@link choose}. */
  constructor(storage: ExplorerStorage) {
    this.#storage = storage;
  }

  /** Turns to a source, or reads the one in hand afresh. Files that are being read are given up for another source. */
  async choose(source: ExplorerSource = this.snapshot().source): Promise<void> {
    if (this.#isReading && source === 'files') return;
    const signal = this.#begin(source, t('Loading...'));
    try {
      const figures = await this.#load(source, signal);
      if (!signal.aborted) this.#settle(source, figures);
    } catch (error) {
      if (!signal.aborted) this.#show(source, 'failed', messageOf(error));
    }
  }

  /** Counts only some of the games, of one's files or one's own. The fields that are left out stay as they were. */
  setFilter(changes: GameFilter): void {
    const { source, status, statusText, filter } = this.snapshot();
    this.#show(source, status, statusText, this.#figures, { ...filter, ...changes });
  }

  /**
   * Adds files to those given before, and keeps them for next time. A later copy of a file takes the place of the
   * earlier. If one holds no game, the others are still added, and the refusal names it.
   */
  async openFiles(files: readonly RecordFile[]): Promise<Result<void>> {
    const fits = checkRecordsSize(files.reduce((size, { bytes }) => size + bytes.length, 0));
    if (!fits.ok) return fits;
    const signal = this.#begin('files', t('Reading the games...'));
    this.#isReading = true;
    const added: GameIndex[] = [];
    let problem: string | undefined;
    let [before, shown] = [0, 0];
    const onProgress = (count: number): void => {
      if (before + count < shown + PROGRESS_STEP) return;
      shown = before + count - ((before + count) % PROGRESS_STEP);
      this.#show(
        'files',
        'loading',
        t('Reading the games: {count} so far...', { count: shown.toLocaleString(currentLocale()) }),
      );
    };
    for (const { name, files: group } of groupsOf(files)) {
      const entries = readRecords(group);
      const options = { source: name, signal, onProgress };
      const index = entries.ok
        ? await GameIndex.build(entries.value, options).catch(() => undefined)
        : undefined;
      if (signal.aborted) return ok(undefined);
      const cause = entries.ok ? (index?.problems[0] ?? t('It could not be read.')) : entries.error.message;
      if (index?.size) added.push(index);
      else problem ??= name === '' ? cause : t('{name} was not added. {cause}', { name, cause });
      before += index?.size ?? 0;
    }
    this.#isReading = false;
    const replaces = (index: GameIndex, old: GameIndex): boolean =>
      (index.source === old.source || index.size === old.size) && index.includes(old);
    const stored = await this.#changeFiles(
      (kept) => added.reduce((all, index) => [...all.filter((old) => !replaces(index, old)), index], kept),
      msg('The games are open, but could not be kept for next time: {cause}.'),
    );
    return problem === undefined ? stored : refuse('no-game', problem);
  }

  /** Gives up the files that are being read, and keeps those given before. */
  stopReading(): Promise<void> {
    this.#isReading = false;
    return this.choose();
  }

  /** Forgets one of the files that were given, or else all of them. */
  forgetFiles(id?: string): Promise<Result<void>> {
    this.#begin('files', t('Loading...'));
    return this.#changeFiles(
      (kept) => kept.filter((...each) => id !== undefined && idOf(...each) !== id),
      msg('The games could not be removed: {cause}.'),
    );
  }

  /** Another tab or terminal may have added files, so a change starts from what is stored. */
  async #changeFiles(
    change: (kept: readonly GameIndex[]) => readonly GameIndex[],
    complaint: string,
  ): Promise<Result<void>> {
    const { signal } = this.#work;
    const turn = this.#changes.then(async () => {
      this.#useFiles(change(this.#isUnstored ? this.#files : await this.#readFiles()));
      await nextTask();
      const parts = this.#files.map((index) => index.toBytes());
      const stored = await this.#store(parts.length > 0 ? bytesOfList(parts) : undefined, complaint);
      // Only now, because someone who sees the games listed may reload or quit at once.
      if (!signal.aborted) this.#settle('files', this.#joined);
      this.#isUnstored = !stored.ok;
      return stored;
    });
    this.#changes = turn;
    return turn;
  }

  async #readFiles(): Promise<readonly GameIndex[]> {
    const kept = await this.#storage.read().catch(() => undefined);
    return kept ? listIn(kept).flatMap((bytes) => GameIndex.fromBytes(bytes) ?? []) : [];
  }

  #useFiles(files: readonly GameIndex[]): void {
    this.#files = files;
    this.#joined = files.length > 1 ? GameIndex.join(files, `${files.length} files`) : files[0];
  }

  #begin(source: ExplorerSource, text: string): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    this.#isReading = false;
    this.#show(source, 'loading', text);
    return this.#work.signal;
  }

  async #load(source: ExplorerSource, signal: AbortSignal): Promise<Figures | undefined> {
    if (source === 'built-in') return loadArchiveFigures();
    if (source === 'saved')
      return GameIndex.build(entriesOf(await this.#storage.saves()), { source: 'this device', signal });
    await this.#changes;
    if (!this.#joined) this.#useFiles(await this.#readFiles());
    return this.#joined;
  }

  #settle(source: ExplorerSource, figures: Figures | undefined): void {
    const index = figures instanceof GameIndex ? figures : undefined;
    const files = this.#files.length;
    const place = source === 'saved' ? 'device' : files > 1 ? 'files' : 'file';
    if (figures && index?.size !== 0)
      this.#show(source, 'ready', index ? describeIndex(index, place, files) : t(ARCHIVE_CREDIT), figures);
    else if (source === 'saved')
      this.#show(source, 'empty', t('You have not finished a game of Othello yet.'));
    else
      this.#show(
        source,
        'empty',
        t('Give files of games, such as the WTHOR archive, to see who reached a position.'),
      );
  }

  async #store(bytes: Uint8Array | undefined, complaint: string): Promise<Result<void>> {
    try {
      await this.#storage.write(bytes);
      return ok(undefined);
    } catch (error) {
      return refuse('storage', complaint, { cause: printable(messageOf(error)).replace(/\.$/, '') });
    }
  }

  #show(
    source: ExplorerSource,
    status: ExplorerSnapshot['status'],
    statusText: string,
    figures = NOTHING,
    filter = this.snapshot().filter,
  ): void {
    this.#figures = figures;
    this.#published.publish({
      source,
      status,
      statusText,
      files: this.#files.map((index, place, all) => ({
        id: idOf(index, place, all),
        name: index.source,
        games: index.size,
      })),
      filter,
      explore: (position, asked = filter) => figures.explore(position, asked),
    });
  }
}
