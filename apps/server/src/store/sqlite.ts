import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Outage } from '@parlour/online/room';
import type Libsql from 'libsql';
import { migrationFrom, SCHEMA_TABLE, type RoomStore } from './store.ts';

const TOUCH = `INSERT INTO parlour_rooms VALUES (?, ?, ?)
  ON CONFLICT (code) DO UPDATE SET touched_at = excluded.touched_at, due_at = excluded.due_at`;

/** Rooms in one file, for one process. Each batch of entries is one transaction, synced to disk. */
export function openSqlite(path: string): RoomStore {
  // It is a native module, so it is loaded from where it was installed even when this file is bundled.
  const Database = createRequire(import.meta.url)('libsql') as typeof Libsql;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const db = new Database(path);
  db.exec('PRAGMA busy_timeout = 250; PRAGMA journal_mode = wal; PRAGMA synchronous = full');

  const prepared = new Map<string, Libsql.Statement>();
  function statement(sql: string): Libsql.Statement {
    const known = prepared.get(sql) ?? db.prepare(sql);
    prepared.set(sql, known);
    return known;
  }
  const run = (sql: string, ...values: unknown[]): number => statement(sql).run(values).changes;
  // Each query gives one row of JSON, as libsql frees the rows of a longer answer only when they are collected.
  const query = (sql: string, ...values: unknown[]): unknown =>
    JSON.parse((statement(sql).get(values) as { json: string }).json);

  function transaction<Value>(work: () => Value): Value {
    db.exec('BEGIN IMMEDIATE');
    try {
      const value = work();
      db.exec('COMMIT');
      return value;
    } catch (error) {
      if (db.inTransaction) db.exec('ROLLBACK');
      throw error;
    }
  }
  const promised = <Value>(work: () => Value): Promise<Value> => new Promise((resolve) => resolve(work()));

  transaction(() => {
    db.exec(SCHEMA_TABLE);
    db.exec(
      migrationFrom(
        Number(query('SELECT json_quote(coalesce(max(version), 0)) AS json FROM parlour_schema')),
      ),
    );
  });

  return {
    append: (lines) =>
      promised(() =>
        transaction(() => {
          const stored = lines.filter(
            ({ code, seq, body }) =>
              run('INSERT OR IGNORE INTO parlour_entries VALUES (?, ?, ?)', code, seq, body) > 0,
          );
          for (const { code, at, dueAt } of stored) run(TOUCH, code, at, dueAt);
          return new Set(stored.map(({ code }) => code));
        }),
      ),
    read: (code, fromSeq) =>
      promised(
        () =>
          query(
            'SELECT json_group_array(body ORDER BY seq) AS json FROM parlour_entries WHERE code = ? AND seq >= ?',
            code,
            fromSeq,
          ) as string[],
      ),
    due: (now) =>
      promised(
        () =>
          query(
            'SELECT json_group_array(code) AS json FROM parlour_rooms WHERE due_at <= ?',
            now,
          ) as string[],
      ),
    beat: (now, gapMs, since) =>
      promised(() => {
        if (
          query('SELECT json_quote(EXISTS (SELECT 1 FROM parlour_rooms WHERE due_at IS NOT NULL)) AS json')
        ) {
          transaction(() => {
            run(
              'INSERT OR IGNORE INTO parlour_outages SELECT alive_at, ? FROM parlour_pulse WHERE alive_at < ?',
              now,
              now - gapMs,
            );
            run('UPDATE parlour_pulse SET alive_at = max(alive_at, ?)', now);
          });
        }
        const sql =
          "SELECT json_group_array(json_object('from', from_at, 'to', to_at) ORDER BY to_at) AS json FROM parlour_outages WHERE to_at > ?";
        return query(sql, since) as Outage[];
      }),
    expire: (before) =>
      promised(() =>
        transaction(() => {
          run(
            'DELETE FROM parlour_entries WHERE code IN (SELECT code FROM parlour_rooms WHERE touched_at < ?)',
            before,
          );
          run('DELETE FROM parlour_rooms WHERE touched_at < ?', before);
          run('DELETE FROM parlour_outages WHERE to_at < ?', before);
          return Number(query('SELECT json_quote(count(*)) AS json FROM parlour_rooms'));
        }),
      ),
    broadcast: () => undefined,
    close: () => promised(() => void db.close()),
  };
}
