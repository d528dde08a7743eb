import { setTimeout as sleep } from 'node:timers/promises';
import { LiveGames } from '@parlour/client/live';
import { games, unwrap } from '@parlour/engine';
import { Collection, Library, memoryStore } from '@parlour/engine/saves';
import { keepRoom, TICKETS } from '@parlour/online';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { hasPostgres, onEachStore, postgres, usePostgres } from './stores.ts';
import { enter, GAMES, open, pair, play, seen, serve, socketTo, tableOf, until } from './support.ts';

usePostgres();

const freshStorage = () => ({
  library: new Library(memoryStore()),
  tickets: new Collection(TICKETS, memoryStore()),
});

const listed = async (storage) => (await new LiveGames(storage, { games: GAMES, WebSocket }).refresh()).games;

onEachStore((store, fresh) => {
  test('a game is played, taken back, won, kept and played again with sides swapped', async () => {
    const server = await fresh();
    const { ann, bob } = await pair(server, { game: 'sticks', options: { total: 5 } });
    const storage = freshStorage();
    const flush = keepRoom(bob, GAMES, storage);
    unwrap(tableOf(ann).enter('1'));
    expect([seen(ann).view.left, ann.snapshot().isSending]).toEqual([4, true]);
    await until(ann, ({ canUndo }) => canUndo);
    unwrap(tableOf(ann).undo());
    await bob.until(({ state }) => state.offer);
    bob.offer('takeback');
    await Promise.all([play(ann, '2', '1'), until(bob, ({ ply }) => ply === 0).then(() => play(bob, '2'))]);
    await until(bob, ({ summary }) => summary);
    await flush();
    expect((await storage.library.list()).saves).toMatchObject([
      { moves: ['2', '2', '1'], held: [1], origin: 'played', seed: 0 },
    ]);

    for (const room of [ann, bob]) room.offer('rematch');
    const { state } = await bob.until((now) => now.state.round === 1);
    expect([state.seat, ...state.occupants.map(({ name: who, score }) => `${who} ${score}`)]).toEqual([
      0,
      'Bob 1',
      'Ann 0',
    ]);
    await flush();
    bob.close();
    expect(await listed(storage)).toMatchObject([{ standing: 'Your move', players: 'Bob v Ann' }]);
    const stored = await store.dump(server.database);
    expect(stored).toContain('Bob');
    expect(stored + JSON.stringify(server.logged) + bob.heard).not.toContain(ann.token);
  });

  test('a rematch that was offered after one left is listed, and the other learns that it is declined', async () => {
    const server = await fresh();
    const { ann, bob, code } = await pair(server, { game: 'sticks' });
    const storage = freshStorage();
    const flush = keepRoom(bob, GAMES, storage);
    unwrap(tableOf(ann).resign(0));
    await Promise.all([ann, bob].map((room) => until(room, ({ summary }) => summary)));
    await flush();
    bob.close();
    expect(await listed(storage)).toEqual([]);

    ann.offer('rematch');
    await ann.until(({ state }) => state.offer);
    expect(await listed(storage)).toMatchObject([{ standing: 'Rematch offered' }]);
    const returned = enter(server, code, bob.token);
    await returned.until(({ state }) => state);
    returned.decline();
    const { state } = await ann.until((now) => !now.state.offer);
    expect(state.declined).toEqual(['rematch']);
    expect(await listed(storage)).toEqual([]);
  });

  test('a cancelled invitation is gone, for its host and for anyone with the link', async () => {
    const server = await fresh();
    const ann = open(server, { game: 'othello' });
    const storage = freshStorage();
    const flush = keepRoom(ann, GAMES, storage);
    const { code } = (await ann.until(({ state }) => state)).state;
    const early = enter(server, code);
    await early.until(({ state }) => state);
    expect(early.cancel().ok).toBe(false);
    unwrap(ann.cancel());
    const problemOf = async (room) => (await room.until(({ problem }) => problem)).problem.code;
    expect(await Promise.all([ann, early].map(problemOf))).toEqual(['no-such-room', 'no-such-room']);
    expect(await problemOf(enter(server, code))).toBe('no-such-room');
    await flush();
    expect((await storage.tickets.list()).items).toEqual([]);
  });

  test('a restart returns both to their seats, takes the move made meanwhile, and charges nobody for it', async () => {
    const server = await fresh();
    const { ann, bob } = await pair(server, { game: 'othello', time: { baseMs: 600_000, incrementMs: 0 } });
    await Promise.all([play(ann, 'f5'), play(bob, 'd6')]);
    await until(ann, ({ phase }) => phase === 'turn');
    await server.close();
    unwrap(tableOf(ann).enter('c3'));
    await sleep(1200);
    await serve({ database: server.database, port: server.port });
    await Promise.all([ann, bob].map((room) => until(room, ({ ply }) => ply === 3)));
    await until(bob, ({ phase, clock }) => phase === 'turn' && clock.running === 1);
    expect(await store.dump(server.database)).toContain('outage');
  });

  test('a move that is sent again is stored once, and of two at once only one is taken', async () => {
    const server = await fresh();
    const { ann, bob, code } = await pair(server, { game: 'sticks' });
    const devices = [await socketTo(server), await socketTo(server)];
    for (const { ask } of devices) await ask({ type: 'enter', version: 1, code, token: ann.token }, 'state');
    const move = (key, count) => ({ type: 'act', key, mark: 0, action: { kind: 'move', moves: [count] } });
    for (let times = 0; times < 4; times++) devices[0].send(move('first', '1'));
    await until(bob, ({ ply }) => ply === 1);
    expect(await devices[1].ask(move('second', '2'), 'refused')).toMatchObject({
      code: 'stale',
      advice: 'drop',
    });
    await play(bob, '2');
    expect(seen(bob).view.takes).toEqual([1, 2]);
  });

  test('the server calls time, even in a room that nobody is in', async () => {
    const server = await fresh();
    const { ann, bob, code } = await pair(server, {
      game: 'sticks',
      time: { baseMs: 300, incrementMs: 0 },
    });
    await Promise.all([play(ann, '1'), play(bob, '1')]);
    for (const room of [ann, bob]) room.close();
    await expect.poll(() => store.dump(server.database), { timeout: 60_000 }).toContain('time-up');
    const watcher = enter(server, code);
    await until(watcher, () => true);
    expect(seen(watcher).message).toBe('Bob wins. Ann ran out of time.');
  });

  test('while the database is down a move is refused, and it is stored once it is back', async () => {
    const server = await fresh();
    const { ann, bob } = await pair(server, { game: 'sticks' });
    const mend = await store.breakDown(server.database);
    unwrap(tableOf(ann).enter('2'));
    expect(await ann.until(({ refusal }) => refusal)).toMatchObject({
      isSending: true,
      refusal: { code: 'unavailable' },
    });
    expect(seen(bob).ply).toBe(0);
    await mend();
    await until(bob, ({ ply }) => ply === 1);
  });

  test('a database from a later version is refused', async () => {
    const server = await fresh();
    await server.close();
    await store.run(server.database, 'UPDATE parlour_schema SET version = 99');
    await expect(serve({ database: server.database })).rejects.toThrow('newer Parlour (schema 99)');
  });
});

