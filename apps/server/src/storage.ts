import { messageOf } from '@parlour/engine/internal';
import { BatchWriter } from './batch-writer.ts';
import { Outages } from './outages.ts';
import type { Database, PeerListener } from './store/database.ts';
import { LogStore, type LogRow } from './store/log-store.ts';
import { OUTAGE_MS, OutageStore } from './store/outage-store.ts';

/** The database failed. Unlike a fault in one room, it stops the clocks. */
export class StorageError extends Error {}

/** What a {@link Storage} needs from its user. */
export interface StorageOptions {
  /** A `postgres://` URL, or else the path of an SQLite file. */
  readonly database: string;
  readonly peers: PeerListener;
  /** Gives the message that tells every process of a stored row. */
  readonly announce: (row: LogRow) => string;
  readonly log: (event: string, details?: object) => void;
}

/** A nearly full disk takes some writes and not others, so a failure counts for this long whatever succeeds. */
const FAILURE_COUNTS_MS = 2000;
/** However often the health is asked for, it costs one write in this time. */
const PROBE_EVERY_MS = 1000;

/** The database as a server uses it: writes are gathered, and what fails or stalls becomes an outage. */
export class Storage {
  readonly database: Database;
  readonly logs: LogStore;
  readonly outages: Outages;
  readonly #log: StorageOptions['log'];
  readonly #writer: BatchWriter;
  #failedAt: number | undefined;
  #probe: { readonly at: number; readonly passed: Promise<boolean> } | undefined;

  private constructor(database: Database, { announce, log }: StorageOptions) {
    this.database = database;
    this.logs = new LogStore(database, announce);
    this.outages = new Outages(new OutageStore(database));
    this.#log = log;
    this.#writer = new BatchWriter((rows) => this.logs.append(rows));
  }

  static async open(options: StorageOptions): Promise<Storage> {
    const database = /^postgres(ql)?:/.test(options.database)
      ? await (await import('./store/postgres.ts')).openPostgres(options.database, options.peers)
      : await (await import('./store/sqlite.ts')).openSqlite(options.database);
    return new Storage(database, options);
  }

  /** Resolves once the entry is durable, or with `false` if another writer took its place. */
  append(row: LogRow): Promise<boolean> {
    return this.forPlayers(this.#writer.append(row));
  }

  /** Awaits work that a player may be waiting for. If it fails or is slow, no clock is charged for its time. */
  async forPlayers<Value>(work: Promise<Value>): Promise<Value> {
    const startedAt = Date.now();
    try {
      const value = await this.watch(work);
      if (Date.now() - startedAt > OUTAGE_MS) this.outages.report(startedAt);
      return value;
    } catch (error) {
      this.outages.report(startedAt);
      throw error;
    }
  }

  /** Awaits work on the database. A failure is logged once until it is mended, and rejects as a {@link StorageError}. */
  async watch<Value>(work: Promise<Value>): Promise<Value> {
    try {
      return await work;
    } catch (error) {
      if (this.#failedAt === undefined) this.#log('database-failing', { cause: messageOf(error) });
      this.#failedAt = performance.now();
      throw new StorageError(messageOf(error), { cause: error });
    }
  }

  /** Whether a move could be stored now. */
  async isHealthy(): Promise<boolean> {
    const now = performance.now();
    if (this.#failedAt !== undefined && now - this.#failedAt < FAILURE_COUNTS_MS) return false;
    if (!this.#probe || now - this.#probe.at > PROBE_EVERY_MS) {
      const passed = this.watch(this.logs.probe()).then(
        () => true,
        () => false,
      );
      this.#probe = { at: now, passed };
    }
    return this.#probe.passed;
  }

  /** Whether the database was failing, and has just been found to work again. */
  async hasRecovered(): Promise<boolean> {
    if (this.#failedAt === undefined || !(await this.isHealthy())) return false;
    this.#failedAt = undefined;
    this.#log('database-back');
    return true;
  }
}
