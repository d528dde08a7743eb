import { unwrap } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { enter, open, pair, play, seen, serve, socketTo, tableOf, TOKEN, until } from './support.ts';

const FLEET = ['A1 right', 'A2 right', 'A3 right', 'A4 right', 'A5 right'];
const OPEN = { type: 'open', version: 1, token: TOKEN, name: '', setup: { game: 'sticks' } };
const problemOf = async (room) => (await room.until(({ problem }) => problem)).problem;

describe('secrets', () => {
  async function trafficWith(annsFleet) {
    const { ann, bob, code } = await pair(await serve(), { game: 'battleship' });
    const watcher = enter({ url: ann.server }, code);
    await until(watcher, () => true);
    // Bob places first, though his seat is the second.
    await play(bob, ...FLEET);
    await play(ann, ...annsFleet, 'J10');
    await play(bob, 'J10');
    await until(watcher, ({ ply }) => ply === 12);
    const withoutChance = (room) =>
      room.heard
        .join('\n')
        .replaceAll(code, 'CODE')
        .replace(/"done":\[.*?\]/g, '');
    const traffic = { ann: withoutChance(ann), bob: withoutChance(bob), watcher: withoutChance(watcher) };

    unwrap(tableOf(bob).resign(1));
    await until(watcher, ({ summary }) => summary);
    expect(seen(watcher).view.seas.map(({ ships }) => ships.length)).toEqual([5, 5]);
    return traffic;
  }

  test("a player and a watcher are sent the same, wherever the other's fleet is", async () => {
    const [one, other] = [
      await trafficWith(FLEET),
      await trafficWith(FLEET.map((ship) => ship.replace('A', 'C'))),
    ];
    expect(one.ann).not.toBe(other.ann);
    expect(one.bob).toBe(other.bob);
    expect(one.watcher).toBe(other.watcher);
    expect(one.bob + one.watcher).not.toMatch(/seed|record|token/i);
  });

  test('only its token gives a seat, and a full room has none to give', async () => {
    const server = await serve();
    const { ann, code } = await pair(server, { game: 'battleship' });
    await play(ann, ...FLEET);
    const stranger = await socketTo(server);
    const { state } = await stranger.ask({ type: 'enter', version: 1, code, token: TOKEN }, 'state');
    expect([state.seat, ...state.view.seas.map(({ ships }) => ships)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(await stranger.ask({ type: 'sit', name: 'Ann' }, 'refused')).toMatchObject({ code: 'full' });
    expect(
      await stranger.ask({ type: 'act', key: 'k', mark: 0, action: { kind: 'resign' } }, 'refused'),
    ).toMatchObject({ code: 'not-seated' });
  });
});

test.each([
  ['{', /not valid JSON/],
  ['[]', /missing or not valid/],
  [{ type: 'hello', version: 0 }, /too old for that server/],
  [{ ...OPEN, token: '' }, /"token"/],
  [{ ...OPEN, name: 'x'.repeat(41) }, /longer than 40/],
  [{ ...OPEN, setup: { game: 'constructor' } }, /no live game called/],
  [{ ...OPEN, setup: { game: 'sticks', options: { total: 1 } } }, /Total must be/],
  [{ ...OPEN, setup: { game: 'sticks', seat: 2 } }, /no seat 2/],
  [{ ...OPEN, setup: { game: 'sticks', balanced: true } }, /no balanced openings/],
  [{ type: 'sit', name: '' }, /first message/],
])('bad message %# is refused with its cause', async (message, cause) => {
  const { ask, closed } = await socketTo(await serve());
  expect((await ask(message, 'refused')).message).toMatch(cause);
  expect(await closed).toBe(1008);
});

describe('limits', () => {
  test('on the size and the rate of messages', async () => {
    const server = await serve({ limits: { messages: 5 } });
    const [large, fast] = [await socketTo(server), await socketTo(server)];
    large.send('x'.repeat(4097));
    expect((await large.next('refused')).message).toMatch(/limit of 4096 bytes/);
    expect(await large.closed).toBe(1009);
    const huge = open(server, { game: 'sticks', options: { total: 'x'.repeat(30_000) } });
    expect((await problemOf(huge)).code).toBe('too-large');
    for (let count = 0; count < 30; count++) fast.send({ type: 'ping' });
    expect(await fast.next('refused')).toMatchObject({ code: 'too-fast', advice: 'retry' });
    expect(await fast.closed).toBe(1008);
  });

  test('on watchers, rooms and wrong codes', async () => {
    const server = await serve({ limits: { watchers: 1, roomsPerAddress: 1, wrongCodesPerAddress: 2 } });
    const { ann, code } = await pair(server, { game: 'sticks' });
    await until(enter(server, code), () => true);
    expect((await problemOf(enter(server, code))).message).toMatch(/limit of 1 watchers/);
    expect((await problemOf(open(server, { game: 'sticks' }))).message).toMatch(/limit of 1 rooms/);
    for (const wrong of ['BBBBBBBB', 'nonsense', 'CCCCCCCC'])
      expect((await problemOf(enter(server, wrong))).code).toBe('no-such-room');
    expect((await problemOf(enter(server, code))).message).toMatch(/Too many wrong codes/);
    expect((await problemOf(enter(server, 'DDDDDDDD'))).message).toMatch(/Too many wrong codes/);
    ann.close();
    await play(enter(server, code, ann.token), '1');
  });

  test('leave room for 60 people behind one address, who each mistype twice and all watch one game', async () => {
    const server = await serve();
    const { code } = await pair(server, { game: 'sticks' });
    const arrive = async () => {
      for (const wrong of ['BBBBBBBB', 'CCCCCCCC'])
        expect((await problemOf(enter(server, wrong))).code).toBe('no-such-room');
      const rooms = [open(server, { game: 'sticks' }), open(server, { game: 'sticks' }), enter(server, code)];
      for (const room of rooms)
        expect((await room.until(({ state, problem }) => state ?? problem)).problem).toBeUndefined();
    };
    await Promise.all(Array.from({ length: 60 }, arrive));
  });

  test('on sockets do not keep a player from their seat, and a peek tells a stranger nothing', async () => {
    const server = await serve({ limits: { socketsPerAddress: 2 } });
    const { ann, code } = await pair(server, { game: 'sticks' });
    expect((await problemOf(enter(server, code))).message).toMatch(/limit of 2 connections/);
    await play(enter(server, code, ann.token), '1');
    const { ask } = await socketTo(server);
    const peek = { type: 'enter', version: 1, code, token: TOKEN, peek: true };
    expect((await ask(peek, 'refused')).code).toBe('no-such-room');
  });

  test.each([
    [[], ['192.0.2.1', '192.0.2.2'], 'refused'],
    [['loopback'], ['192.0.2.1', '192.0.2.2'], 'state'],
    [['loopback'], ['192.0.2.1', '192.0.2.2, 192.0.2.1'], 'refused'],
    [['loopback'], ['192.0.2.1:5000', '192.0.2.2:5000'], 'state'],
    [['loopback'], ['192.0.2.1', '192.0.2.1:5000, 127.0.0.1:80'], 'refused'],
    [['loopback'], ['[2001:db8::1]:5000', '[2001:db9::1]:5000'], 'state'],
    [['loopback'], ['2001:db8::1', '2001:db8::2'], 'refused'],
  ])('on the sockets of an address, trusting %j, for %j', async (trustedProxies, [first, second], answer) => {
    const server = await serve({ trustedProxies, limits: { socketsPerAddress: 1 } });
    await socketTo(server, { headers: { 'x-forwarded-for': first } });
    const { ask } = await socketTo(server, { headers: { 'x-forwarded-for': second } });
    expect((await ask(OPEN, answer)).type).toBe(answer);
  });

  test('on what waits for a reader that has stopped', async () => {
    const server = await serve({ limits: { backlogBytes: 1000, messages: 1e6 } });
    const { ann, bob, code } = await pair(server, { game: 'battleship', options: { fleet: 'russian' } });
    bob.close();
    const stalled = await socketTo(server);
    await stalled.ask({ type: 'enter', version: 1, code, token: bob.token }, 'state');
    stalled.socket.pause();
    const pest = await socketTo(server);
    let { state } = await pest.ask({ type: 'enter', version: 1, code, token: ann.token }, 'state');
    ann.close();
    // Each of these sends everyone the state again, until the system's own buffers are full.
    for (let sent = 0; state.occupants[1].isConnected && sent < 30_000; sent++)
      ({ state } = await pest.ask({ type: 'sit', name: '' }, 'state'));
    expect(state.occupants[1].isConnected).toBe(false);
  });
});

test("a page may connect only from the server's own address or a named one", async () => {
  const server = await serve({ origins: ['https://games.example'] });
  for (const origin of [server.url.slice(0, -1), 'https://games.example']) await socketTo(server, { origin });
  for (const origin of ['https://other.example', 'null'])
    await expect(socketTo(server, { origin })).rejects.toThrow('403');
  expect(await (await fetch(`${server.url}health`)).json()).toEqual({ ok: true });
});