test.skipIf(!hasPostgres)(
  'two processes share a room, and the players of one that stops carry on at the other',
  async () => {
    const database = await postgres.createDatabase();
    const [one, other] = await Promise.all([serve({ database }), serve({ database })]);
    const { ann, bob, code } = await pair(one, { game: 'othello' }, other);
    const annIs = (isConnected) => bob.until(({ state }) => state.occupants[0].isConnected === isConnected);
    await Promise.all([play(ann, 'f5', 'c3'), play(bob, 'd6'), annIs(true)]);
    await one.close();
    await annIs(false);
    const moved = enter(other, code, ann.token);
    await Promise.all([play(bob, 'd3'), play(moved, 'c4'), annIs(true)]);
    expect(seen(moved).ply).toBe(5);
  },
);

test('while its games are replaced a server still serves its pages, and then play goes on', async () => {
  const server = await serve({ texts: new Map([['games/index.json', '{}']]) });
  const { ann, bob } = await pair(server, { game: 'sticks' });
  await play(ann, '1');
  let isReplaced = false;
  const replacing = server.replaceGames(() => [games.sticks]).finally(() => (isReplaced = true));
  const pages = new Set();
  while (!isReplaced) pages.add(await (await fetch(`${server.url}games/index.json`)).text());
  await replacing;
  expect([...pages]).toEqual(['{}']);
  await play(bob, '2');
  await until(ann, ({ ply }) => ply === 2);
});
