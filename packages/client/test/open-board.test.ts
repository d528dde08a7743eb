import { Observable } from '@parlour/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LAST_LOOK_MS, OpenBoard } from '../src/events/open-board.ts';

/** An event in which this device's player is at the first of two boards, unless they have a bye. */
function eventAt(count, { isPending = true, phase = 'playing', hasBye = false } = {}) {
  const rounds = Array.from({ length: count }, (_, round) =>
    ['own', 'other'].map((name) => ({ isPending, room: { code: `${name} ${round + 1}` } })),
  );
  return { view: { phase, rounds, ownBoard: hasBye ? { isPending: false } : rounds.at(-1)[0] } };
}

test("each round opens the player's game, and its end leads to the standings", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const event = new Observable(eventAt(1));
  const boards = new OpenBoard(event);
  const shown = () => boards.snapshot()?.room.code;
  expect(shown()).toBe('own 1');

  boards.show('other 1');
  event.publish(eventAt(1));
  expect(shown()).toBe('other 1');
  event.publish(eventAt(1, { isPending: false, phase: 'between' }));
  expect(shown()).toBe('other 1');
  vi.advanceTimersByTime(LAST_LOOK_MS);
  expect(shown()).toBeUndefined();

  // A round that starts during the last look is not closed by it.
  event.publish(eventAt(2));
  event.publish(eventAt(2, { isPending: false, phase: 'between' }));
  event.publish(eventAt(3));
  vi.advanceTimersByTime(LAST_LOOK_MS);
  expect(shown()).toBe('own 3');

  event.publish(eventAt(4, { hasBye: true }));
  expect(shown()).toBeUndefined();
});
