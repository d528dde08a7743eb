import pg from 'pg';
import type { Database, PeerListener, SqlValue, Transaction } from './database.ts';
import { migrate } from './schema.ts';

const CHANNEL = 'parlour';
/** Any number will do, as long as every process uses the same. */
const MIGRATION_LOCK = 7_275_687;
const RELISTEN_MS = 500;
const PROBE_MS = 10_000;
const CONNECT_MS = 3000;
/** PostgreSQL itself gives up first, so that a blocked query does not go on, and hold its backend, after we have left. */
const TIMEOUTS = 'SET statement_timeout = 2000; SET idle_in_transaction_session_timeout = 5000';
/** For a database that does not answer at all. */
const ANSWER_MS = 3000;

/** Our big integers are times and counts, which fit a number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

function sessionOn(client: pg.Pool | pg.ClientBase): Transaction {
  return {
    query: async <Row>(sql: string, ...values: SqlValue[]) => (await client.query(sql, values)).rows as Row[],
    async notify(messages) {
      await client.query(`SELECT pg_notify('${CHANNEL}', message) FROM unnest($1::text[]) AS message`, [
        messages,
      ]);
    },
  };
}

/** The URLs to try in turn. `prefer` and `allow` are as in `psql`, but a mode that demands TLS always checks the certificate. */
export function urlsFor(url: string): [string, string?] {
  const mode = new URLSearchParams(url.split('?')[1]).get('sslmode') ?? process.env.PGSSLMODE;
  // A later parameter overrides an earlier one.
  const withMode = (name: string): string =>
    `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${name}`;
  if (mode === 'prefer') return [withMode('prefer'), withMode('disable')];
  if (mode === 'allow') return [withMode('disable'), withMode('prefer')];
  return [mode === 'require' || mode === 'verify-ca' ? withMode('verify-full') : url];
}

async function connect(connectionString: string): Promise<{ client: pg.Client; config: pg.ClientConfig }> {
  const config = { connectionString, types, connectionTimeoutMillis: CONNECT_MS };
  const client = new pg.Client(config).on('error', () => undefined);
  await client.connect();
  return { client, config: { ...config, query_timeout: ANSWER_MS } };
}

/** Migrates on a connection without time limits, and gives the settings that worked. */
async function prepare(url: string): Promise<pg.ClientConfig> {
  const [first, second] = urlsFor(url);
  const { client, config } = await (second ? connect(first).catch(() => connect(second)) : connect(first));
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await migrate(sessionOn(client));
    await client.query('COMMIT');
    return config;
  } finally {
    await client.end();
  }
}

/** Listens for the other processes until the returned function is called, on a connection that comes back by itself. */
function listen(config: pg.ClientConfig, peers: PeerListener): () => Promise<void> {
  let client: pg.Client | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function reconnect(): void {
    const own = (client = new pg.Client(config));
    const again = (): void => {
      if (client !== own) return;
      client = undefined;
      own.end().catch(() => undefined);
      clearTimeout(timer);
      timer = setTimeout(reconnect, RELISTEN_MS);
    };
    // A connection that only listens would never learn that it has died.
    const probe = async (): Promise<void> => {
      await own.query(`LISTEN ${CHANNEL}`);
      if (client === own) timer = setTimeout(() => void probe().catch(again), PROBE_MS);
    };
    own.on('error', again).on('end', again);
    own.on('notification', ({ payload = '' }) => peers.onMessage(payload));
    own
      .connect()
      .then(probe)
      .then(() => peers.onGap(), again);
  }
  reconnect();

  return async () => {
    const last = client;
    client = undefined;
    clearTimeout(timer);
    await last?.end().catch(() => undefined);
  };
}

/** A database that any number of processes share. */
export async function openPostgres(url: string, peers: PeerListener): Promise<Database> {
  const config = await prepare(url);
  const pool = new pg.Pool({
    ...config,
    max: 5,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits this, though its type does not say so.
    onConnect: (client) => client.on('error', () => undefined).query(TIMEOUTS),
  });
  // A connection that breaks is replaced, and a query on it rejects. Without a listener it would end the process.
  pool.on('error', () => undefined);
  const session = sessionOn(pool);
  const stopListening = listen(config, peers);
  const unsent: string[] = [];

  return {
    query: (sql, ...values) => session.query(sql, ...values),
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query('BEGIN');
        const value = await work(sessionOn(client));
        await client.query('COMMIT');
        client.release();
        return value;
      } catch (error) {
        // Closing the connection rolls back, even where it no longer answers.
        client.release(true);
        throw error;
      }
    },
    broadcast(message) {
      if (unsent.push(message) === 1)
        setImmediate(() => void session.notify(unsent.splice(0)).catch(() => undefined));
    },
    setOwner: () => undefined,
    async close() {
      await new Promise(setImmediate);
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
