import { EVENT_PASSES, EventController, readEventForm } from '@parlour/client/events';
import { games, randomBot, unwrap } from '@parlour/engine';
import { readRecords } from '@parlour/engine/othello/records';
import { Collection, memoryStore } from '@parlour/engine/saves';
import { parseEventLink } from '@parlour/online/internal';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { othelloPlugin } from '@parlour/ai/internal';
import { hasPostgres, onEachStore, postgres, usePostgres } from './stores.ts';
import { enter, play, seen, serve, tableOf, until } from './support.ts';

usePostgres();

const GAMES = [games.sticks, games.battleship, othelloPlugin];
const SERVER = { games: GAMES, bots: (game, level) => (level === 'random' ? randomBot(game) : undefined) };

/** A device, whose `heard` is every message that it was sent. */
function device() {
  const heard = [];
  class Recording extends WebSocket {
    constructor(url) {
      super(url);
      this.on('message', (data) => heard.push(String(data)));
    }
  }
  return { games: GAMES, WebSocket: Recording, passes: new Collection(EVENT_PASSES, memoryStore()), heard };
}
const viewOf = (event) => event.snapshot().view;
const when = async (event, passes) => (await event.until(({ view }) => view && passes(view))).view;
const table = (event) =>
  viewOf(event).standings.map(({ rank, name, points, tiebreak }) => [rank, name, points, tiebreak]);

async function loaded(event) {
  onTestFinished(() => event.close());
  await event.until(({ view, problem }) => view ?? problem);
  return event;
}
async function create(server, form, services = device()) {
  const setup = unwrap(await readEventForm(GAMES, { title: 'Club night', game: 'sticks', ...form }));
  return loaded(EventController.create(server.url, setup, services));
}
const visit = async (link, services = device(), name) =>
  loaded(await EventController.open(unwrap(parseEventLink(link)), services, name));
async function join(link, name, services) {
  const event = await visit(link, services, name);
  unwrap(await event.join(name));
  return event;
}
/** The rooms of a round's two players, first seat first. */
async function roomsOf(players, round, servers) {
  const boards = await Promise.all(
    players.map(async (each) => (await when(each, (view) => view.ownBoard?.round === round)).ownBoard),
  );
  const rooms = boards
    .sort((a, b) => a.ownSeat - b.ownSeat)
    .map(({ room }, seat) => enter(servers?.[seat] ?? { url: room.server }, room.code, room.token));
  await Promise.all(rooms.map((room) => until(room, () => true)));
  return rooms;
}

