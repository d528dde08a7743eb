import { readFileSync, symlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '@parlour/engine';
import { readClock } from '@parlour/engine/internal';
import { describeTrouble } from '@parlour/online/internal';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import RELEASE from './fixtures/schema-1.json' with { type: 'json' };
import { hasPostgres, onEachStore, postgres, query, usePostgres } from './stores.ts';
import { urlsFor } from '../src/store/postgres.ts';
import { enter, open, pair, play, seen, serve, socketTo, tableOf, until } from './support.ts';

usePostgres();

const DAY_MS = 86_400_000;
const BASE_MS = 600_000;
const realNow = Date.now;

/** Sets the wall clock, which goes on from there. `performance.now()` is left alone, as it is by a sleep. */
function travelTo(time) {
  const lead = time - realNow();
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + lead);
  onTestFinished(() => spy.mockRestore());
}

/** A game in which Ann's clock is running. */
async function timedGame(server, bobsServer) {
  const game = await pair(server, { game: 'othello', time: { baseMs: BASE_MS, incrementMs: 0 } }, bobsServer);
  await Promise.all([play(game.ann, 'f5'), play(game.bob, 'd6')]);
  await Promise.all([game.ann, game.bob].map((room) => until(room, ({ clock }) => clock.running === 0)));
  return game;
}

const leftMs = (room, seat) => readClock(seen(room).clock, seat).leftMs;
const paused = (room) => room.until(({ state }) => state?.clock.isPaused);
const health = async ({ url }) => (await fetch(`${url}health`)).status;
const problemOf = async (room) => (await room.until(({ problem }) => problem)).problem;

onEachStore((store, fresh) => {
  test('after a restart the clocks stand still, say why, and wait for the mover to come back', async () => {
    const server = await fresh();
    const { ann, bob, code } = await timedGame(server);
    await server.close();
    ann.close();
    const lost = await bob.until(({ connection }) => connection === 'offline');
    expect([seen(bob).clock.running, describeTrouble(lost)]).toEqual([
      undefined,
      expect.stringMatching(/frozen/),
    ]);

    // That is far longer than her whole clock.
    travelTo(Date.now() + DAY_MS);
    await serve({ database: server.database, port: server.port });
    expect(describeTrouble(await paused(bob))).toMatch(/clocks are stopped/);
    const held = leftMs(bob, 0);
    await sleep(1500);
    const returned = enter(server, code, ann.token);
    const { state } = await bob.until((now) => now.state.clock.running === 0);
    expect(state.clock.leftMs[0]).toBeGreaterThan(held - 1000);
    await play(returned, 'c3');
  });

  test('while entries are refused and the heartbeat is not, nobody is charged and /health says so', async () => {
    const server = await fresh();
    const { ann, bob } = await timedGame(server);
    await store.run(server.database, store.refuseEntries);
    expect(await health(server)).toBe(503);
    unwrap(tableOf(ann).enter('c3'));
    await paused(bob);
    const held = leftMs(bob, 0);
    await sleep(1500);
    await store.run(server.database, store.takeEntries);
    await until(bob, ({ ply }) => ply === 3);
    expect(leftMs(bob, 0)).toBeGreaterThan(held - 1000);
    await expect.poll(() => health(server), { timeout: 60_000 }).toBe(200);
  });

  test("the release's database opens whole, keeps games for a year, and then says that they expired", async () => {
    const database = await store.create();
    await store.run(database, readFileSync(new URL('fixtures/schema-1.sql', import.meta.url), 'utf8'));
    const seatIn = (server, { code, token }) => enter(server, code, token);
    travelTo(RELEASE.writtenAt + 29 * DAY_MS);
    const first = await serve({ database });
    const { state } = await seatIn(first, RELEASE.invitation).until((now) => now.state);
    expect(state.occupants).toMatchObject([{ name: 'Zoë' }, null]);
    await first.close();

    travelTo(RELEASE.writtenAt + 364 * DAY_MS);
    const second = await serve({ database });
    expect((await problemOf(seatIn(second, RELEASE.invitation))).message).toMatch(/has expired/);
    const [finished, timed] = [seatIn(second, RELEASE.finished), seatIn(second, RELEASE.timed)];
    expect((await finished.until((now) => now.state)).state.record.moves).toEqual(['2', '2', '1']);
    await play(timed, 'c3');
    expect(seen(timed).ply).toBe(3);
    await second.close();

    travelTo(RELEASE.writtenAt + 366 * DAY_MS);
    const third = await serve({ database, limits: { wrongCodesPerAddress: 1 } });
    for (let tries = 0; tries < 2; tries++)
      expect((await problemOf(seatIn(third, RELEASE.finished))).message).toMatch(/has expired/);
    await until(enter(third, RELEASE.timed.code), ({ ply }) => ply === 3);
  });
});

