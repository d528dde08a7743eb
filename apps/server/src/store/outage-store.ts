import type { Outage } from '@parlour/online/room';
import type { Database, Sql } from './database.ts';

/** With no sign of life from any process for this long, there is an outage. */
export const OUTAGE_MS = 1000;

interface Span {
  readonly oldest: number | null;
  readonly newest: number | null;
}

function save(sql: Sql, { from, to }: Outage): Promise<unknown> {
  return sql.query(
    `INSERT INTO parlour_outages VALUES ($1, $2) ON CONFLICT (from_at) DO UPDATE SET to_at = excluded.to_at
     WHERE excluded.to_at > parlour_outages.to_at`,
    from,
    to,
  );
}

/** When some process last could store a move, and the times when none could. */
export class OutageStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Notes that moves can be stored now, and saves the outages that `decide` gives for the last time that they could.
   * While no clock runs it does nothing, so that an idle server leaves its disk alone.
   */
  async heartbeat(now: number, decide: (aliveAt: number) => readonly Outage[]): Promise<void> {
    const [alive] = await this.#database.query<{ at: number }>(
      'SELECT alive_at AS at FROM parlour_pulse WHERE EXISTS (SELECT 1 FROM parlour_rooms WHERE due_at IS NOT NULL)',
    );
    if (!alive) return;
    // The pulse is old when the first clock starts, but the entry that started it is a sign of life too.
    const newest = now - alive.at > OUTAGE_MS ? (await this.runningClocks()).newest : null;
    const outages = decide(Math.max(alive.at, newest ?? 0));
    await this.#database.transaction(async (transaction) => {
      // This deletes nothing, but it waits for any lock that would hold up a move.
      await transaction.query("DELETE FROM parlour_entries WHERE code = ''");
      await transaction.query("DELETE FROM parlour_rooms WHERE code = ''");
      await transaction.query('UPDATE parlour_pulse SET alive_at = $1 WHERE alive_at < $1', now);
      for (const outage of outages) await save(transaction, outage);
    });
  }

  /** Of the logs whose clocks are running, the earliest and the latest time at which one was last added to. */
  async runningClocks(): Promise<Span> {
    const [span] = await this.#database.query<Span>(
      'SELECT min(touched_at) AS oldest, max(touched_at) AS newest FROM parlour_rooms WHERE due_at IS NOT NULL',
    );
    return span ?? { oldest: null, newest: null };
  }

  /** The outages that end after this time. */
  since(time: number): Promise<Outage[]> {
    const sql = 'SELECT from_at AS "from", to_at AS "to" FROM parlour_outages WHERE to_at > $1';
    return this.#database.query<Outage>(sql, time);
  }

  async forget(before: number): Promise<void> {
    await this.#database.query('DELETE FROM parlour_outages WHERE to_at < $1', before);
  }
}
