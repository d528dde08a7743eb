import { unwrap } from '@parlour/engine';
import {
  applyEntry,
  openEvent,
  type BoardRecord,
  type EventEntry,
  type Tournament,
} from '@parlour/online/event/internal';
import type { Deal } from '@parlour/online/room';

/** What is stored with an entry, and is not sent with it. */
export interface Unsent {
  readonly keyHash?: string;
  /** Of the live player who entered. */
  readonly tokenHash?: string;
  /** The id of the request that it answers. */
  readonly request?: string;
  /** For each board of a round that has a room. */
  readonly deals?: readonly (Deal | null)[];
  /** The game that gave a result. It is sent only when it is asked for. */
  readonly played?: BoardRecord | undefined;
}

/** A row of an event's log. */
export interface StoredEntry {
  readonly entry: EventEntry;
  readonly unsent?: Unsent;
}

/** What one process has read of an event's log. */
export class EventLog {
  readonly rows: StoredEntry[] = [];
  /** By player. Someone on a real board has none. */
  readonly tokenHashes: (string | undefined)[] = [];
  event: Tournament | undefined;
  /** The event when its rooms last agreed with it. Clients hear of no more, so none is sent to a room that is not there. */
  settled: Tournament | undefined;

  /** Only this code wrote the rows, and each passed the same rules before it was stored. */
  add(row: StoredEntry): void {
    const { entry, unsent } = row;
    this.event =
      entry.type === 'open' ? openEvent(entry) : this.event && unwrap(applyEntry(this.event, entry));
    this.rows.push(row);
    if (entry.type === 'enter') this.tokenHashes.push(...entry.names.map(() => unsent?.tokenHash));
    if (this.event?.isSettled) this.settled = this.event;
  }

  playerWith(tokenHash: string | undefined): number | undefined {
    const player = tokenHash === undefined ? -1 : this.tokenHashes.indexOf(tokenHash);
    return player < 0 ? undefined : player;
  }

  isOrganiser(keyHash: string | undefined): boolean {
    return keyHash !== undefined && keyHash === this.rows[0]?.unsent?.keyHash;
  }

  recordsOf(round: number): BoardRecord[] {
    return this.rows.flatMap(({ entry, unsent }) =>
      entry.type === 'result' && entry.round === round ? (unsent?.played ?? []) : [],
    );
  }
}
