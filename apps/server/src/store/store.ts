import type { Outage } from '@parlour/online/room';

/** An entry to add to a room's log. */
export interface LogRow {
  readonly code: string;
  /** Its place in the log, from 0. */
  readonly seq: number;
  readonly body: string;
  readonly at: number;
  /** When a clock will run out if nothing else happens. */
  readonly dueAt: number | null;
}

/** Hears from the other processes that share a store. */
export interface PeerListener {
  /** A message that another process broadcast. */
  onMessage(message: string): void;
  /** Messages may have been lost. */
  onGap(): void;
}

/** Where rooms are kept. A method rejects if the database is down. */
export interface RoomStore {
  /** Stores entries durably, at most one for each room. It gives the codes of those whose place was still free. */
  append(lines: readonly LogRow[]): Promise<ReadonlySet<string>>;
  read(code: string, fromSeq: number): Promise<string[]>;
  /** The rooms whose clocks have run out by this time. */
  due(now: number): Promise<string[]>;
  /**
   * Notes that a server is up, if any clock is running, and gives the outages that ended after `since`. A silence of
   * more than `gapMs` is one.
   */
  beat(now: number, gapMs: number, since: number): Promise<Outage[]>;
  /** Deletes the rooms that have been idle since this time, and gives how many are left. */
  expire(before: number): Promise<number>;
  /** Tells the other processes, if there are any. It may be lost. */
  broadcast(message: string): void;
  close(): Promise<void>;
}

/** Each step takes the schema up one version. A step that has been released never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE parlour_entries (code TEXT NOT NULL, seq INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (code, seq));
   CREATE TABLE parlour_rooms (code TEXT PRIMARY KEY, touched_at BIGINT NOT NULL, due_at BIGINT);
   CREATE INDEX parlour_rooms_due ON parlour_rooms (due_at) WHERE due_at IS NOT NULL;
   CREATE TABLE parlour_outages (from_at BIGINT PRIMARY KEY, to_at BIGINT NOT NULL);
   CREATE TABLE parlour_pulse (alive_at BIGINT NOT NULL);
   INSERT INTO parlour_pulse VALUES (0);`,
];

/** The statements that bring a database up from a version. It throws if the database is a later Parlour's. */
export function migrationFrom(version: number): string {
  if (version > MIGRATIONS.length) {
    throw new Error(`the database is from a newer Parlour (schema ${version}), so update this one`);
  }
  const steps = MIGRATIONS.slice(version);
  return steps.length > 0
    ? `${steps.join('\n')} DELETE FROM parlour_schema; INSERT INTO parlour_schema VALUES (${MIGRATIONS.length});`
    : '';
}

export const SCHEMA_TABLE = 'CREATE TABLE IF NOT EXISTS parlour_schema (version INTEGER NOT NULL)';
