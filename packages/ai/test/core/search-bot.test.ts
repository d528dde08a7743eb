import { games, Match, ok, playMatch, randomBot } from '@parlour/engine';
import { expect, test } from 'vitest';
import { searchBot } from '../../src/index.ts';

test('it finds the only winning move at sticks, and repeats itself', async () => {
  const bot = searchBot(games.sticks);
  for (const total of [8, 9, 11]) {
    expect(await bot(Match.start(games.sticks, { options: { total } }).prompt())).toBe((total - 1) % 3);
  }
  const play = () =>
    playMatch(games.othello, [searchBot(games.othello, { playouts: 30 }), randomBot(games.othello)], {
      seed: 1,
    });
  const [first, again] = [await play(), await play()];
  expect([first.verdicts[0], again.match.moves]).toEqual(['win', first.match.moves]);
});

test('it weighs a secret by its odds, whatever the secret is', async () => {
  // A die is hidden, and the only player wins by calling it low (1 to 4) or high.
  const calling = {
    ...games.dice,
    hasSecrets: true,
    start: (_, random) => ({ die: 1 + random.below(6) }),
    view: ({ call }) => ({ call }),
    sample: (view, random) => ({ ...view, die: 1 + random.below(6) }),
    moves: () => ['high', 'low'],
    play: (state, call) => ok({ ...state, call }),
    status: ({ die, call }) =>
      call
        ? { over: true, verdicts: [die <= 4 === (call === 'low') ? 'win' : 'loss'] }
        : { over: false, turn: 0 },
  };
  const played = await Promise.all(
    Array.from({ length: 20 }, (_, seed) =>
      playMatch(calling, [searchBot(calling, { playouts: 400 })], { seed }),
    ),
  );
  expect(new Set(played.map(({ match }) => match.lastMove))).toEqual(new Set(['low']));
  expect(new Set(played.map(({ verdicts }) => verdicts[0]))).toEqual(new Set(['win', 'loss']));
});

test('it stops when it is cancelled, and names a game that it cannot search', async () => {
  const controller = new AbortController();
  const thinking = searchBot(games.othello, { playouts: 1e9 })(
    Match.start(games.othello).prompt(),
    controller.signal,
  );
  controller.abort(new Error('Enough.'));
  await expect(thinking).rejects.toThrow('Enough.');
  expect(() => searchBot(games.battleship)).toThrow('needs a sample function');
});
