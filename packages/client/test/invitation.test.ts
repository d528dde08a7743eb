import { games } from '@parlour/engine';
import { expect, test } from 'vitest';
import { invitationFields, readInvitation } from '../src/live/index.ts';

const trio = { ...games.sticks, id: 'trio', seats: ['A', 'B', 'C'] };
const GAMES = [games.dice, trio, games.othello];

test('the form offers the games for several, and a side for each seat', () => {
  expect(invitationFields(GAMES, 'dice').game).toMatchObject({
    choices: ['othello', 'trio'],
    default: 'othello',
  });
  expect(invitationFields(GAMES, 'trio').side.choices).toEqual(['first', 'second', 'third']);
});

test('a form gives the room that it asks for', async () => {
  expect(
    (await readInvitation(GAMES, { game: 'trio', name: ' Ann ', side: 'third', time: '5+3' })).value,
  ).toMatchObject({
    name: 'Ann',
    setup: { game: 'trio', seat: 2, time: { baseMs: 300_000, incrementMs: 3000 }, options: { total: 21 } },
  });
});

test.each([
  [{ game: 'dice' }, /for one player/],
  [{ game: 'othello', side: 'third' }, /no seat that moves "third"/],
  [{ game: 'othello', time: 'soon' }, /"soon"/],
  [{ game: 'othello', name: 'n'.repeat(41) }, /40/],
  [{ game: 'trio', options: { total: 0 } }, /0/],
])('%j is refused with its cause', async (form, cause) => {
  expect((await readInvitation(GAMES, form)).error.message).toMatch(cause);
});
