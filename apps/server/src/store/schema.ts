import type { Sql } from './database.ts';

/** Each list of statements takes the schema up one version. One that has been released never changes. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    'CREATE TABLE parlour_entries (code TEXT NOT NULL, seq INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (code, seq))',
    'CREATE TABLE parlour_rooms (code TEXT PRIMARY KEY, touched_at BIGINT NOT NULL, due_at BIGINT)',
    'CREATE INDEX parlour_rooms_due ON parlour_rooms (due_at) WHERE due_at IS NOT NULL',
    'CREATE TABLE parlour_outages (from_at BIGINT PRIMARY KEY, to_at BIGINT NOT NULL)',
    'CREATE TABLE parlour_pulse (alive_at BIGINT NOT NULL)',
    'INSERT INTO parlour_pulse VALUES (0)',
  ],
  [
    "ALTER TABLE parlour_rooms ADD COLUMN retention TEXT NOT NULL DEFAULT 'long'",
    `UPDATE parlour_rooms SET retention = 'short'
     WHERE NOT EXISTS (SELECT 1 FROM parlour_entries WHERE code = parlour_rooms.code AND seq = 1)`,
    'CREATE TABLE parlour_removed (code TEXT PRIMARY KEY, removed_at BIGINT NOT NULL)',
    'CREATE TABLE parlour_push_keys (id INTEGER PRIMARY KEY, public_key TEXT NOT NULL, private_key TEXT NOT NULL)',
    `CREATE TABLE parlour_push (code TEXT NOT NULL, token_hash TEXT NOT NULL, endpoint TEXT NOT NULL,
     p256dh TEXT NOT NULL, auth TEXT NOT NULL, asked_at BIGINT NOT NULL, told_mark INTEGER NOT NULL,
     PRIMARY KEY (code, token_hash, endpoint))`,
    'CREATE INDEX parlour_push_endpoint ON parlour_push (endpoint)',
  ],
];

/** Brings the schema up to date, inside the caller's transaction. It rejects if the database is a later Parlour's. */
export async function migrate(sql: Sql): Promise<void> {
  await sql.query('CREATE TABLE IF NOT EXISTS parlour_schema (version INTEGER NOT NULL)');
  const [{ version } = { version: 0 }] = await sql.query<{ version: number }>(
    'SELECT version FROM parlour_schema',
  );
  if (version === MIGRATIONS.length) return;
  if (version > MIGRATIONS.length)
    throw new Error(`the database is from a newer Parlour (schema ${version}), so update this one`);
  for (const statement of MIGRATIONS.slice(version).flat()) await sql.query(statement);
  await sql.query('DELETE FROM parlour_schema');
  await sql.query('INSERT INTO parlour_schema VALUES ($1)', MIGRATIONS.length);
}
