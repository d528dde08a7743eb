/** What a query can be given. */
export type SqlValue = string | number | null;

/** Runs SQL that SQLite and PostgreSQL both understand. Its parameters are `$1`, `$2` and so on. */
export interface Sql {
  query<Row = never>(sql: string, ...values: SqlValue[]): Promise<Row[]>;
}

/** The queries of one transaction. */
export interface Transaction extends Sql {
  /** Sends messages to every process on the database, this one included, if the transaction commits. */
  notify(messages: readonly string[]): Promise<void>;
}

/** Hears from the processes that share a database. */
export interface PeerListener {
  onMessage(message: string): void;
  /** Messages may have been lost. */
  onGap(): void;
}

/** All that differs between the databases. A method rejects if the database fails. */
export interface Database extends Sql {
  /** Resolves once the work is durable. If it rejects, the work may still have been committed. */
  transaction<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
  /** Sends a message to every process on the database. It may be lost. */
  broadcast(message: string): void;
  /** Notes where this server is, for the message that refuses a second one. */
  setOwner(url: string): void;
  close(): Promise<void>;
}
