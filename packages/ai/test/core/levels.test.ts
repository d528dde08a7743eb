import { gameIds, unwrap } from '@parlour/engine';
import { expect, test } from 'vitest';
import { loadBrain } from '../../src/core/bots.ts';
import { defaultSeats, levelsOf, nextLevel, resolveSeats, sortByLevel, stepsOf } from '../../src/index.ts';

test.each(gameIds)('every level of %s has a bot, and every bot a level', async (id) => {
  expect(Object.keys((await loadBrain(id)).bots).sort()).toEqual(
    [...levelsOf(id), ...stepsOf(id)].map((level) => level.id).sort(),
  );
});

test.each([
  ['dice', []],
  ['sticks', ['classic']],
  ['battleship', ['classic']],
  ['othello', ['easy']],
])('a new game of %s seats a person against %j', (id, levels) => {
  const computers = levels.map((level) => ({ kind: 'computer', level }));
  expect(unwrap(resolveSeats(id, defaultSeats(id)))).toEqual([{ kind: 'person', name: '' }, ...computers]);
});

test.each([
  [
    'sticks',
    [{ player: 'human' }, { player: 'hard' }],
    'Twenty-One Sticks has no level "hard": choose classic, medium or perfect.',
  ],
  ['dice', [{ player: 'easy' }], "Normtech's Revenge has no computer opponent."],
  ['othello', [{ player: 'human' }], 'Othello is a game for 2, not 1.'],
])('bad seats for %s are refused with the cause', (id, choices, message) => {
  expect(resolveSeats(id, choices).error.message).toBe(message);
});

test('the next level is one step up, until there is none', () => {
  expect([nextLevel('othello', 'easy')?.id, nextLevel('othello', 'master')]).toEqual(['medium', undefined]);
});

test('results sort by game, and then from the weakest level', () => {
  const rows = [
    ['sticks', 'perfect'],
    ['othello', 'beginner'],
    ['othello', 'hard'],
  ].map(([game, level]) => ({ game, level }));
  expect(sortByLevel(rows.toReversed())).toEqual(rows);
});