onEachStore((store, fresh) => {
  test('a live game opens for its players and is counted, and no secret is stored or told', async () => {
    const server = await fresh(SERVER);
    const organiser = await create(server, { game: 'othello', time: '5+0' });
    const services = device();
    const wall = await loaded(
      EventController.watch(unwrap(parseEventLink(organiser.organiserLink)), services),
    );
    wall.followBoards(true);
    const players = [await join(organiser.link, 'Ann'), await join(organiser.link, 'Bob')];
    unwrap(await organiser.start());
    const [black, white] = await roomsOf(players, 1);
    await play(black, 'e6');
    expect(black.snapshot().state).toMatchObject({ event: { round: 1, board: 1 }, canUndo: false });
    for (const forbidden of [() => white.cancel(), () => black.offer('takeback')]) forbidden();
    for (const room of [black, white])
      expect((await room.until(({ refusal }) => refusal)).refusal.code).toBe('in-event');
    expect(
      (await wall.until(({ positions }) => positions.get(1)?.ply === 1)).positions.get(1).clock.baseMs,
    ).toBe(300_000);
    await Promise.all([play(black, 'e3', 'g5', 'e7', 'c5'), play(white, 'f4', 'f6', 'd6', 'f5')]);

    // Two people can meet only once, so the event ends early.
    const { standings } = await when(wall, ({ phase }) => phase === 'finished');
    expect(standings.map(({ points, tiebreak }) => [points, tiebreak])).toEqual([
      [1, 64],
      [0, 6],
    ]);
    expect(black.snapshot().panel.actions).toEqual([]);
    const pgn = unwrap(await wall.exportAs('pgn'));
    expect([...unwrap(readRecords(pgn))].map(({ value }) => [value.black, value.moves.length])).toEqual([
      [standings[0].name, 9],
    ]);

    const secrets = [organiser.organiserLink, ...players.map(({ playerLink }) => playerLink)].map((link) =>
      link.slice(-32),
    );
    const dump = await store.dump(server.database);
    for (const secret of secrets) expect(dump + JSON.stringify(server.logged)).not.toContain(secret);
    expect(services.heard.join()).not.toMatch(/Hash|"deal|[0-9a-f]{32}/);
  });

  test.each(['the rooms are opened', 'the round is marked as opened', 'a result is counted'])(
    'a server that stops before %s is taken up by the next',
    async (moment) => {
      const server = await fresh(SERVER);
      const organiser = await create(server, {});
      const players = [await join(organiser.link, 'Ann'), await join(organiser.link, 'Bob')];
      const lost = {
        'the rooms are opened': 'firstMoveMs',
        'the round is marked as opened': 'isExhausted',
        'a result is counted': 'points',
      }[moment];
      await store.run(server.database, store.refuseEntriesWith(lost));
      const started = organiser.start();
      const resign = async () => tableOf((await roomsOf(players, 1))[0]).resign(0);
      if (lost === 'points') await resign();
      await expect
        .poll(() => server.logged.map(({ event }) => event), { timeout: 20_000 })
        .toContain('database-failing');
      await server.close();
      await store.run(server.database, store.takeEntries);
      await serve({ ...SERVER, database: server.database, port: server.port });

      unwrap(await started);
      if (lost !== 'points') await resign();
      const { rounds } = await when(organiser, ({ phase }) => phase === 'finished');
      expect(rounds).toMatchObject([[{ score: '0-1' }]]);
    },
  );
});

test.skipIf(!hasPostgres)('two processes serve one event, and start its round once', async () => {
  const database = await postgres.createDatabase();
  const servers = [await serve({ ...SERVER, database }), await serve({ ...SERVER, database })];
  const organiser = await create(servers[0], {});
  const elsewhere = (link) => link.replace(servers[0].url, servers[1].url);
  const second = await visit(elsewhere(organiser.organiserLink));
  const players = [await join(organiser.link, 'Ann'), await join(elsewhere(organiser.link), 'Bob')];
  const starts = await Promise.all([organiser.start(), second.start()]);
  expect(starts.map(({ ok }) => ok).sort()).toEqual([false, true]);
  tableOf((await roomsOf(players, 1, servers))[1]).resign(1);
  for (const each of [organiser, second])
    expect((await when(each, ({ phase }) => phase === 'finished')).rounds).toMatchObject([
      [{ score: '1-0' }],
    ]);
});

test('only the key changes an event, it moves by its own link, and looking enters nobody', async () => {
  const server = await serve(SERVER);
  const home = device();
  const organiser = await create(server, {}, home);
  const ann = await join(organiser.link, 'Ann');
  const stranger = await visit(organiser.link);
  expect((await stranger.join(' ANN\u200b')).error.code).toBe('name-taken');
  for (const tried of [
    ann.start(),
    ann.add(['Cy']),
    ann.finish(),
    ann.setResult(1, 1, '1-0'),
    stranger.withdraw(0),
  ])
    expect((await tried).error.code).toBe('not-organiser');
  expect(table(organiser)).toEqual([[1, 'Ann', 0, 0]]);
  expect((await visit(`${organiser.link}?key=${'0'.repeat(32)}`)).snapshot().problem.code).toBe('wrong-key');

  const phone = device();
  await (await visit(organiser.organiserLink, phone)).stored();
  for (const services of [home, phone])
    expect(viewOf(await visit(organiser.link, services)).isOrganiser).toBe(true);
  expect(viewOf(await visit(ann.playerLink)).you.name).toBe('Ann');
  unwrap(await organiser.withdraw(0));
  expect((await ann.reinstate()).error.code).toBe('not-organiser');
});

test('typed results, corrections, a late entry and a withdrawal give the Brightwell quotient', async () => {
  const organiser = await create(await serve(SERVER), { game: 'othello', rounds: 2 });
  unwrap(await organiser.add(['=1+1', 'Lee, "B"', 'Cy']));
  unwrap(await organiser.start());
  const [[winner, loser], [rested]] = viewOf(organiser).rounds[0].map(({ names }) => names);
  expect((await organiser.start()).error.code).toBe('unfinished');
  expect((await organiser.setResult(1, 1, '40-30')).error.code).toBe('bad-score');
  expect((await organiser.setResult(1, 2, '1-0')).error.code).toBe('bye');
  unwrap(await organiser.setResult(1, 1, 'draw'));
  unwrap(await organiser.setResult(1, 1, '38 – 24'));
  expect(table(organiser)).toEqual([
    [1, winner, 1, 40],
    [2, rested, 1, 38],
    [3, loser, 0, 30],
  ]);

  unwrap(await organiser.withdraw(unwrap(organiser.playerNamed(loser))));
  unwrap(await organiser.add(['Di']));
  expect(table(organiser)).toEqual([
    ...[winner, rested]
      .sort((a, b) => unwrap(organiser.playerNamed(a)) - unwrap(organiser.playerNamed(b)))
      .map((name) => [1, name, 1, 38]),
    [3, 'Di', 0, 32],
    [4, loser, 0, 30],
  ]);
  const csv = unwrap(await organiser.exportAs('csv'));
  expect(csv).toContain(",'=1+1,");
  expect(csv).toContain(',"Lee, ""B""",');
});

test('a no-show forfeits, the organiser can stop a game, and later rounds start by themselves', async () => {
  const organiser = await create(await serve(SERVER), { pairing: 'round-robin', pause: '0', wait: '1' });
  for (const name of ['Ann', 'Bob', 'Cy']) await join(organiser.link, name);
  unwrap(await organiser.start());
  const [[first], [second]] = (await when(organiser, ({ rounds }) => rounds.length === 2)).rounds;
  expect(first).toMatchObject({ score: '0-1', isForfeit: true });
  unwrap(await organiser.setResult(2, 1, 'draw'));
  const watcher = enter({ url: second.room.server }, second.room.code);
  await until(watcher, ({ phase }) => phase === 'over');
  expect(
    (await when(organiser, ({ phase }) => phase === 'finished')).rounds.map(([{ score }]) => score),
  ).toEqual(['0-1', '1/2-1/2', '0-1']);
});

test('the odd player meets the computer, which plays with the organiser gone', async () => {
  const organiser = await create(await serve(SERVER), { fill: 'random', rounds: 1, options: { total: 5 } });
  const players = [];
  for (const name of ['Ann', 'Bob', 'Cy']) players.push(await join(organiser.link, name));
  unwrap(await organiser.start());
  organiser.close();
  await Promise.all(players.map((each) => when(each, ({ ownBoard }) => ownBoard)));
  const odd = players.find((each) => viewOf(each).ownBoard.board === 2);
  const [room] = await roomsOf([odd], 1);
  while ((await until(room, ({ phase }) => phase !== 'waiting')) && seen(room).phase === 'turn')
    await play(room, '2');
  const { you, standings } = await when(odd, ({ ownBoard }) => !ownBoard.isPending);
  expect(standings).toHaveLength(3);
  expect(you.points).toBe(seen(room).summary.verdict === 'win' ? 1 : 0);
});

test('sixty phones behind one address fit the limits, and one address makes only so many events', async () => {
  const server = await serve({ ...SERVER, limits: { eventsPerAddress: 1 } });
  const organiser = await create(server, {});
  const players = await Promise.all(
    Array.from({ length: 60 }, (_, index) => join(organiser.link, `Player ${index}`)),
  );
  for (const each of players) each.followBoards(true);
  unwrap(await organiser.start());
  await roomsOf(players, 1);
  await Promise.all(players.map((each) => each.until(({ positions }) => positions.size === 30)));
  expect((await create(server, {})).snapshot().problem.code).toBe('too-many');
});
