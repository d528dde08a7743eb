import { t } from '../../../core/message.ts';
import { Observable } from '../../../core/observable.ts';
import { commaList } from '../../../core/text.ts';
import { recordFilter } from './describe.ts';
import type { RecordEntry } from './record.ts';

/** A list of games at one moment. */
export interface RecordListSnapshot {
  readonly filter: string;
  /** The games that match the filter, refused ones included, in the file's order. */
  readonly entries: readonly RecordEntry[];
  /** How many games have been read, and how many of those were refused. */
  readonly total: number;
  readonly refused: number;
  /** Whether more is still to be read or filtered. */
  readonly busy: boolean;
  /** "3 of 1440 games, 1 refused". */
  readonly summary: string;
}

// Counted in games rather than time, so that a small file is always complete at once. It takes about 10 ms.
const SLICE = 500;
// Filtering a game costs this much less than reading it.
const FILTER_SLICE = 8 * SLICE;
const SLICES_PER_UPDATE = 10;

/** The summary of a list. */
export function describeList({
  filter,
  entries,
  total,
  refused,
  busy,
}: Omit<RecordListSnapshot, 'summary'>): string {
  const games = filter.trim()
    ? t('{shown} of {count, plural, one {# game} other {# games}}', { shown: entries.length, count: total })
    : t('{count, plural, one {# game} other {# games}}', { count: total });
  const counts = commaList([games, refused > 0 && t('{count} refused', { count: refused })]);
  return busy ? t('{counts} so far', { counts }) : counts;
}

/** The games of a file, read and filtered a slice at a time so that a screen never freezes. */
export class RecordList {
  readonly #state = new Observable<RecordListSnapshot>({
    filter: '',
    entries: [],
    total: 0,
    refused: 0,
    busy: true,
    summary: '',
  });
  readonly snapshot: () => RecordListSnapshot = this.#state.snapshot;
  readonly subscribe: (listener: (snapshot: RecordListSnapshot) => void) => () => void =
    this.#state.subscribe;

  readonly #all: RecordEntry[] = [];
  #unread: Iterator<RecordEntry> | undefined;
  #refused = 0;
  #filter = '';
  #matching: RecordEntry[] = [];
  #checked = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes what `readRecords` gives. The first few hundred games are there at once. */
  constructor(entries: Iterable<RecordEntry>) {
    this.#unread = entries[Symbol.iterator]();
    this.#work(0);
  }

  /** Shows only the games that match, as {@link recordFilter} has it. */
  setFilter(filter: string): void {
    clearTimeout(this.#timer);
    this.#filter = filter;
    this.#matching = [];
    this.#checked = 0;
    this.#work(0);
  }

  /** Stops any work in hand. */
  close(): void {
    clearTimeout(this.#timer);
    this.#unread = undefined;
  }

  #read(): void {
    for (let count = 0; this.#unread && count < SLICE; count++) {
      const next = this.#unread.next();
      if (next.done) this.#unread = undefined;
      else {
        this.#all.push(next.value);
        if (!next.value.ok) this.#refused++;
      }
    }
  }

  #work(slice: number): void {
    if (this.#checked === this.#all.length) this.#read();
    const batch = this.#all.slice(this.#checked, this.#checked + FILTER_SLICE);
    this.#matching.push(...batch.filter(recordFilter(this.#filter)));
    this.#checked += batch.length;
    const busy = this.#unread !== undefined || this.#checked < this.#all.length;
    if (busy) this.#timer = setTimeout(() => this.#work(slice + 1), 0);
    if (!busy || slice % SLICES_PER_UPDATE === 0) this.#publish(busy);
  }

  #publish(busy: boolean): void {
    const [filter, total, refused] = [this.#filter, this.#all.length, this.#refused];
    const list = { filter, entries: [...this.#matching], total, refused, busy };
    this.#state.publish({ ...list, summary: describeList(list) });
  }
}
