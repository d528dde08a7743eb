// Notifications, against a push service on the loopback address, which is the only one on the server's list.
import { createDecipheriv, createECDH, createHash, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { EVENT_PASSES, EventController, readEventForm } from '@parlour/client/events';
import { LiveGames, TurnNotifications } from '@parlour/client/live';
import { unwrap } from '@parlour/engine';
import { Collection, Library, memoryStore } from '@parlour/engine/saves';
import { keepRoom, TICKETS } from '@parlour/online';
import { listSeats, parseEventLink, requestNotifications } from '@parlour/online/internal';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { DEFAULT_PUSH_SERVICES, endpointReader } from '../src/push/services.ts';
import { hasPostgres, onEachStore, postgres, usePostgres } from './stores.ts';
import { enter, GAMES, pair, play, serve, TOKEN } from './support.ts';

usePostgres();

const STICKS = { game: 'sticks' };

/** It answers each post with the next of `answers`, and after those with 201. */
async function pushService(...answers) {
  const posts = [];
  const http = createServer(async (request, response) => {
    posts.push({ headers: request.headers, body: await buffer(request) });
    const answer = answers.shift() ?? [201];
    if (answer === 'hangs up') response.destroy();
    else response.writeHead(...answer).end();
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  const url = `http://127.0.0.1:${http.address().port}`;
  const options = { publicUrl: 'https://parlour.example/', pushServices: [url] };
  return {
    url,
    posts,
    options,
    hasHad: (count) => vi.waitFor(() => expect(posts).toHaveLength(count), 60_000),
  };
}

/** A browser's subscription, and its reading of a message by RFC 8291. */
function browserAt({ url }) {
  const [keys, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const own = keys.generateKeys();
  function read({ body }) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), own, sender]);
    const secret = hkdfSync('sha256', keys.computeSecret(sender), auth, info, 32);
    const derive = (name, length) =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
    const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    cipher.setAuthTag(sealed.subarray(-16));
    return JSON.parse(
      Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]).subarray(0, -1),
    );
  }
  const target = {
    endpoint: `${url}/${randomBytes(4).toString('hex')}`,
    keys: { p256dh: own.toString('base64url'), auth: auth.toString('base64url') },
  };
  return { target, read };
}

/** A device on which notifications have been turned on. */
async function switchedOn(server, service) {
  const storage = { library: new Library(memoryStore()), tickets: new Collection(TICKETS, memoryStore()) };
  const services = { games: GAMES, WebSocket, passes: new Collection(EVENT_PASSES, memoryStore()) };
  const live = new LiveGames(storage, services);
  let current;
  const device = {
    current: async () => current,
    subscribe: async (key) => (current = { key, target: browserAt(service).target }).target,
    unsubscribe: async () => void (current = undefined),
  };
  const notifications = new TurnNotifications({ ...services, live, server: server.url, device });
  await notifications.refresh();
  await notifications.turnOn();
  return { storage, services, live, notifications };
}

/** Bob asks for notifications and leaves. It is Ann's move. */
async function bobAway(server, target, bobsServer = server) {
  const { ann, bob, code } = await pair(server, STICKS, bobsServer);
  const problem = await requestNotifications(server.url, target, [{ code, token: bob.token }], WebSocket);
  const leave = (room) => (room.close(), ann.until(({ state }) => !state.occupants[1].isConnected));
  await leave(bob);
  async function bobMoves() {
    const back = enter(bobsServer, code, bob.token);
    await play(back, '1');
    await leave(back);
  }
  return { ann, bob, code, problem, bobMoves };
}

onEachStore((_, fresh) => {
  test('the players of a slow event hear of their turns in a game that their devices have never seen', async () => {
    const service = await pushService();
    const server = await fresh(service.options);
    const devices = await Promise.all([0, 1].map(() => switchedOn(server, service)));
    const setup = unwrap(await readEventForm(GAMES, { title: 'Winter', game: 'sticks', time: '7d' }));
    const organiser = EventController.create(server.url, setup, devices[0].services);
    onTestFinished(() => organiser.close());
    await organiser.until(({ view }) => view);
    const { code } = unwrap(parseEventLink(organiser.link));
    for (const [index, { services, notifications }] of devices.entries()) {
      const event = await EventController.open({ server: server.url, code }, services);
      await event.until(({ view }) => view);
      unwrap(await event.join(`Player ${index}`));
      event.close();
      await notifications.update();
    }
    unwrap(await organiser.start());
    await service.hasHad(1);

    const again = await EventController.open({ server: server.url, code }, devices[0].services);
    const { ownBoard } = (await again.until(({ view }) => view?.ownBoard)).view;
    again.close();
    const [{ secret }] = await devices[ownBoard.ownSeat].notifications.places();
    await play(enter(server, ownBoard.room.code, secret), '1');
    await service.hasHad(2);
    expect(service.posts[1].headers.topic).not.toBe(service.posts[0].headers.topic);
  });

  test('an absent player gets one message a move, which holds only a tag, and after a restart too', async () => {
    const service = await pushService();
    const browser = browserAt(service);
    const server = await fresh(service.options);
    const { pushKey } = await listSeats(server.url, [], WebSocket);
    const { ann, bob, code, bobMoves } = await bobAway(server, browser.target);
    await play(ann, '1');
    await service.hasHad(1);
    await enter(server, code).until(({ state }) => state);
    await bobMoves();
    await server.close();
    expect(service.posts.map(browser.read)).toEqual([
      { tag: createHash('sha256').update(bob.token).digest('hex').slice(0, 12) },
    ]);

    const again = await serve({ ...service.options, database: server.database });
    await play(enter(again, code, ann.token), '1');
    await service.hasHad(2);
    expect(service.posts[1].headers.authorization).toContain(`k=${pushKey}`);
  });
});

