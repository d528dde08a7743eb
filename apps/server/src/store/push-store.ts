import type { PushTarget } from '@parlour/online/room/internal';
import type { Database } from './database.ts';

/** The pair with which a server signs its notifications. */
export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** A seat as the database knows it. */
export interface StoredSeat {
  readonly code: string;
  readonly tokenHash: string;
}

/** Past this, the browser that asked longest ago is dropped. */
const BROWSERS_PER_SEAT = 5;

/** Which browsers want to hear of which seats' turns. */
export class PushStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The keys that every process uses. They are these, if there were none. */
  async keys(fresh: PushKeys): Promise<PushKeys> {
    await this.#database.query(
      'INSERT INTO parlour_push_keys VALUES (1, $1, $2) ON CONFLICT DO NOTHING',
      fresh.publicKey,
      fresh.privateKey,
    );
    const [stored = fresh] = await this.#database.query<PushKeys>(
      'SELECT public_key AS "publicKey", private_key AS "privateKey" FROM parlour_push_keys',
    );
    return stored;
  }

  save({ endpoint, keys }: PushTarget, seats: readonly StoredSeat[], replaces: boolean): Promise<void> {
    return this.#database.transaction(async (sql) => {
      // Two processes that lock rows in the same order cannot deadlock.
      for (const { code, tokenHash } of seats.toSorted((a, b) => (a.code < b.code ? -1 : 1))) {
        await sql.query(
          `INSERT INTO parlour_push VALUES ($1, $2, $3, $4, $5, $6, -1) ON CONFLICT (code, token_hash, endpoint)
           DO UPDATE SET p256dh = excluded.p256dh, auth = excluded.auth, asked_at = excluded.asked_at`,
          ...[code, tokenHash, endpoint, keys.p256dh, keys.auth, Date.now()],
        );
        await sql.query(
          `DELETE FROM parlour_push WHERE code = $1 AND token_hash = $2 AND endpoint NOT IN (
             SELECT endpoint FROM parlour_push WHERE code = $1 AND token_hash = $2
             ORDER BY asked_at DESC LIMIT ${BROWSERS_PER_SEAT})`,
          ...[code, tokenHash],
        );
      }
      if (!replaces) return;
      const kept = seats.map((_, index) => ` AND code || token_hash <> $${index + 2}`).join('');
      const names = seats.map(({ code, tokenHash }) => code + tokenHash);
      await sql.query(`DELETE FROM parlour_push WHERE endpoint = $1${kept}`, endpoint, ...names);
    });
  }

  /** Gives a seat in an event's room the browsers that asked about that player's place in the event. */
  async inherit({ code, tokenHash }: StoredSeat, eventCode: string): Promise<void> {
    await this.#database.query(
      `INSERT INTO parlour_push SELECT $1, token_hash, endpoint, p256dh, auth, asked_at, -1 FROM parlour_push
       WHERE code = $3 AND token_hash = $2 ON CONFLICT DO NOTHING`,
      ...[code, tokenHash, eventCode],
    );
  }

  /** The browsers that have yet to hear of this position of a room. Only the first process to ask is given them. */
  async claim({ code, tokenHash }: StoredSeat, mark: number): Promise<PushTarget[]> {
    const rows = await this.#database.query<{ endpoint: string; p256dh: string; auth: string }>(
      `UPDATE parlour_push SET told_mark = $3 WHERE code = $1 AND token_hash = $2 AND told_mark < $3
       RETURNING endpoint, p256dh, auth`,
      ...[code, tokenHash, mark],
    );
    return rows.map(({ endpoint, p256dh, auth }) => ({ endpoint, keys: { p256dh, auth } }));
  }

  async forget(endpoint: string): Promise<void> {
    await this.#database.query('DELETE FROM parlour_push WHERE endpoint = $1', endpoint);
  }
}
