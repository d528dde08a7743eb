// A device's list of live games, against a real server.
import { chooseSeat, countOwnMoves, LiveGames } from '@parlour/client/live';
import { unwrap } from '@parlour/engine';
import { Collection, Library, memoryStore } from '@parlour/engine/saves';
import { keepRoom, TICKETS } from '@parlour/online';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { enter, GAMES, open, pair, play, serve, socketTo, tableOf, TOKEN } from './support.ts';

const STICKS = { game: 'sticks', options: { total: 5 } };

/** A store whose writes fail while `isFull` is set. */
function disk() {
  const store = memoryStore();
  const update = (...args) => (full.isFull ? Promise.reject(new Error('full')) : store.update(...args));
  const full = { ...store, update, isFull: false };
  return full;
}

function device() {
  const [seats, games] = [disk(), disk()];
  const storage = { library: new Library(games), tickets: new Collection(TICKETS, seats) };
  const sockets = [];
  class Counted extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(url);
    }
  }
  const live = new LiveGames(storage, { games: GAMES, WebSocket: Counted });
  return {
    ...{ seats, games, storage, sockets, live },
    keep: (room) => keepRoom(room, GAMES, storage),
    /** Stores a room's seat, and leaves the room. */
    leave: (room) => keepRoom(room, GAMES, storage)().then(() => room.close()),
    listed: async (scope) => (await live.refresh(scope)).games,
    saves: async () => (await storage.library.list()).saves,
    age: async (ms) => {
      for (const { id } of (await storage.tickets.list()).items)
        await storage.tickets.update(id, (old) => ({
          ...old,
          updatedAt: new Date(Date.now() - ms).toISOString(),
        }));
    },
  };
}

const over = (room) => room.until(({ state }) => state.status.over);

async function resign(room, ...others) {
  unwrap(tableOf(room).resign(room.snapshot().state.seat));
  await Promise.all([room, ...others].map(over));
}

async function rematch(...rooms) {
  const { round } = rooms[0].snapshot().state;
  for (const room of rooms) {
    room.offer('rematch');
    await Promise.all(rooms.map((each) => each.until(({ state }) => state.round > round || state.offer)));
  }
  await Promise.all(rooms.map((room) => room.until(({ state }) => state.round > round)));
}

test('one socket brings all of 40 games up to date, and stores no words', async () => {
  const server = await serve();
  const bobs = device();
  for (let count = 0; count < 40; count++) {
    const { ann, bob } = await pair(server, STICKS);
    await bobs.leave(bob);
    await play(ann, '1');
    ann.close();
  }
  await bobs.live.reload();
  expect(bobs.live.snapshot().games[0]).toMatchObject({ standing: "Ann's move", players: 'Ann v Bob' });
  expect((await bobs.listed()).map(({ status }) => status)).toEqual(Array(40).fill('your-move'));
  expect(bobs.sockets).toHaveLength(1);
  expect(JSON.stringify(await bobs.seats.readAll())).not.toMatch(/move| v /);
  expect(JSON.stringify(bobs.live.snapshot())).not.toMatch(/[0-9a-f]{32}/);
});

test('every game that ended while away arrives once, and one that is deleted stays deleted', async () => {
  const server = await serve();
  const { ann, bob } = await pair(server, STICKS);
  const phone = device();
  await phone.leave(await entered(server, bob));
  for (let round = 0; round < 7; round++) {
    await resign(ann, bob);
    await rematch(ann, bob);
  }
  expect(await phone.listed('active')).toMatchObject([{ status: 'your-move' }]);
  const saves = await phone.saves();
  expect(saves.map(({ outcome, held }) => outcome.verdicts[held[0]])).toEqual(Array(7).fill('win'));
  expect(phone.live.snapshot().arrivals).toBe(1);

  await phone.storage.library.remove(saves[0].id);
  await play(bob, '1');
  expect(await phone.listed()).toMatchObject([{ status: 'their-move' }]);
  expect(await phone.saves()).toHaveLength(6);
});

/** The same seat, on another device. */
async function entered(server, room) {
  const other = enter(server, room.snapshot().state.code, room.token);
  await other.until(({ state }) => state);
  return other;
}