test.skipIf(!hasPostgres)('three processes that all hear of a move send one message', async () => {
  const service = await pushService();
  const options = { ...service.options, database: await postgres.createDatabase() };
  const servers = await Promise.all([0, 1, 2].map(() => serve(options)));
  const { ann, code } = await bobAway(servers[0], browserAt(service).target, servers[1]);
  const watchers = servers.map((server) => enter(server, code));
  await Promise.all(watchers.map((room) => room.until(({ state }) => state)));
  await play(ann, '1');
  await Promise.all(watchers.map((room) => room.until(({ state }) => state.status.turn === 1)));
  await service.hasHad(1);
  await Promise.all(servers.map((server) => server.close()));
  expect(service.posts).toHaveLength(1);
});

test('a player who is there is told only on leaving with the move unmade, and a wrong token never', async () => {
  const service = await pushService();
  const server = await serve(service.options);
  const { ann, bob, code } = await pair(server, STICKS);
  const seats = [
    { code, token: bob.token },
    { code, token: TOKEN },
  ];
  await requestNotifications(server.url, browserAt(service).target, seats, WebSocket);
  await play(ann, '1');
  await play(bob, '1');
  await play(ann, '1');
  bob.close();
  await service.hasHad(1);
  await server.close();
  expect(service.posts).toHaveLength(1);
});

test('an address off the list gets nothing: given by a client, by a redirect, or before the list changed', async () => {
  const other = await pushService();
  const service = await pushService([307, { Location: `${other.url}/inbox` }]);
  const server = await serve(service.options);
  const refused = await bobAway(server, browserAt(other).target);
  expect(refused.problem.code).toBe('unknown-push-service');
  await play(refused.ann, '1');

  const { ann, code, bobMoves } = await bobAway(server, browserAt(service).target);
  await play(ann, '1');
  await service.hasHad(1);
  await bobMoves();
  await server.close();
  expect(server.logged).toContainEqual(expect.objectContaining({ event: 'push-failed', status: 307 }));

  const again = await serve({ ...other.options, database: server.database });
  await play(enter(again, code, ann.token), '1');
  await again.close();
  expect([other.posts.length, service.posts.length]).toEqual([0, 1]);
});

test.each([[[503]], ['hangs up']])(
  'a service that answers %s is tried again, and a subscription that has ended is not',
  async (answer) => {
    const service = await pushService(answer, [410]);
    const server = await serve(service.options);
    const { ann, bobMoves } = await bobAway(server, browserAt(service).target);
    await play(ann, '1');
    await service.hasHad(2);
    await bobMoves();
    await play(ann, '1');
    await server.close();
    expect(service.posts).toHaveLength(2);
  },
);

test('a server with no https address sends none', async () => {
  const service = await pushService();
  const server = await serve({ pushServices: [service.url] });
  expect((await listSeats(server.url, [], WebSocket)).pushKey).toBeUndefined();
  expect((await bobAway(server, browserAt(service).target)).problem.code).toBe('no-push');
});

test('the switch covers later games, and none that is removed, until it is turned off', async () => {
  const service = await pushService();
  const server = await serve(service.options);
  const { storage, live, notifications } = await switchedOn(server, service);
  expect(notifications.snapshot()).toEqual({ isOffered: true, isOn: true, problem: undefined });

  const rooms = await Promise.all([0, 1, 2].map(() => pair(server, STICKS)));
  for (const { ann, bob } of rooms) {
    await keepRoom(bob, GAMES, storage)();
    bob.close();
    await ann.until(({ state }) => !state.occupants[1].isConnected);
  }
  await notifications.update();
  await live.remove((await live.seatsIn(rooms[0].code))[0].id);
  await notifications.update();
  for (const { ann } of rooms.slice(0, 2)) await play(ann, '1');
  await service.hasHad(1);
  await notifications.turnOff();
  await play(rooms[2].ann, '1');
  await server.close();
  expect([service.posts.length, notifications.snapshot().isOn]).toEqual([1, false]);
});

// These addresses are only read. Nothing is sent.
test.each([
  ['https://push.example/a', true],
  ['https://PUSH.example:443/a', true],
  ['https://eu.many.example/a', true],
  ['http://push.example/a', false],
  ['https://push.example:8443/a', false],
  ['https://push.example.other.example/a', false],
  ['https://notpush.example/a', false],
  ['https://sub.push.example/a', false],
  ['https://toomany.example/a', false],
  ['https://push.example@other.example/a', false],
  ['https://name@push.example/a', false],
  ['https://other.example\\@push.example/a', false],
  ['https://other.example/#.many.example', false],
  ['https://pu\u0455h.example/a', false],
  ['push.example', false],
])('whether %s is on a list: %s', (endpoint, isListed) => {
  expect(endpointReader(['push.example', '*.many.example'])(endpoint) !== undefined).toBe(isListed);
});

test('a list is made of hosts that have https', () => {
  expect(() => endpointReader(DEFAULT_PUSH_SERVICES)).not.toThrow();
  for (const entry of ['*', '', 'http://push.example', 'push.example/path'])
    expect(() => endpointReader([entry])).toThrow('is not a push service');
});
