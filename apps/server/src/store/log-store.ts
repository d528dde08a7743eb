import { randomHex } from '@parlour/online/room/internal';
import type { Database, Sql, SqlValue } from './database.ts';

/** Which of two lifetimes a log has once it is idle. */
export type Retention = 'short' | 'long';

/** An entry to add to a log. */
export interface LogRow {
  readonly code: string;
  /** Its place in the log, from 0. */
  readonly seq: number;
  /** JSON. */
  readonly body: string;
  readonly at: number;
  /** When the log next needs attention if nothing else happens, as when a clock runs out. */
  readonly dueAt: number | null;
  readonly retention: Retention;
}

/** The most rows in one statement. It bounds the time that one takes, and how many shapes SQLite prepares. */
export const MOST_ROWS = 100;
/** How long it is remembered that a log was removed: five years. */
const REMOVED_KEPT_MS = 5 * 365 * 86_400_000;
/** Longer than any ordinary entry. */
const PROBE_LENGTH = 1000;

/** `($1, $2), ($3, $4)` and its values. */
function tuples(rows: readonly (readonly SqlValue[])[]): [list: string, values: SqlValue[]] {
  let count = 0;
  return [rows.map((row) => `(${row.map(() => `$${++count}`).join()})`).join(), rows.flat()];
}

/** The same JSON in ASCII, which a database of any encoding can hold. */
function asAscii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Gives the rows whose place in their log was still free. */
async function insert(sql: Sql, rows: readonly LogRow[]): Promise<LogRow[]> {
  const [entries, values] = tuples(rows.map(({ code, seq, body }) => [code, seq, asAscii(body)]));
  const inserted = await sql.query<{ code: string }>(
    `INSERT INTO parlour_entries VALUES ${entries} ON CONFLICT DO NOTHING RETURNING code`,
    ...values,
  );
  const stored = rows.filter((row) => inserted.some(({ code }) => code === row.code));
  if (stored.length === 0) return [];
  const [heads, headValues] = tuples(
    stored.map(({ code, at, dueAt, retention }) => [code, at, dueAt, retention]),
  );
  await sql.query(
    `INSERT INTO parlour_rooms VALUES ${heads} ON CONFLICT (code) DO UPDATE
     SET touched_at = excluded.touched_at, due_at = excluded.due_at, retention = excluded.retention`,
    ...headValues,
  );
  return stored;
}

async function remove(sql: Sql, codes: readonly string[]): Promise<void> {
  const [list, values] = tuples([codes]);
  await sql.query(`DELETE FROM parlour_entries WHERE code IN ${list}`, ...values);
  await sql.query(`DELETE FROM parlour_rooms WHERE code IN ${list}`, ...values);
  await sql.query(`DELETE FROM parlour_push WHERE code IN ${list}`, ...values);
}

/** Logs that only grow, each under a code. It knows nothing of what their entries mean. */
export class LogStore {
  readonly #database: Database;
  readonly #announce: (row: LogRow) => string;

  /** `announce` gives the message that tells every process of a stored row. */
  constructor(database: Database, announce: (row: LogRow) => string) {
    this.#database = database;
    this.#announce = announce;
  }

  /** Stores up to {@link MOST_ROWS} rows, at most one for each log. It gives those whose place was still free. */
  append(rows: readonly LogRow[]): Promise<LogRow[]> {
    // Two processes that lock rows in the same order cannot deadlock.
    const ordered = rows.toSorted((a, b) => (a.code < b.code ? -1 : 1));
    return this.#database.transaction(async (transaction) => {
      const stored = await insert(transaction, ordered);
      await transaction.notify(stored.map(this.#announce));
      return stored;
    });
  }

  async read(code: string, fromSeq: number): Promise<string[]> {
    const sql = 'SELECT body FROM parlour_entries WHERE code = $1 AND seq >= $2 ORDER BY seq';
    return (await this.#database.query<{ body: string }>(sql, code, fromSeq)).map(({ body }) => body);
  }

  /** The logs that need attention by this time. */
  async due(now: number): Promise<string[]> {
    const sql = 'SELECT code FROM parlour_rooms WHERE due_at <= $1';
    return (await this.#database.query<{ code: string }>(sql, now)).map(({ code }) => code);
  }

  async count(): Promise<number> {
    const [row] = await this.#database.query<{ logs: number }>('SELECT count(*) AS logs FROM parlour_rooms');
    return row?.logs ?? 0;
  }

  /** Removes the logs that have been idle for longer than their lifetime, and remembers their codes. */
  async expire(now: number, lifetimeMs: Readonly<Record<Retention, number>>): Promise<void> {
    const since = (retention: Retention): number => Math.max(0, Math.floor(now - lifetimeMs[retention]));
    const idle = await this.#database.query<{ code: string }>(
      `SELECT code FROM parlour_rooms WHERE (retention = 'short' AND touched_at < $1) OR touched_at < $2`,
      since('short'),
      since('long'),
    );
    while (idle.length > 0) {
      const codes = idle.splice(0, MOST_ROWS).map(({ code }) => code);
      const [removed, values] = tuples(codes.map((code) => [code, now]));
      await this.#database.transaction(async (transaction) => {
        await remove(transaction, codes);
        await transaction.query(
          `INSERT INTO parlour_removed VALUES ${removed} ON CONFLICT DO NOTHING`,
          ...values,
        );
      });
      // SQLite works on the main thread, so moves get a turn between batches.
      await new Promise(setImmediate);
    }
    await this.#database.query('DELETE FROM parlour_removed WHERE removed_at < $1', now - REMOVED_KEPT_MS);
  }

  /** Whether there was a log under this code, which expired. */
  async wasRemoved(code: string): Promise<boolean> {
    return (await this.#database.query('SELECT code FROM parlour_removed WHERE code = $1', code)).length > 0;
  }

  /** Rejects if an entry could not be stored now. It commits one and its removal together, so nobody sees it. */
  probe(): Promise<void> {
    const code = `probe-${randomHex(8)}`;
    const body = JSON.stringify(' '.repeat(PROBE_LENGTH));
    return this.#database.transaction(async (transaction) => {
      await insert(transaction, [{ code, seq: 0, body, at: 0, dueAt: 0, retention: 'short' }]);
      await remove(transaction, [code]);
    });
  }
}
