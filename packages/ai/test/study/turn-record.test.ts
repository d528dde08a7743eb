import { unwrap } from '@parlour/engine';
import { parseSquare } from '@parlour/engine/othello';
import { writeRecord } from '@parlour/engine/othello/records';
import { expect, test } from 'vitest';
import { turnRecord } from '../../src/games/othello/openings/index.ts';
import { randomEnding, randomGame, recordOf } from '../review/support.ts';

const turned = (record, name) => unwrap(turnRecord(record, parseSquare(name)));

test('variations and marks turn with the game', () => {
  const record = recordOf('(;GM[2];B[c4]CR[a2]LB[b1:A]AR[a1:a2]TR[ab](;W[e3]C[Not a2])(;W[c3]))');
  expect(writeRecord(turned(record, 'f5'), 'sgf')).toContain(
    'AB[e4][d5]AW[d4][e5]PL[B];B[f5]TR[h7]CR[h7]LB[g8:A]AR[h8:h7]\n(;W[d6]C[Not a2])\n(;W[f6]))',
  );
});

test.each(['d3', 'c4', 'f5', 'e6'])('a game that is turned to %s is legal, and turns back', (name) => {
  const game = randomGame(7);
  const there = turned(game, name);
  expect(recordOf(writeRecord(there, 'transcript'))).toMatchObject({ moves: there.moves, end: there.end });
  expect([there.moves[0], unwrap(turnRecord(there, game.moves[0]))]).toEqual([parseSquare(name), game]);
});

test('a set-up start turns too, but the standard one never becomes a set-up', () => {
  const game = randomEnding(3, 20);
  const mirrored = unwrap(turnRecord(game, game.moves[0] ^ 7));
  expect(recordOf(writeRecord(mirrored, 'transcript')).end).toEqual(mirrored.end);
  expect(turnRecord(recordOf('f5'), parseSquare('f4')).error.code).toBe('cannot-turn');
});