test('a rematch shows however late it is offered or accepted', async () => {
  const server = await serve();
  const { ann, bob } = await pair(server, STICKS);
  await resign(ann, bob);
  const [anns, bobs] = [device(), device()];
  await bobs.leave(await entered(server, bob));
  await bobs.age(40 * 86_400_000);
  expect(await bobs.listed()).toEqual([]);

  ann.offer('rematch');
  await Promise.all([ann, bob].map((room) => room.until(({ state }) => state.offer)));
  await anns.leave(ann);
  await anns.age(40 * 86_400_000);
  expect(await bobs.listed()).toMatchObject([{ standing: 'Rematch offered' }]);
  bob.offer('rematch');
  await bob.until(({ state }) => state.round === 1);
  expect(await anns.listed('active')).toMatchObject([{ standing: "Bob's move" }]);
});

test('a seat outlasts a server that is down or has the wrong database, until it is removed', async () => {
  const server = await serve();
  const { ann, bob } = await pair(server, STICKS);
  const [anns, bobs] = [device(), device()];
  await anns.leave(ann);
  const flush = bobs.keep(bob);
  await server.close();
  expect(await anns.listed()).toMatchObject([
    { status: 'your-move', note: expect.stringContaining('cannot be reached') },
  ]);

  const wrong = await serve({ port: server.port });
  expect(await anns.listed()).toMatchObject([{ status: 'gone', standing: 'Gone from its server' }]);
  await bob.until(({ problem }) => problem);
  await flush();
  await wrong.close();
  expect(await bobs.listed()).toMatchObject([{ status: 'gone' }]);

  await serve({ port: server.port, database: server.database });
  expect(await bobs.listed()).toMatchObject([{ status: 'their-move', note: undefined }]);
  const [{ id, status }] = await anns.listed();
  expect(status).toBe('your-move');
  const refreshing = anns.listed();
  await anns.live.remove(id);
  expect([await refreshing, await anns.seats.readAll()]).toEqual([[], []]);
});

test('a full disk is reported for as long as it lasts, and then nothing is missing', async () => {
  const server = await serve();
  const { ann, bob } = await pair(server, STICKS);
  const bobs = device();
  bobs.seats.isFull = true;
  const flush = bobs.keep(bob);
  for (let time = 0; time < 2; time++) expect((await flush()).error.code).toBe('seat-not-kept');
  bobs.seats.isFull = false;
  expect((await flush()).ok).toBe(true);

  bobs.games.isFull = true;
  await resign(ann, bob);
  expect((await flush()).error.code).toBe('storage');
  bob.close();
  expect(await bobs.live.refresh()).toMatchObject({
    games: [{ status: 'not-stored' }],
    problems: [{ code: 'storage' }],
  });
  bobs.games.isFull = false;
  expect(await bobs.live.refresh()).toMatchObject({ games: [], problems: [] });
  expect(await bobs.saves()).toHaveLength(1);
});

test('a seat that was asked for is kept before the answer comes, and dropped if it is refused', async () => {
  const server = await serve();
  const ann = open(server, STICKS);
  const { code } = (await ann.until(({ state }) => state)).state;
  const [bobs, cats] = [device(), device()];
  const [bob, cat] = [enter(server, code), enter(server, code)];
  await Promise.all([bob, cat].map((room) => room.until(({ state }) => state)));
  const flush = cats.keep(cat);
  cat.sit('n'.repeat(41));
  await flush();
  expect(await cats.seats.readAll()).toHaveLength(1);
  await cat.until(({ refusal }) => refusal);
  await flush();
  expect(await cats.seats.readAll()).toEqual([]);

  bob.sit('Bob');
  await bobs.leave(bob);
  expect(bob.snapshot().state.seat).toBeUndefined();
  await ann.until(({ table }) => table);
  expect(await bobs.listed()).toMatchObject([{ players: 'Ann v Bob', status: 'their-move' }]);
});

test('a game that is called off while away is listed until it has been seen, and has no result', async () => {
  const server = await serve();
  const { ann, bob } = await pair(server, STICKS);
  const bobs = device();
  await bobs.leave(bob);
  unwrap(ann.cancel());
  await over(ann);
  for (let time = 0; time < 2; time++)
    expect(await bobs.listed()).toMatchObject([{ standing: 'Called off' }]);
  await bobs.leave(await entered(server, bob));
  expect([await bobs.listed(), await bobs.saves()]).toEqual([[], []]);
});

