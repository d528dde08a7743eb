import { mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import type { Database, SqlValue, Transaction } from './database.ts';
import { migrate } from './schema.ts';

// It is a native module, so it is loaded from where it was installed even when this file is bundled.
const Sqlite = createRequire(import.meta.url)('libsql') as typeof Libsql;

/** The note of who holds a lock is a courtesy, so a full disk or a missing note stops nothing. */
function ifPossible<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Keeps other servers off a file, by an open transaction on an empty database beside it. That is a lock which the
 * system frees however the process ends, and which leaves the file itself open to backups.
 */
function lock(path: string): Pick<Database, 'setOwner'> & { release(): void } {
  const note = `${path}-owner`;
  const holder = new Sqlite(`${path}-lock`);
  try {
    holder.exec('PRAGMA journal_mode = off; BEGIN EXCLUSIVE');
  } catch (error) {
    holder.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    const owner = ifPossible(() => readFileSync(note, 'utf8'));
    const other = owner ? `the server at ${owner}` : 'another server';
    throw new Error(
      `${other} already uses ${path}, so use that server, stop it, or give this one another database`,
      {
        cause: error,
      },
    );
  }
  const forgetOwner = (): void => ifPossible(() => rmSync(note));
  forgetOwner();
  return {
    setOwner: (url) => ifPossible(() => writeFileSync(note, `${url}/ (process ${process.pid})`)),
    release() {
      forgetOwner();
      holder.close();
    },
  };
}

/** A database in one file, for one process. Each transaction is synced to disk. */
export async function openSqlite(path: string): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const db = new Sqlite(path);
  let held: ReturnType<typeof lock> | undefined;

  const prepared = new Map<string, Libsql.Statement>();
  const session: Transaction = {
    query: <Row>(sql: string, ...values: SqlValue[]) =>
      new Promise<Row[]>((resolve) => {
        const statement = prepared.get(sql) ?? db.prepare(sql.replaceAll('$', '?'));
        // libsql does not reset a statement that failed, so only one that worked is used again.
        prepared.delete(sql);
        resolve(statement.all(values) as Row[]);
        prepared.set(sql, statement);
      }),
    notify: () => Promise.resolve(),
  };

  // There is one connection, so each use waits its turn, or it would become part of another's transaction.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  }

  const database: Database = {
    query: (sql, ...values) => inTurn(() => session.query(sql, ...values)),
    transaction: (work) =>
      inTurn(async () => {
        db.exec('BEGIN IMMEDIATE');
        try {
          const value = await work(session);
          db.exec('COMMIT');
          return value;
        } catch (error) {
          if (db.inTransaction) db.exec('ROLLBACK');
          throw error;
        }
      }),
    broadcast: () => undefined,
    setOwner: (url) => held?.setOwner(url),
    close: () =>
      inTurn(() => {
        db.close();
        held?.release();
      }),
  };
  try {
    if (!db.memory) held = lock(realpathSync(path));
    db.exec('PRAGMA busy_timeout = 250; PRAGMA journal_mode = wal; PRAGMA synchronous = full');
    await database.transaction(migrate);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
