import { discAt, playMove, squareName, START } from '@parlour/engine/othello';
import { expect, test } from 'vitest';
import { analyse } from '../../src/games/othello/index.ts';
import { BALANCED_LINES } from '../../src/games/othello/openings/balanced-lines.ts';
import { dealtMoves } from '../../src/games/othello/openings/balanced.ts';
import { balancedOpening, openingName, openingOf } from '../../src/games/othello/openings/index.ts';
import { NAMED_LINES, squaresOf } from '../../src/games/othello/openings/names.ts';
import {
  positionKey,
  START_SYMMETRIES,
  SYMMETRIES,
  turnPosition,
  turnSquare,
} from '../../src/games/othello/openings/symmetry.ts';
import { randomGame } from '../review/support.ts';

const endOf = (moves) => moves.reduce(playMove, START);

test('turning a board moves each disc as it moves its square, in eight different ways', () => {
  const { end } = randomGame(1, 40);
  for (const symmetry of SYMMETRIES) {
    const turned = turnPosition(end, symmetry);
    for (let square = 0; square < 64; square++)
      expect(discAt(turned, turnSquare(square, symmetry))).toBe(discAt(end, square));
  }
  expect(new Set(SYMMETRIES.map((symmetry) => turnSquare(1, symmetry))).size).toBe(8);
});

test('every opening is named from each of the four first moves', () => {
  for (const [line, name] of Object.entries(NAMED_LINES)) {
    for (const symmetry of START_SYMMETRIES) {
      const moves = squaresOf(line).map((square) => turnSquare(square, symmetry));
      expect([openingName(endOf(moves)), openingOf(START, moves)]).toEqual([name, name]);
    }
  }
});

test('a name belongs to a position, and a game keeps the last that it had', () => {
  expect(openingName(endOf(squaresOf('f5d6c4d3c3')))).toBe('Tiger');
  expect(openingName(endOf(squaresOf('f5d6c3d3c4f4')))).toBeUndefined();
  expect(openingName({ ...endOf(squaresOf('f5d6c3d3c4')), turn: 'black' })).toBeUndefined();
  expect(openingOf(START, squaresOf('f5d6c3d3c4f4'))).toBe('Tiger');
  expect(openingOf(START, squaresOf('f5'))).toBeUndefined();
});

test('balanced openings are thousands of different positions, eight legal moves in', () => {
  const lines = BALANCED_LINES.split(' ').map(squaresOf);
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([8]));
  expect(new Set(lines.map((line) => positionKey(endOf(line)))).size).toBe(3000);
});

test('an opening that was dealt before its line was found uneven still counts as dealt', () => {
  const [stored, today] = ['e6 d6 c5 f4 f5 b4 g3 c6'.split(' '), balancedOpening(20).map(squareName)];
  expect(today).not.toEqual(stored);
  for (const moves of [stored, today]) expect(dealtMoves({ seed: 20, moves })).toBe(8);
  expect(dealtMoves({ seed: 21, moves: stored })).toBe(0);
});

test('a seed gives its own opening, from any first move, and it is close to even', async () => {
  const openings = Array.from({ length: 20 }, (_, seed) => balancedOpening(seed));
  expect(balancedOpening(3)).toEqual(openings[3]);
  expect(new Set(openings.map(String)).size).toBe(20);
  expect(new Set(openings.map(([first]) => first)).size).toBe(4);
  let total = 0;
  for (const moves of openings) total += Math.abs((await analyse(endOf(moves), { depth: 8 })).moves[0].score);
  expect(total / openings.length).toBeLessThan(2);
});