test('a ticket of version 1 is listed as it was stored, and then as its server gives it', async () => {
  const stored =
    '{"id":"q3v56pxv-8cc6","server":"http://127.0.0.1:40709/","code":"Q3V56PXV","token":"8cc67f5bcda4049a9fd1ab7753adf2b6","game":"sticks","players":"Ann v Bob","standing":"Ann\'s move","isOver":false,"updatedAt":"2026-12-31T09:34:05.351Z"}\n';
  const server = await serve();
  const host = open(server, STICKS);
  const { code } = (await host.until(({ state }) => state)).state;
  const guest = enter(server, code, JSON.parse(stored).token);
  guest.sit('Bob');
  await play(host, '1');

  const bobs = device();
  const id = `${code.toLowerCase()}-8cc6`;
  await bobs.seats.update(id, () => JSON.stringify({ ...JSON.parse(stored), id, code, server: server.url }));
  await bobs.live.reload();
  expect(bobs.live.snapshot()).toMatchObject({
    games: [{ id, players: 'Ann v Bob', standing: "Ann's move" }],
    problems: [],
  });
  expect(await bobs.listed()).toMatchObject([{ id, players: 'Ann v Bob', status: 'your-move' }]);
});

test('a link leads to the seat that this device holds, on its own server', async () => {
  const server = await serve();
  const ann = open(server, STICKS);
  const { code } = (await ann.until(({ state }) => state)).state;
  const anns = device();
  await anns.leave(ann);
  const link = { server: 'http://another.invalid/', code };
  const own = { server: server.url, token: ann.token };
  expect(await anns.live.seatFor(link)).toMatchObject(own);
  expect(await anns.live.seatFor(link, { isJoining: true, name: 'Ann' })).toMatchObject(own);
  expect(await anns.live.seatFor(link, { isJoining: true, name: 'Bob' })).toBeUndefined();

  const bob = enter(server, code);
  bob.sit('Bob');
  await bob.until(({ table }) => table);
  expect(await anns.live.seatFor(link, { isJoining: true, name: '' })).toMatchObject(own);
  await anns.leave(bob);
  const both = await anns.live.seatsIn(code);
  expect([chooseSeat(both).token, chooseSeat(both, 'Bob').token]).toEqual([ann.token, bob.token]);
  expect(new Set(anns.sockets)).toEqual(new Set([`${server.url.replace('http', 'ws')}live`]));
});

test('a list tells a real code from a wrong one only to its player, whom no limit shuts out', async () => {
  const server = await serve({ limits: { unknownSeatsPerAddress: 2, wrongCodesPerAddress: 1 } });
  const { ann, code } = await pair(server, STICKS);
  const socket = await socketTo(server);
  const list = async (...seats) => (await socket.ask({ type: 'list', version: 1, seats }, 'listed')).rooms;
  const [own, stranger] = [ann.token, TOKEN].map((token) => ({ code, token, round: 0 }));
  const wrong = { ...stranger, code: 'BBBBBBBB' };

  const [{ seen, states }] = await list(own);
  expect(states).toMatchObject([{ seat: 0 }]);
  expect(await list({ ...stranger, seen }, wrong)).toEqual([null, null]);
  expect(await list({ ...own, seen }, wrong, wrong)).toMatchObject([{ states: [] }, null]);
  expect(
    (await enter(server, code).until(({ connection }) => connection !== 'connecting')).problem,
  ).toBeUndefined();
  const tooMany = { type: 'list', version: 1, seats: Array(33).fill(own) };
  expect((await socket.ask(tooMany, 'refused')).code).toBe('bad-message');
});

test('one link gives a hundred games, and those that have ended, to another device', async () => {
  const server = await serve();
  const [phone, laptop] = [device(), device()];
  for (let count = 0; count < 100; count++) {
    const { ann, bob } = await pair(server, STICKS);
    if (count === 0) await resign(bob, ann);
    await phone.leave(ann);
    bob.close();
  }
  const [{ link, about }, ...others] = await phone.live.links();
  expect([others, new URL(link).pathname, new URL(link).search]).toEqual([[], '/', '']);
  expect(about).toContain('100 games');
  expect((await laptop.live.takeIn(link.slice(0, -1))).error.code).toBe('bad-link');

  const wrapped = link.replace(/(?<=seats.*)\w{70}/g, '$&\n');
  for (const text of [`Here: <${wrapped}>.`, link])
    expect(unwrap(await laptop.live.takeIn(text))).toContain('100 games');
  const idsOn = async ({ listed }) => (await listed()).map(({ id, status }) => `${id} ${status}`).sort();
  expect(await idsOn(laptop)).toEqual(await idsOn(phone));
  expect([countOwnMoves(laptop.live.snapshot()), (await laptop.saves()).length]).toEqual([99, 1]);

  await server.close();
  expect((await device().live.takeIn(link)).error.code).toBe('unreachable');
});
