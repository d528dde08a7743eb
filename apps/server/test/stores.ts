import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { afterAll, beforeAll, describe } from 'vitest';
import { findPostgres } from '../../../scripts/lib/postgres.js';
import { startPostgres } from '../harness/postgres.ts';
import { serve, sqliteFile } from './support.ts';

export const hasPostgres = findPostgres() !== undefined;
if (!hasPostgres && process.env.CI)
  throw new Error('PostgreSQL is not installed, and CI may not skip its tests.');
if (!hasPostgres) console.error('*** POSTGRESQL IS NOT INSTALLED, SO ITS TESTS ARE SKIPPED. ***');

export let postgres;

/** Keeps a PostgreSQL running for the tests of this file. */
export function usePostgres() {
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.remove());
}

export async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

const STORES = {
  SQLite: {
    create: sqliteFile,
    run: (path, sql) => new Database(path, { timeout: 5000 }).exec(sql),
    dump: (path) =>
      readdirSync(dirname(path))
        .map((name) => readFileSync(join(dirname(path), name), 'latin1'))
        .join(),
    refuseEntries:
      "CREATE TRIGGER refuse BEFORE INSERT ON parlour_entries BEGIN SELECT RAISE(ABORT, 'disk full'); END",
    refuseEntriesWith: (word) =>
      `CREATE TRIGGER refuse BEFORE INSERT ON parlour_entries WHEN NEW.body LIKE '%${word}%' BEGIN SELECT RAISE(ABORT, 'disk full'); END`,
    takeEntries: 'DROP TRIGGER refuse',
    breakDown(path) {
      const rival = new Database(path);
      rival.exec('BEGIN IMMEDIATE');
      return () => rival.exec('ROLLBACK');
    },
  },
  PostgreSQL: {
    create: () => postgres.createDatabase(),
    run: query,
    dump: async (url) => JSON.stringify(await query(url, 'SELECT * FROM parlour_entries')),
    refuseEntries: 'ALTER TABLE parlour_entries ADD CONSTRAINT refuse CHECK (false) NOT VALID',
    refuseEntriesWith: (word) =>
      `ALTER TABLE parlour_entries ADD CONSTRAINT refuse CHECK (body NOT LIKE '%${word}%') NOT VALID`,
    takeEntries: 'ALTER TABLE parlour_entries DROP CONSTRAINT refuse',
    breakDown: () => postgres.crash().then(() => postgres.start),
  },
};

/** Defines the same tests for each store. `fresh` starts a server on a new database. */
export function onEachStore(define) {
  for (const [name, store] of Object.entries(STORES)) {
    const fresh = async (options) => serve({ database: await store.create(), ...options });
    describe.skipIf(name === 'PostgreSQL' && !hasPostgres)(name, () => define(store, fresh));
  }
}
