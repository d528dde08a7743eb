import { unwrap } from '@parlour/engine';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tellMove } from '../src/client/words.ts';
import { applyEvent } from '../src/room/index.ts';
import { forFirstRevision } from '../src/room/first-revision.ts';
import { seatAll } from './support/model.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);
const seen = ({ now }) => now.table.snapshot();
const buttons = ({ now: { panel } }) => [...(panel.offer?.actions ?? []), ...panel.actions];
const ids = (device) => buttons(device).map(({ id }) => id);
const press = (device, id) => unwrap(device.room.perform(buttons(device).find((each) => each.id === id)));

async function start(game, moves = [], time = undefined) {
  const { server, players, watcher } = await seatAll({ game, time });
  const play = async (...entries) => {
    for (const entry of entries) {
      unwrap(players.find((player) => seen(player).phase === 'turn').now.table.enter(entry));
      await pass();
    }
  };
  server.lag = () => 400;
  await play(...moves);
  const [ann, bob, cy] = players;
  return { server, ann, bob, cy, watcher, play };
}

test('a game can be called off until everyone has moved, and then counts for nobody', async () => {
  const { ann, bob, cy, watcher, play } = await start('race', ['1', '1']);
  expect([ann, cy, watcher].map(ids)).toEqual([['call-off', 'draw'], ['call-off', 'draw'], []]);
  press(ann, 'call-off');
  await pass();
  expect(seen(bob).message).toBe('Called off. Ann called the game off, so there is no result.');
  expect(bob.now.table.finished()).toBeUndefined();

  for (const player of [ann, bob, cy]) press(player, 'rematch');
  await pass();
  expect(watcher.now.panel).toMatchObject({ score: 'Cy 0, Ann 0, Bob 0', watching: 'You are watching.' });
  await play('1', '1');
  unwrap(bob.now.table.enter('1'));
  press(ann, 'call-off');
  await pass();
  expect([ann.now.refusal.code, ids(ann), seen(ann).ply]).toEqual(['started', ['draw'], 3]);
});

test.each([
  ['othello', ['f5'], 60_000, 1],
  ['battleship', [], 120_000, 0],
])('a timed game of %s calls itself off, not counting an outage', async (game, moves, ms, seat) => {
  const { server, ann } = await start(game, moves, { baseMs: 5000, incrementMs: 0 });
  server.restart(500_000);
  await pass(500_000 + ms - 2000);
  expect(ann.now.state).toMatchObject({ status: { over: false }, firstMoveMs: ms });
  await pass(3000);
  expect(ann.now.state).toMatchObject({
    calledOff: { seat, cause: 'no-first-move' },
    clock: { leftMs: [5000, 5000] },
  });
});

test("a draw stays on offer through its maker's move, is declined by another's, and is worth half a point", async () => {
  const { ann, bob, watcher, play } = await start('othello', ['f5', 'd6']);
  press(ann, 'draw');
  await play('c3');
  await pass();
  expect(watcher.now.panel.offer).toEqual({ text: 'Ann offers a draw.', needsAnswer: false, actions: [] });
  await play('d3');
  expect([ann.now.panel.notice, ids(ann)]).toEqual(['The draw was declined.', []]);

  unwrap(ann.now.table.enter('c4'));
  await pass();
  unwrap(bob.now.table.enter('f4'));
  press(bob, 'draw');
  await pass(2000);
  press(ann, 'accept');
  await pass();
  expect(bob.now.table.finished().status).toEqual({ over: true, verdicts: ['draw', 'draw'], agreed: true });
  expect(bob.now.state.occupants.map(({ score }) => score)).toEqual([0.5, 0.5]);
});

test('an Accept that crosses a withdrawal does nothing, and two takebacks that cross are no agreement', async () => {
  const { ann, bob } = await start('sticks', ['1', '1']);
  for (const player of [ann, bob]) unwrap(player.now.table.undo());
  await pass();
  expect([seen(bob).ply, bob.now.refusal.code, ids(bob)]).toEqual([2, 'other-offer', ['accept', 'decline']]);
  press(ann, 'withdraw');
  press(bob, 'accept');
  await pass();
  expect([seen(bob).ply, bob.now.refusal.code, ids(ann)]).toEqual([2, 'no-offer', []]);
  unwrap(ann.now.table.undo());
  await pass();
  expect(bob.now.refusal).toBeUndefined();
});

test('a move that was not sent outlasts a reload, but a resignation does not outlast its position', async () => {
  const { server, ann, bob } = await start('othello', ['f5']);
  server.restart(5000);
  unwrap(bob.now.table.enter('d6'));
  await pass();
  bob.reload();
  await pass(10_000);
  expect(seen(ann).ply).toBe(2);

  for (const link of server.links) if (link.token === bob.room.token) link.cut(true);
  unwrap(bob.now.table.resign(1));
  unwrap(ann.now.table.enter('c3'));
  await pass();
  bob.reload();
  await pass(3000);
  expect([seen(bob).phase, bob.now.refusal.code]).toEqual(['turn', 'stale']);
});

test('a move counts though the same move, for a position that was taken back, is still on its way', async () => {
  const { ann, bob } = await start('sticks', ['1', '2']);
  unwrap(ann.now.table.undo());
  await pass();
  press(bob, 'accept');
  await pass(700);
  unwrap(ann.now.table.enter('2'));
  await pass(200);
  unwrap(ann.now.table.enter('2'));
  await pass(3000);
  expect(seen(bob).ply).toBe(1);
});

test('a watcher steps back while the game goes on, and is brought to its result', async () => {
  const { ann, watcher, play } = await start('othello', ['f5', 'd6', 'c3']);
  watcher.room.step(-2);
  await play('d3');
  expect(seen(watcher)).toMatchObject({ ply: 1, message: 'Move 1 of 4.', view: { history: { length: 1 } } });
  unwrap(ann.now.table.resign(0));
  await pass();
  expect(seen(watcher).message).toBe('Bob wins. Ann resigned.');
});

test.each([
  ['othello', 'f5', /^Ann: Black plays/, /^Ann: Black plays/],
  ['sticks', '1', /^Ann: You take/, /^Ann takes/],
])('a move of %s is told with its player once', async (game, move, own, other) => {
  const { ann, bob } = await start(game, [move]);
  const told = (device) => tellMove(device.now.table.game, device.now.state, seen(device).log[0])[0];
  expect([told(ann), told(bob)]).toEqual([expect.stringMatching(own), expect.stringMatching(other)]);
});

test('a client of the first revision is offered no draw, and is sent nothing that it would misread', async () => {
  const { server, ann, bob } = await start('othello', ['f5']);
  const act = (room, member, action, revision) =>
    applyEvent(room, { type: 'act', at: 0, member, key: 'k', action, revision });
  const withOldBob = unwrap(act(server.room, 1, { kind: 'move', moves: ['d6'] }));
  expect(act(withOldBob, 0, { kind: 'offer', offer: 'draw' }, 2).error.code).toBe('old-client');

  const sent = () => forFirstRevision(server.stateFor(undefined).state);
  press(ann, 'draw');
  await pass();
  expect(sent().state.offer).toBeUndefined();
  press(bob, 'accept');
  await pass();
  expect(sent().state).toMatchObject({ status: { verdicts: ['draw', 'draw'] }, record: undefined });
  for (const player of [ann, bob]) press(player, 'rematch');
  await pass();
  press(ann, 'call-off');
  await pass();
  expect(sent()).toMatchObject({
    type: 'refused',
    advice: 'leave',
    message: expect.stringContaining('called off'),
  });
});
