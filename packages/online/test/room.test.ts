import { games, ok, unwrap } from '@parlour/engine';
import { expect, test } from 'vitest';
import { parseRoomLink } from '../src/links.ts';
import { applyEvent, dueAt, eventDue, LOG_START, openRoom, stateFor } from '../src/room/index.ts';
import { forFirstRevision } from '../src/room/first-revision.ts';

const deal = (opening = []) => ({ id: 'id', seed: 12345, opening });

function roomOf(game, { opening, ...setup } = {}) {
  const host = { seat: 0, name: 'P0', tokenHash: '0' };
  let room = openRoom(game, {
    type: 'open',
    at: 0,
    game: game.id,
    options: {},
    deal: deal(opening),
    host,
    ...setup,
  });
  const add = (entry) => {
    const after = applyEvent(room, entry);
    if (after.ok) room = after.value;
    return after.ok ? 'ok' : after.error.code;
  };
  for (let seat = 1; seat < game.seats.length; seat++)
    add({ type: 'sit', at: 0, name: `P${seat}`, tokenHash: String(seat) });
  const act = (member, action, at = 0) => add({ type: 'act', at, member, key: 'k', action, deal: deal() });
  return {
    add,
    act,
    now: () => room,
    move: (member, moves, at) => act(member, { kind: 'move', moves: [moves].flat() }, at),
    offer: (member, offer, at) => act(member, { kind: 'offer', offer }, at),
    state: (member, now = 0) =>
      stateFor(room, { code: 'C', member, connected: new Set(), cursor: LOG_START, now }).state,
  };
}

const time = { baseMs: 60_000, incrementMs: 1000 };

test('a clock starts after a first move, is spared an outage, and then falls', () => {
  const { move, add, now, state } = roomOf(games.sticks, { time });
  move(0, '1', 500_000);
  expect(dueAt(now())).toBeUndefined();
  move(1, '1', 900_000);
  expect(state(0, 910_000).clock).toEqual({ leftMs: [51_000, 61_000], running: 0 });

  const outages = [{ from: 920_000, to: 2_000_000 }];
  add(eventDue(now(), 2_000_000, outages));
  expect(eventDue(now(), 2_040_999, outages)).toBeUndefined();
  add(eventDue(now(), 2_041_000, outages));
  expect(state(0)).toMatchObject({ status: { timedOut: 0 }, clock: { leftMs: [0, 61_000] } });
});

test('in a slow game each move has its days afresh, and a first move or a fleet has as long', () => {
  const DAY = 86_400_000;
  const slow = { time: { baseMs: 3 * DAY, incrementMs: 0, perMove: true }, firstMoveMs: 3 * DAY };
  expect(dueAt(roomOf(games.battleship, slow).now())).toBe(3 * DAY);
  const { move, add, now, state } = roomOf(games.sticks, slow);
  for (const turn of [0, 1, 2, 3]) move(turn % 2, '1', (turn + 1) * 2 * DAY);
  expect(state(0, 9 * DAY).clock).toEqual({ leftMs: [2 * DAY, 3 * DAY], running: 0 });
  expect(eventDue(now(), 11 * DAY - 1, [])).toBeUndefined();
  add(eventDue(now(), 11 * DAY, []));
  expect(state(0).status).toMatchObject({ timedOut: 0 });
  expect(forFirstRevision(state(0))).toMatchObject({ code: 'wrong-version', advice: 'leave' });
});

test('a takeback needs consent, reaches past the reply, and cannot be asked again once declined', () => {
  const { move, offer, act, state } = roomOf(games.othello, { opening: ['f5', 'd6'] });
  expect(offer(0, 'takeback')).toBe('cannot-undo');
  move(0, 'c3');
  offer(0, 'takeback');
  act(1, { kind: 'decline' });
  expect(offer(0, 'takeback')).toBe('declined');
  expect([move(0, 'd3'), move(1, 'd3'), offer(0, 'takeback'), state(0).log.length]).toEqual([
    'not-your-turn',
    'ok',
    'ok',
    4,
  ]);
  offer(1, 'takeback');
  expect(state(0).log).toHaveLength(2);
});

test('both fleets are placed at once, and nothing is fired until both are', () => {
  const { move, state } = roomOf(games.battleship, { options: { fleet: 'russian', noTouch: true } });
  const fleet = ['a1', 'a3', 'a5', 'a7', 'e7', 'f1', 'f3', 'f5', 'i1', 'i3'].map((stern) => `${stern} right`);
  expect([0, 1].map((member) => state(member).status.turn)).toEqual([0, 1]);
  expect([move(0, fleet.slice(0, 3)), move(1, fleet), move(1, 'a1'), state(1).status.turn]).toEqual([
    'ok',
    'ok',
    'not-your-turn',
    0,
  ]);
  expect([move(0, fleet.slice(3)), move(0, 'a1')]).toEqual(['ok', 'ok']);
  expect(state(1).view.seas[1].shots).toEqual([{ square: 0, hit: true }]);
});

test('three seats take turns, all must agree to a rematch, and a seed is cursor only if chance was drawn', () => {
  const race = {
    ...games.dice,
    seats: ['Red', 'Green', 'Blue'],
    start: () => [],
    status: (rolls) =>
      rolls.length < 3
        ? { over: false, turn: rolls.length }
        : { over: true, verdicts: ['loss', 'win', 'loss'] },
    play: (rolls, _, random) => ok([...rolls, random.below(1e6)]),
    events: () => [],
  };
  const { move, offer, state } = roomOf(race);
  expect([move(1, 'roll'), move(0, 'roll'), move(1, 'roll'), move(2, 'roll')]).toEqual([
    'not-your-turn',
    'ok',
    'ok',
    'ok',
  ]);
  expect(state(0).record.seed).toBe(12345);
  for (const member of [0, 1]) offer(member, 'rematch');
  expect(state(0).round).toBe(0);
  offer(2, 'rematch');
  expect(state(0).occupants.map(({ name, score }) => `${name} ${score}`)).toEqual(['P2 0', 'P0 0', 'P1 1']);
});

test.each([
  ['Come and play: <http://10.0.0.2:4173/#/live/K7QM-2XBD>!', undefined, 'http://10.0.0.2:4173/'],
  ['https://example.org/games/index.html?ref=chat#/live/k7qm2xbd', undefined, 'https://example.org/games/'],
  [' k7qm \u2013 2xbd ', 'example.org:80', 'http://example.org/'],
])('the link %j is read', (text, server, expected) => {
  expect(unwrap(parseRoomLink(text, server))).toEqual({ server: expected, code: 'K7QM2XBD' });
});
