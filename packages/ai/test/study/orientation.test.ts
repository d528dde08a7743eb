import { unwrap } from '@parlour/engine';
import { squareName, START } from '@parlour/engine/othello';
import { lineFrom, squaresIn } from '@parlour/engine/othello/study/internal';
import { expect, test } from 'vitest';
import { canStartWithF5, Orientation, startedWithF5 } from '../../src/games/othello/study/orientation.ts';

const edges = ({ columns, rows }) => `${columns} ${rows.join('')}`;

test('a turn is clockwise, and a mirror exchanges left and right of what is on show', () => {
  const turned = new Orientation().turned();
  expect(edges(new Orientation('junk'))).toBe('abcdefgh 12345678');
  expect(edges(turned)).toBe('87654321 abcdefgh');
  expect(edges(turned.turned())).toBe('hgfedcba 87654321');
  expect(edges(turned.mirrored())).toBe('12345678 abcdefgh');
  expect(turned.placeMarks([{ kind: 'arrow', square: 0, to: 7 }])).toEqual([
    { kind: 'arrow', square: 7, to: 63 },
  ]);
});

test.for([0, 1, 2, 3, 4, 5, 6, 7])(
  'every square lies at its own coordinates in orientation %i',
  (symmetry) => {
    const orientation = new Orientation(symmetry);
    for (let square = 0; square < 64; square++) {
      const place = orientation.placeOf(square);
      const coordinates = [orientation.columns[place % 8], orientation.rows[place >> 3]];
      expect(coordinates.sort().reverse().join('')).toBe(squareName(square));
      expect(orientation.squareAt(place)).toBe(square);
    }
  },
);

test('a game that is turned to start with f5 keeps its place', () => {
  const game = unwrap(lineFrom(START, unwrap(squaresIn('c4 e3 f6'))));
  const { record, path } = unwrap(startedWithF5(game, game.moves.slice(0, 2)));
  expect([record.moves, path].map((moves) => moves.map(squareName).join(''))).toEqual(['f5d6c3', 'f5d6']);
  expect([game, record].map(canStartWithF5)).toEqual([true, false]);
});
