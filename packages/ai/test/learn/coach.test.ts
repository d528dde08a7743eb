import { Match, Session } from '@parlour/engine';
import { formatPosition, othello } from '@parlour/engine/othello';
import { expect, it, onTestFinished } from 'vitest';
import { suggest } from '../../src/games/othello/hint.ts';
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
