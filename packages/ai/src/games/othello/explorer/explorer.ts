import { countOf, messageOf, Observable, ok, printable, refuse, type Result } from '@parlour/engine';
import type { Position } from '@parlour/engine/othello';
import {
  readRecords,
  recordOfSave,
  type RecordEntry,
  type RecordFile,
} from '@parlour/engine/othello/records';
import type { Save } from '@parlour/engine/saves';
import { nextTask } from '../kernel/platform.ts';
import { ARCHIVE_CREDIT, loadArchiveFigures } from './archive.ts';
import { NO_GAMES, type Exploration, type Figures } from './figures.ts';
import { GameIndex } from './game-index.ts';

/** Whose games are explored. */
export type ExplorerSource = 'built-in' | 'files' | 'saved';

/** Each source's name for a menu. */
export const EXPLORER_SOURCES: Readonly<Record<ExplorerSource, string>> = {
  'built-in': 'Tournaments',
  files: 'My files',
  saved: 'My games',
};

/** What an explorer needs of its app. */
export interface ExplorerStorage {
  /** The index that was last kept, if there is one. */
  read(): Promise<Uint8Array | undefined>;
  /** Keeps an index in place of the last, or forgets that. */
  write(bytes: Uint8Array | undefined): Promise<void>;
  saves(): Promise<readonly Save[]>;
}

/** An explorer at one moment. */
export interface ExplorerSnapshot {
  readonly source: ExplorerSource;
  /** It is `empty` while the source has no games. */
  readonly status: 'loading' | 'ready' | 'empty' | 'failed';
  /** Where the figures come from, how far the reading has come, or what went wrong. */
  readonly statusText: string;
  /** The games that reach a position. There are none unless it is `ready`. */
  readonly explore: (position: Position, filter?: string) => Exploration;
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

function describeIndex({ size, source, refused, problems }: GameIndex): string {
  const games = `${size.toLocaleString('en')} game${size === 1 ? '' : 's'}`;
  return `${games} from ${source}${refused > 0 ? `, and ${refused} refused` : ''}.${problems[0] ? ` ${problems[0]}` : ''}`;
}

/** The state of an opening explorer: which games it looks in, and the files that it was given. */
export class Explorer {
  readonly #storage: ExplorerStorage;
  readonly #published = new Observable<ExplorerSnapshot>({
    source: 'built-in',
    status: 'loading',
    statusText: 'Loading...',
    explore: () => NO_GAMES,
  });
  readonly snapshot: () => ExplorerSnapshot = this.#published.snapshot;
  readonly subscribe: (listener: (snapshot: ExplorerSnapshot) => void) => () => void =
    this.#published.subscribe;
  #files: GameIndex | undefined;
  #work = new AbortController();
  #isReading = false;

  /** Nothing is loaded until {@link choose}. */
  constructor(storage: ExplorerStorage) {
    this.#storage = storage;
  }

  /** Turns to a source, or reads the one in hand afresh. Files that are being read are given up for another source. */
  async choose(source: ExplorerSource = this.snapshot().source): Promise<void> {
    if (this.#isReading && source === 'files') return;
    const signal = this.#begin(source, 'Loading...');
    try {
      const figures = await this.#load(source, signal);
      if (!signal.aborted) this.#settle(source, figures);
    } catch (error) {
      if (!signal.aborted) this.#show(source, 'failed', messageOf(error));
    }
  }

  /** Explores these files in place of any before, and keeps them for next time. If they hold no game, nothing changes. */
  async openFiles(files: readonly RecordFile[]): Promise<Result<void>> {
    const entries = readRecords(files);
    if (!entries.ok) return entries;
    const signal = this.#begin('files', 'Reading the games...');
    this.#isReading = true;
    let shown = 0;
    const onProgress = (count: number): void => {
      if (count < shown + PROGRESS_STEP) return;
      shown = count - (count % PROGRESS_STEP);
      this.#show('files', 'loading', `Reading the games: ${shown.toLocaleString('en')} so far...`);
    };
    const source = files.length === 1 ? printable(files[0]?.name ?? '') : countOf(files.length, 'file');
    const index = await GameIndex.build(entries.value, { source, signal, onProgress }).catch(() => undefined);
    if (signal.aborted) return ok(undefined);
    this.#isReading = false;
    if (!index?.size) {
      await this.choose('files');
      return refuse('no-game', index?.problems[0] ?? 'These files could not be read.');
    }
    this.#settle('files', (this.#files = index));
    await nextTask();
    if (index !== this.#files) return ok(undefined);
    return this.#store(index.toBytes(), 'The games are open, but could not be kept for next time');
  }

  /** Forgets the files that were given. */
  async forgetFiles(): Promise<Result<void>> {
    this.#files = undefined;
    this.#begin('files', '');
    this.#settle('files', undefined);
    return this.#store(undefined, 'The games could not be removed');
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
    const kept = this.#files ? undefined : await this.#storage.read().catch(() => undefined);
    return (this.#files ??= kept && GameIndex.fromBytes(kept));
  }

  #settle(source: ExplorerSource, figures: Figures | undefined): void {
    const index = figures instanceof GameIndex ? figures : undefined;
    if (figures && index?.size !== 0)
      this.#show(source, 'ready', index ? describeIndex(index) : ARCHIVE_CREDIT, figures);
    else if (source === 'saved') this.#show(source, 'empty', 'You have not finished a game of Othello yet.');
    else
      this.#show(
        source,
        'empty',
        'Give files of games, such as the WTHOR archive, to see who reached a position.',
      );
  }

  async #store(bytes: Uint8Array | undefined, complaint: string): Promise<Result<void>> {
    try {
      await this.#storage.write(bytes);
      return ok(undefined);
    } catch (error) {
      return refuse('storage', `${complaint}: ${printable(messageOf(error)).replace(/\.$/, '')}.`);
    }
  }

  #show(
    source: ExplorerSource,
    status: ExplorerSnapshot['status'],
    statusText: string,
    figures = NOTHING,
  ): void {
    this.#published.publish({
      source,
      status,
      statusText,
      explore: (position, filter) => figures.explore(position, filter),
    });
  }
}
