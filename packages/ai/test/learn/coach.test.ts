import { createRandom, Match, Session } from '@parlour/engine';
import { formatPosition, legalMoves, othello, START } from '@parlour/engine/othello';
import { expect, it, onTestFinished } from 'vitest';
import { analyse } from '../../src/games/othello/analyse.ts';
import { suggest, warnOf } from '../../src/games/othello/learn/hint.ts';
import { advance } from '../../src/games/othello/learn/exercises.ts';
import { BlunderGuard } from '../../src/games/othello/learn/index.ts';
import { position } from '../othello/positions.ts';
import { computer, names, PERSON, square } from './support.ts';

// g6 is the only one of four moves that gives no corner away, and b1 gives a1.
const CORNER_AT_STAKE = position('--XOOX-- --OOOO-O -XXXXXOO --XXOOXO --XXXXOO ----XX-O ----X--- -------- X');

function tableAt(board) {
  const match = Match.start(othello, { options: { start: formatPosition(board) } });
  const table = new Session(match, [PERSON, PERSON]);
  onTestFinished(() => table.close());
  return table;
}

it('says why a hint is good, and marks the squares that it names', async () => {
  const { text, marked } = await suggest(CORNER_AT_STAKE);
  const [, corner, worse] =
    /^Try g6\. It keeps White out of the corner (\w\d), which (\w\d) would give away\./.exec(text);
  expect(names(marked)).toBe([corner, worse].sort().join(' '));
});

it('falls back on the count where no simple reason holds', async () => {
  const { text } = await suggest(
    position('OOOOOOOO XXXOOXXX OXXOXOXX OOXXXXXX OOXXXXXX -OXXXXXX -OOXXXXX OOOOOOOX X'),
  );
  expect(text).toBe('Try a7. The next best, a6, ends 12 discs worse. With perfect play it wins by 10 discs.');
});

it('warns of a blunder once, and only then marks the game as assisted', async () => {
  const [table, guard] = [tableAt(CORNER_AT_STAKE), new BlunderGuard(computer)];
  expect([await guard.vet(table, square('g6')), table.snapshot().assisted.hint]).toEqual(['play', false]);

  const [warning, doubled] = await Promise.all([
    guard.vet(table, square('b1')),
    guard.vet(table, square('b1')),
  ]);
  expect(warning.text).toBe('That lets White take a1. Try another move, or play b1 again to keep it.');
  expect([names(warning.marked), doubled, table.snapshot().assisted.hint]).toEqual(['a1 b1', 'drop', true]);
  expect(await guard.vet(table, square('b1'))).toBe('play');
});

it.each([
  ['d7', 'e6f4d3e7f6c4g3g7b5h2g4d2g2f5f7c5h8b4d6h4d1g5h5g8f8g6b3a5f3h1e3a4b6f2g1e2f1e1c6b7h3e8a8a3'],
  ['b2', 'e6f6d3c3c4e3f2d6e7f4g4f3e2g3c2f7g8f1g2d2c5h1f5f8c1h8g5b3d7h4g1c7b8e1g7d8d1b1a3h3h2b5a6h7'],
])('does not warn against %s, a best move that a quick search dislikes', async (name, game) => {
  const board = game.match(/../g).map(square).reduce(advance, START);
  expect(await warnOf({ position: board, move: square(name) })).toBeUndefined();
});

it('warns only of a loss that the scores show, and gives their figure', async () => {
  const random = createRandom(1);
  let warnings = 0;
  for (let game = 0; game < 5; game++) {
    let match = Match.start(othello);
    // With 15 squares left, the quick search still estimates and the analysis is exact.
    for (let made = 0; made < 45; made++)
      match = match.play(random.pick(match.legalMoves())).value.playForced();
    const board = match.view().position;
    const { moves } = await analyse(board);
    expect(moves).toHaveLength(legalMoves(board).length);
    for (const { move, score } of moves) {
      const warning = await warnOf({ position: board, move });
      if (!warning) continue;
      warnings++;
      const loss = moves[0].score - score;
      expect(loss >= 6 || (moves[0].score > 0 && score < 0)).toBe(true);
      expect(Number(/loses (\d+)/.exec(warning.text)?.[1] ?? loss)).toBe(loss);
    }
  }
  expect(warnings).toBeGreaterThan(3);
});

it('drops a move if the game has gone on during the check', async () => {
  const table = tableAt(CORNER_AT_STAKE);
  const verdict = new BlunderGuard(computer).vet(table, square('b1'));
  table.play(square('g6'));
  expect([await verdict, table.snapshot().assisted.hint]).toEqual(['drop', false]);
});

it('lets a move through where aids are off, or the check fails', async () => {
  const table = tableAt(CORNER_AT_STAKE);
  const live = {
    snapshot: () => ({ ...table.snapshot(), allowsAids: false }),
    consult: () => table.consult(),
  };
  expect(await new BlunderGuard(computer).vet(live, square('b1'))).toBe('play');
  const broken = { run: () => Promise.reject(new Error('No worker.')) };
  expect(await new BlunderGuard(broken).vet(table, square('b1'))).toBe('play');
});
