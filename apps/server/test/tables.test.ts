import { games, playerCount, randomBot, unwrap, wonBy } from '@parlour/engine';
import { LiveRoom, saveOfRoom } from '@parlour/online';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { GAMES, open, play, seen, serve, tableOf, until } from './support.ts';

/** Each seat takes sticks once, and the last wins. */
const relay = {
  ...games.sticks,
  id: 'relay',
  title: 'Relay',
  seats: ['A', 'B', 'C', 'D', 'E'],
  options: { players: playerCount(3, 5) },
  reconcile: undefined,
  describeScore: undefined,
  start: ({ players }) => ({ players, turn: 0 }),
  status: ({ players, turn }) => (turn < players ? { over: false, turn } : wonBy(turn - 1, undefined, turn)),
  view: (state) => state,
  sample: (view) => view,
  moves: () => [1, 2],
  parse: (text) => ({ ok: true, value: Number(text) }),
  format: String,
  play: (state) => ({ ok: true, value: { ...state, turn: state.turn + 1 } }),
  events: () => [],
  instruct: () => 'Take.',
};
const BOTS = { easy: randomBot, broken: () => () => Promise.reject(new Error('No.')) };
const OPTIONS = { games: [relay, ...GAMES], bots: (game, level) => BOTS[level]?.(game) };
// On a short clock, the computer does not pause for show.
const time = { baseMs: 20_000, incrementMs: 0 };

function kept(room) {
  onTestFinished(() => room.close());
  return room;
}
const host = (server, seats) =>
  kept(LiveRoom.open(server.url, { game: 'relay', seats, time }, 'Ann', { games: [relay], WebSocket }));
const returnTo = (server, code, token) =>
  kept(LiveRoom.enter({ server: server.url, code, token }, { games: [relay], WebSocket }));
async function join(server, hosts, name, seat) {
  const room = returnTo(server, (await hosts.until(({ state }) => state)).state.code);
  room.sit(name, seat);
  await room.until(({ state }) => state?.seat !== undefined);
  return room;
}

test('people and computers play a game for four, and a rematch needs only the people', async () => {
  const server = await serve(OPTIONS);
  const ann = host(server, ['easy', 'me', 'open', 'easy']);
  const bob = await join(server, ann, 'Bob');
  await until(ann, ({ phase }) => phase === 'turn');
  expect([ann, bob].map((room) => room.snapshot().state.moves)).toEqual([['1', '2'], undefined]);
  await play(ann, '1');
  await play(bob, '2');
  await Promise.all([ann, bob].map((room) => until(room, ({ phase }) => phase === 'over')));
  expect(saveOfRoom(bob)).toMatchObject({
    options: { players: 4 },
    seats: [{ level: 'easy' }, { name: 'Ann' }, { name: 'Bob' }, { level: 'easy' }],
    outcome: { verdicts: ['loss', 'loss', 'loss', 'win'] },
  });

  ann.offer('rematch');
  bob.offer('rematch');
  await until(ann, ({ phase, ply }) => phase === 'turn' && ply === 2);
  unwrap(tableOf(ann).resign(2));
  await bob.until(({ state }) => state.round === 1 && state.status.over);
  expect(seen(bob).message).toBe('No winner. Ann resigned.');
});

test('a host with no seat watches, and a friend can take a chosen seat', async () => {
  const server = await serve(OPTIONS);
  const ann = host(server, ['open', 'broken', 'open']);
  await join(server, ann, 'Cy', 2);
  await play(await join(server, ann, 'Bob'), '1');
  await until(ann, ({ phase }) => phase === 'over');
  expect(seen(ann)).toMatchObject({ held: [], status: { resigned: 1 } });
  expect(ann.snapshot().state.occupants.map(({ name }) => name)).toEqual(['Bob', 'Computer (broken)', 'Cy']);
});

test('a computer takes up its move after a restart', async () => {
  const stalled = await serve({ ...OPTIONS, bots: () => () => new Promise(() => undefined) });
  const ann = host(stalled, ['me', 'easy', 'easy']);
  await play(ann, '1');
  await stalled.close();
  const server = await serve({ ...OPTIONS, database: stalled.database });
  const back = returnTo(server, ann.snapshot().state.code, ann.token);
  await until(back, ({ phase }) => phase === 'over');
  expect(seen(back).status.verdicts).toEqual(['loss', 'loss', 'win']);
});

test('a computer places its fleet while the person does, and agrees to no draw', async () => {
  const server = await serve(OPTIONS);
  const sailor = open(server, { game: 'battleship', seats: ['easy', 'me'] });
  while ((await until(sailor, ({ phase }) => phase === 'turn')).state.isPreparing)
    await play(sailor, sailor.snapshot().state.moves[0]);
  expect(seen(sailor).log.at(-1)).toMatchObject({ seat: 0, number: 1 });

  const ann = open(server, { game: 'othello', seats: ['me', 'easy'] });
  await ann.until(({ table }) => table);
  ann.offer('draw');
  expect((await ann.until(({ refusal }) => refusal)).refusal.code).toBe('no-draws');
});

test.each([
  [['me', 'open'], 'Relay is for 3 to 5 players, not 2.'],
  [['easy', 'easy', 'easy'], 'needs a person'],
  [['me', 'me', 'open'], 'one seat at most'],
  [['me', 'open', 'run:ls'], 'at the level "run:ls"'],
])('the seats %j are refused', async (seats, cause) => {
  const { problem } = await host(await serve(OPTIONS), seats).until((now) => now.problem);
  expect(problem.message).toContain(cause);
});
