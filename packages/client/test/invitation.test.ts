import { games } from '@parlour/engine';
import { expect, test } from 'vitest';
import { invitationFields, readInvitation, withSeat } from '../src/live/index.ts';

const trio = { ...games.sticks, id: 'trio', seats: ['A', 'B', 'C'] };
const GAMES = [games.dice, trio, games.othello];

test('the form offers the games for several, and moves the host from seat to seat', () => {
  expect(invitationFields(GAMES, 'dice').game).toMatchObject({
    choices: ['othello', 'trio'],
    default: 'othello',
  });
  expect(withSeat(['me', 'open', 'easy'], 2, 'me')).toEqual(['easy', 'open', 'me']);
});

test('a form gives the room that it asks for', async () => {
  expect(
    (await readInvitation(GAMES, { game: 'trio', name: ' Ann ', seats: ['open', 'open', 'me'], time: '5+3' }))
      .value,
  ).toMatchObject({
    name: 'Ann',
    setup: { game: 'trio', seat: 2, time: { baseMs: 300_000, incrementMs: 3000 }, options: { total: 21 } },
  });
});

test.each([
  [{ game: 'dice' }, /for one player/],
  [{ game: 'othello', seats: ['me', 'open', 'open'] }, /for 2 players, not 3/],
  [{ game: 'othello', seats: ['me', 'me'] }, /only one seat/],
  [{ game: 'othello', seats: ['me', 'run:ls'] }, /Othello has no/],
  [{ game: 'othello', time: 'soon' }, /"soon"/],
  [{ game: 'othello', name: 'n'.repeat(41) }, /40/],
  [{ game: 'trio', options: { total: 0 } }, /0/],
])('%j is refused with its cause', async (form, cause) => {
  expect((await readInvitation(GAMES, form)).error.message).toMatch(cause);
});
