import { createRandom, unwrap } from '@parlour/engine';
import { readClock } from '@parlour/engine/internal';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAMES, seatAll } from './support/model.ts';

const SEEDS = Number(process.env.MODEL_SEEDS ?? 12);
const STEPS = 250;
const MOST_LAG_MS = 400;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const isIdle = ({ connection, isSending }) => connection === 'online' && !isSending;
const plain = (value) => JSON.parse(JSON.stringify(value));

/** A player does something that their screen offers, and notes what they meant by it. */
function act(device, random) {
  const { table, panel, state } = device.now;
  if (!table) return;
  const { phase, moves, canUndo, canResign } = table.snapshot();
  const roll = random.below(100);
  // If everyone's rematch were declined, nothing more could happen.
  const mayDecline = !state.status.over || state.seat === 0;
  const buttons = [...(panel.offer?.actions ?? []), ...panel.actions].filter(
    ({ id }) => (id !== 'call-off' || roll % 4 === 0) && (id !== 'decline' || mayDecline),
  );
  if (roll < 60 && phase === 'turn') {
    unwrap(table.play(random.pick(moves)));
    if (!state.isPreparing) device.movedAt = state.mark;
  } else if (roll < 75 && canUndo) {
    device.meant.add('takeback');
    unwrap(table.undo());
  } else if (roll === 99 && canResign) unwrap(table.resign(state.seat));
  else if (buttons.length > 0) {
    const button = random.pick(buttons);
    device.meant.add(button.id === 'accept' ? button.offer.id : button.id);
    unwrap(device.room.perform(button));
  }
}

/** Why a stored event is not what its player meant, if it is not. */
function faultOf({ action }, before, after, meant) {
  if (action?.kind !== 'offer') return undefined;
  if (after.offer && after.offer.id !== before.offer?.id)
    return meant.has(action.offer) ? undefined : `made an offer of a ${action.offer} unasked`;
  const isRepeated = after.offer?.by.length === before.offer.by.length;
  const hasCrossed = action.offer !== 'takeback' && meant.has(action.offer);
  return isRepeated || hasCrossed || meant.has(before.offer.id)
    ? undefined
    : `agreed to a ${action.offer} unasked`;
}

function expectInStep(server, { now: { table, state, connection, isSending } }, member) {
  const truth = plain(server.stateFor(member).state);
  const { view, status, log, clock } = table.snapshot();
  expect({ connection, isSending }).toEqual({ connection: 'online', isSending: false });
  expect({ view, status, offer: state.offer, round: state.round, occupants: state.occupants }).toEqual({
    view: truth.view,
    status: truth.status,
    offer: truth.offer,
    round: truth.round,
    occupants: truth.occupants,
  });
  expect(log).toMatchObject(truth.log);
  expect(table.finished()?.status).toEqual(truth.record && truth.status);
  expect(clock?.running).toBe(truth.clock?.running);
  for (const [seat, leftMs] of truth.clock?.leftMs.entries() ?? []) {
    const error = Math.abs(readClock(clock, seat).leftMs - leftMs);
    expect(error).toBeLessThanOrEqual(seat === clock.running ? MOST_LAG_MS : 0);
  }
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "through lag, cuts, reloads, restarts and failed writes, every client ends with the server's game (seed %i)",
  async (seed) => {
    const random = createRandom(seed);
    vi.spyOn(Math, 'random').mockImplementation(() => random.fraction());
    const time = [undefined, { baseMs: 8000, incrementMs: 500 }, { baseMs: 300_000, incrementMs: 0 }][
      seed % 3
    ];
    const { server, players, watcher } = await seatAll({ game: GAMES[seed % GAMES.length].id, time });
    const faults = [];
    for (const player of players) player.meant = new Set();
    server.lag = () => random.below(MOST_LAG_MS);
    server.onStored = (event, before, after) => {
      const fault = faultOf(event, before, after, players[event.member]?.meant);
      if (fault) faults.push(`Player ${event.member} ${fault}.`);
    };
    const noteIdle = (player) => {
      if (!isIdle(player.now)) return;
      if (player.movedAt === server.room.mark) faults.push(`A move at mark ${player.movedAt} was lost.`);
      player.movedAt = undefined;
      player.meant.clear();
    };

    for (let step = 1; step <= STEPS; step++) {
      server.write = () => (random.below(10) > 0 ? 'stored' : random.pick(['failed', 'unsure']));
      players.forEach(noteIdle);
      for (const player of players) if (random.below(3) > 0) act(player, random);
      const roll = random.below(100);
      await vi.advanceTimersByTimeAsync(1);
      if (roll < 6 && server.links.size > 0) random.pick([...server.links]).cut(roll < 2);
      else if (roll < 10) random.pick([...players, watcher]).reload();
      else if (roll < 11) server.restart(random.below(5000));
      else if (roll < 30) watcher.room.step(random.pick([-1, -5, 1, -Infinity]));
      await vi.advanceTimersByTimeAsync(random.below(700));
      if (step % 50 > 0) continue;

      // Long enough for a silent cut to be noticed, and then for news of a clock that fell meanwhile.
      server.write = () => 'stored';
      await vi.advanceTimersByTimeAsync(25_000);
      for (let length; length !== server.stored.length; await vi.advanceTimersByTimeAsync(1000))
        length = server.stored.length;
      const { ply, view } = watcher.now.table.snapshot();
      const { match } = server.room.round;
      expect(view).toEqual(plain(match.history[ply].view(match.status.over ? 'omniscient' : 'public')));
      watcher.room.step(Infinity);
      expectInStep(server, watcher, undefined);
      for (const [member, player] of players.entries()) expectInStep(server, player, member);
    }

    players.forEach(noteIdle);
    expect(faults).toEqual([]);
    const keys = server.stored.flatMap((text) => JSON.parse(text).key ?? []);
    expect(keys.length).toBeGreaterThan(20);
    expect(keys).toEqual([...new Set(keys)]);
  },
);
