import { games, unwrap } from '@parlour/engine';
import { describeTimeControl, parseTimeControl, readClock } from '@parlour/engine/internal';
import { expect, test } from 'vitest';
import { checkClientMessage } from '../src/room/index.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];

test.each(['3d', '3 D', '3 days', '３ｄ'])('%j is three days a move', (text) => {
  expect(describeTimeControl(unwrap(parseTimeControl(text)))).toBe('3 days a move');
});

test.each([0, 15, 1.5, -1])('%d days are refused, typed or sent', (days) => {
  expect(parseTimeControl(`${days}d`).error.message).toBe('A move can have from 1 to 14 whole days.');
  const setup = { game: games.sticks.id, time: { baseMs: days * DAY, incrementMs: 0, perMove: true } };
  expect(checkClientMessage({ type: 'open', version: 1, token: 'a'.repeat(32), name: '', setup }).ok).toBe(
    false,
  );
});

test.each([
  [3 * DAY, '3 days', false],
  [3 * DAY - 1, '2d 23h', false],
  [DAY - 1, '23h 59m', false],
  [7 * HOUR, '7h 0m', true],
  [HOUR - 1, '59:59', true],
])('%d ms of three days read as %s', (leftMs, text, isLow) => {
  const clock = { ...unwrap(parseTimeControl('3d')), leftMs: [leftMs], at: 0, running: undefined };
  expect(readClock(clock, 0)).toEqual({ leftMs, text, isLow });
});
