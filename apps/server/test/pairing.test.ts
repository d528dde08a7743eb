import { unwrap } from '@parlour/engine';
import { activePlayers, applyEntry, pairRound, standingsOf } from '@parlour/online/event/internal';
import { expect, test } from 'vitest';
import { auditSwiss, newEvent, withEntrants, withRound } from '../harness/simulated-event.ts';
import { matchEdges } from '../src/events/matcher.ts';

async function playOut(event, change = (same) => same) {
  for (let meetings; (meetings = await pairRound(event, matchEdges, event.length));)
    event = change(withRound(event, meetings, event.length));
  return event;
}
const opponentsOf = ({ encounters }) => encounters.flatMap(({ opponent }) => opponent ?? []);
const countOf = ({ encounters }, passes) => encounters.filter(passes).length;

test('seeded Swiss events keep every rule that can be kept', async () => {
  const audits = [];
  for (let seed = 1; seed <= 12; seed++) audits.push(await auditSwiss(seed));
  expect(audits.flatMap(({ faults }) => faults)).toEqual([]);
  expect(audits.some(({ hasEndedEarly }) => hasEndedEarly)).toBe(true);
});

test('winners meet winners, seats alternate, and the bye goes to the foot of the table', async () => {
  let event = newEvent(9, {});
  const boards = [[0, 1], [2, 3], [4, 5], [6, 7], [8]].map((players) => ({ players }));
  event = unwrap(applyEntry(event, { type: 'round', at: 0, boards }));
  for (const board of [1, 2, 3, 4]) {
    const result = { points: board <= 2 ? [1, 0] : [0, 1] };
    event = unwrap(applyEntry(event, { type: 'result', at: 0, round: 1, board, result }));
  }
  const meetings = await pairRound(event, matchEdges, 1);
  const hasWon = (player) => [0, 2, 5, 7, 8].includes(player);
  const games = meetings.slice(0, -1);
  expect(meetings.at(-1).map(hasWon)).toEqual([false]);
  expect(games.filter(([first, second]) => hasWon(first) !== hasWon(second))).toHaveLength(1);
  expect(games.every(([first, second]) => (first % 2 === 1 || first === 8) && second % 2 === 0)).toBe(true);
});

test('the first round is drawn by lot, bye included', async () => {
  const byes = new Set();
  for (let seed = 0; seed < 40; seed++)
    byes.add((await pairRound(newEvent(5, {}), matchEdges, seed)).at(-1)[0]);
  expect(byes.size).toBe(5);
});

test.each([2, 3, 4, 5, 6, 9, 12, 13])(
  'in a round robin of %i, all meet once with even seats',
  async (count) => {
    const event = await playOut(newEvent(count, { pairing: 'round-robin' }));
    expect(event.rounds).toHaveLength(count - 1 + (count % 2));
    for (const line of standingsOf(event)) {
      expect(new Set(opponentsOf(line)).size).toBe(count - 1);
      expect(countOf(line, ({ kind }) => kind === 'bye')).toBe(count % 2);
      expect(
        Math.abs(countOf(line, ({ seat }) => seat === 0) - countOf(line, ({ seat }) => seat === 1)),
      ).toBe(1 - (count % 2));
    }
  },
);

test.each([4, 5, 8, 9])('a round robin of %i takes a late entry and a withdrawal', async (count) => {
  const event = await playOut(newEvent(count, { pairing: 'round-robin' }), (now) => {
    if (now.rounds.length === 1) return withEntrants(now, 1);
    return now.rounds.length === 2
      ? unwrap(applyEntry(now, { type: 'withdraw', at: 0, player: 0, by: 'self' }))
      : now;
  });
  const active = activePlayers(event);
  for (const line of standingsOf(event).filter(({ isWithdrawn }) => !isWithdrawn)) {
    expect([line.player, ...opponentsOf(line).filter((player) => player !== 0)].sort()).toEqual(
      active.toSorted(),
    );
    expect(countOf(line, ({ kind }) => kind === 'bye')).toBeLessThan(2);
  }
  expect(event.rounds.length).toBeLessThanOrEqual(count + 2);
});