test('a device that has slept shows the right time, as does any client that pings', async () => {
  const server = await serve();
  const { ann, code } = await timedGame(server);
  const { ask } = await socketTo(server);
  await ask({ type: 'enter', version: 1, code }, 'state');
  expect((await ask({ type: 'ping' }, 'state')).state.clock.leftMs[0]).toBeLessThan(BASE_MS);
  const before = leftMs(ann, 0);
  travelTo(Date.now() + 14_000);
  ann.wake();
  expect(leftMs(ann, 0)).toBeLessThan(before - 13_900);
});

test('a second server on an SQLite file is told where the first is, by any path to it', async () => {
  const first = await serve();
  symlinkSync(first.database, `${first.database}.link`);
  for (const database of [first.database, `${first.database}.link`])
    await expect(serve({ database })).rejects.toThrow(`the server at ${first.url} (process ${process.pid})`);
  await first.close();
  expect(await health(await serve({ database: first.database }))).toBe(200);
});

describe.skipIf(!hasPostgres)('on PostgreSQL alone', () => {
  test('a locked table holds no backends, and costs no time at either of two processes', async () => {
    const database = await postgres.createDatabase();
    const { ann, bob } = await timedGame(await serve({ database }), await serve({ database }));
    const locker = new pg.Client(database);
    await locker.connect();
    await locker.query('BEGIN; LOCK parlour_entries');
    unwrap(tableOf(ann).enter('c3'));
    await Promise.all([paused(bob), ann.until(({ refusal }) => refusal)]);
    const held = leftMs(bob, 0);
    await sleep(1500);
    const stuck = "wait_event_type = 'Lock' AND now() - query_start > interval '3 seconds'";
    expect(await query(database, `SELECT pid FROM pg_stat_activity WHERE ${stuck}`)).toEqual([]);
    await locker.end();
    const { state } = await bob.until((now) => now.state.clock.running === 1);
    expect(state.clock.leftMs[0]).toBeGreaterThan(held - 1000);
    expect(state.clock.leftMs[1]).toBeGreaterThan(BASE_MS - 1000);
  });

  test('a move that is committed after it was given up as failed still reaches the opponent', async () => {
    const server = await serve({ database: await postgres.createDatabase() });
    const { ann, bob } = await pair(server, { game: 'sticks' });
    // PostgreSQL's own time limit does not cover a commit.
    await query(
      server.database,
      `CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3.6); RETURN NULL; END';
       CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON parlour_entries INITIALLY DEFERRED
       FOR EACH ROW WHEN (NEW.seq = 2) EXECUTE FUNCTION slow()`,
    );
    unwrap(tableOf(ann).enter('2'));
    await ann.until(({ refusal }) => refusal);
    ann.close();
    await until(bob, ({ ply }) => ply === 1);
  });

  test.each(['require', 'verify-ca'])('sslmode=%s checks the certificate', (mode) => {
    const [connectionString, other] = urlsFor(`postgres://127.0.0.1/parlour?sslmode=${mode}`);
    expect([new pg.Client({ connectionString }).ssl, other]).toEqual([{}, undefined]);
  });

  test('sslmode=prefer works without TLS, require does not, and any encoding holds any name', async () => {
    const url = await postgres.createDatabase();
    await query(url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    const latin = new URL('latin', url).href;
    await expect(serve({ database: `${latin}?sslmode=require` })).rejects.toThrow('SSL');
    const server = await serve({ database: `${latin}?sslmode=prefer` });
    const { code } = (await open(server, { game: 'sticks' }).until(({ state }) => state)).state;
    const friend = enter(server, code);
    friend.sit('李 🎲');
    await until(friend, () => true);
    await server.close();
    const { state } = await enter(await serve({ database: latin }), code).until((now) => now.state);
    expect(state.occupants[1].name).toBe('李 🎲');
  });
});
