import pg from 'pg';
import { migrationFrom, SCHEMA_TABLE, type PeerListener, type RoomStore } from './store.ts';

const CHANNEL = 'parlour';
/** Any number will do, as long as every process uses the same. */
const MIGRATION_LOCK = 7_275_687;
const RELISTEN_MS = 500;
const PROBE_MS = 10_000;

const APPEND = `
  WITH line AS (
    SELECT * FROM unnest($1::text[], $2::int[], $3::text[], $4::bigint[], $5::bigint[]) AS line (code, seq, body, at, due_at)
  ), stored AS (
    INSERT INTO parlour_entries SELECT code, seq, body FROM line ORDER BY code ON CONFLICT DO NOTHING RETURNING code
  ), touched AS (
    INSERT INTO parlour_rooms SELECT code, at, due_at FROM line JOIN stored USING (code) ORDER BY code
    ON CONFLICT (code) DO UPDATE SET touched_at = excluded.touched_at, due_at = excluded.due_at
  )
  SELECT code, pg_notify('${CHANNEL}', $6 || code) FROM stored`;

const BEAT = `
  WITH old AS (
    SELECT alive_at FROM parlour_pulse WHERE EXISTS (SELECT FROM parlour_rooms WHERE due_at IS NOT NULL) FOR UPDATE
  ), outage AS (
    INSERT INTO parlour_outages SELECT alive_at, $1 FROM old WHERE alive_at < $2 ON CONFLICT DO NOTHING
  )
  UPDATE parlour_pulse SET alive_at = greatest(old.alive_at, $1) FROM old`;

const EXPIRE = `
  WITH room AS (DELETE FROM parlour_rooms WHERE touched_at < $1 RETURNING code),
    outage AS (DELETE FROM parlour_outages WHERE to_at < $1)
  DELETE FROM parlour_entries WHERE code IN (SELECT code FROM room)`;

async function migrate(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${SCHEMA_TABLE}`);
    const { rows } = await client.query<{ version: number }>('SELECT version FROM parlour_schema');
    await client.query(`${migrationFrom(rows[0]?.version ?? 0)} COMMIT`);
  } finally {
    client.release(true);
  }
}

/** Listens for the other processes until the returned function is called, on a connection that comes back by itself. */
function listen(config: pg.ClientConfig, peers: PeerListener): () => Promise<void> {
  let client: pg.Client | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function connect(): void {
    const own = (client = new pg.Client(config));
    const again = (): void => {
      if (client !== own) return;
      client = undefined;
      own.end().catch(() => undefined);
      clearTimeout(timer);
      timer = setTimeout(connect, RELISTEN_MS);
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
  connect();

  return async () => {
    const last = client;
    client = undefined;
    clearTimeout(timer);
    await last?.end().catch(() => undefined);
  };
}

/** Rooms that any number of processes share. Each entry that is stored is announced to the others as `appended` and its code. */
export async function openPostgres(url: string, appended: string, peers: PeerListener): Promise<RoomStore> {
  const config = { connectionString: url, connectionTimeoutMillis: 3000, query_timeout: 3000 };
  const pool = new pg.Pool({ ...config, max: 5 });
  // An idle connection that breaks is replaced, and the next query tells if the database is down.
  pool.on('error', () => undefined);
  await migrate(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });
  const stopListening = listen(config, peers);

  let unsent: string[] = [];
  function flushBroadcasts(): void {
    pool
      .query(`SELECT pg_notify('${CHANNEL}', message) FROM unnest($1::text[]) AS message`, [unsent])
      .catch(() => undefined);
    unsent = [];
  }

  return {
    async append(lines) {
      const columns = (['code', 'seq', 'body', 'at', 'dueAt'] as const).map((name) =>
        lines.map((line) => line[name]),
      );
      const { rows } = await pool.query<{ code: string }>({
        name: 'append',
        text: APPEND,
        values: [...columns, appended],
      });
      return new Set(rows.map(({ code }) => code));
    },
    async read(code, fromSeq) {
      const sql = 'SELECT body FROM parlour_entries WHERE code = $1 AND seq >= $2 ORDER BY seq';
      return (await pool.query<{ body: string }>(sql, [code, fromSeq])).rows.map(({ body }) => body);
    },
    async due(now) {
      return (
        await pool.query<{ code: string }>('SELECT code FROM parlour_rooms WHERE due_at <= $1', [now])
      ).rows.map(({ code }) => code);
    },
    async beat(now, gapMs, since) {
      await pool.query(BEAT, [now, now - gapMs]);
      const sql =
        'SELECT from_at::float8 AS "from", to_at::float8 AS "to" FROM parlour_outages WHERE to_at > $1 ORDER BY to_at';
      return (await pool.query<{ from: number; to: number }>(sql, [since])).rows;
    },
    async expire(before) {
      await pool.query(EXPIRE, [before]);
      return (
        (await pool.query<{ count: number }>('SELECT count(*)::int FROM parlour_rooms')).rows[0]?.count ?? 0
      );
    },
    broadcast(message) {
      if (unsent.push(message) === 1) setImmediate(flushBroadcasts);
    },
    async close() {
      await new Promise(setImmediate);
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
