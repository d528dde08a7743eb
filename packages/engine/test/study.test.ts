import { describe, expect, test } from 'vitest';
import { discAt, parseSquare, START } from '../src/games/othello/index.ts';
import { readRecords } from '../src/games/othello/records/index.ts';
import {
  createStudy,
  decodeStudy,
  describeSetUp,
  describeStudy,
  EMPTY_BOARD,
  encodeStudy,
  pictureSvg,
  recordOfStudy,
  STUDIES,
  withDisc,
} from '../src/games/othello/study/index.ts';
import { unwrap } from '../src/index.ts';
import { Collection, Library, memoryStore } from '../src/saves/index.ts';

const recordOf = (text) => unwrap(unwrap(readRecords(text)).next().value);
const sgf = (moves) => recordOf(`(;GM[2]FF[4]SZ[8]PB[Zoë]${moves})`);
const ANNOTATED = sgf(';B[f5]C[<b>二\\] & \\\\\nlines](;W[d6];B[c3])(;W[f6]C[Diagonal])');

describe('a link', () => {
  const code = unwrap(encodeStudy('My 虎', ANNOTATED));

  test('keeps the title, the players, the variations and the comments, even wrapped and quoted', () => {
    const mailed = `See\n> http://host/#/othello/analysis?study=${code.replace(/.{30}/g, '$&\n> ')}\nRegards`;
    expect(unwrap(decodeStudy(mailed))).toEqual({ title: 'My 虎', record: ANNOTATED });
  });

  test('is refused if it is cut anywhere, or changed', () => {
    for (let length = 0; length < code.length; length++)
      expect(decodeStudy(code.slice(0, length)).ok).toBe(false);
    expect(decodeStudy(`${code.slice(0, 30)}_${code.slice(31)}`).error.message).toContain(
      'cut short or mistyped',
    );
  });
});

describe('a study', () => {
  test('goes with an export, and importing it twice changes nothing', async () => {
    const [here, there] = [0, 1].map(() => new Collection(STUDIES, memoryStore()));
    const study = createStudy(' Tiger\x1b ', ANNOTATED);
    unwrap(await here.take(study));
    const { text } = await new Library(memoryStore()).export([here]);
    for (let time = 0; time < 2; time++) unwrap(await new Library(memoryStore()).import(text, [there]));
    expect((await there.list()).items).toEqual([study]);
    expect([study.title, describeStudy(study)]).toEqual(['Tiger', '4 moves, 2 comments']);
  });

  test('unites with another copy, losing nothing, in either order', () => {
    const earlier = {
      ...createStudy('Old', sgf(';B[f5]C[One];W[d6];B[c3]'), 'a'),
      updatedAt: '2020-01-01T00:00:00.000Z',
    };
    const later = createStudy('New', sgf(';B[f5]C[Two];W[f6]'), 'a');
    const merged = STUDIES.merge(earlier, later);
    expect(STUDIES.merge(later, earlier)).toEqual(merged);
    expect(STUDIES.merge(merged, earlier)).toEqual(merged);
    expect(merged.title).toBe('New');
    expect(unwrap(recordOfStudy(merged)).tree).toEqual(sgf(';B[f5]C[Two\nOne](;W[f6])(;W[d6];B[c3])').tree);
  });

  test.each([
    [{ version: 2 }, 'newer version'],
    [{ updatedAt: 'soon' }, 'updatedAt'],
    [{ sgf: '(;GM[2];B[a1])' }, 'a1 is not legal'],
    [{ sgf: ' '.repeat(100_001) }, 'longer than the limit'],
  ])('with a fault is refused for it (%#)', (change, cause) => {
    expect(STUDIES.parse({ ...createStudy('A', ANNOTATED), ...change }).error.message).toContain(cause);
  });
});

test('any square can be painted and emptied, and no other changes', () => {
  for (let square = 0; square < 64; square++) {
    const painted = withDisc(withDisc(START, square, 'black'), square, 'white');
    expect(discAt(painted, square)).toBe('white');
    expect(withDisc(painted, square, discAt(START, square))).toEqual(START);
  }
  const stuck = withDisc(withDisc(EMPTY_BOARD, 0, 'white'), 1, 'black');
  expect(describeSetUp(stuck)).toBe('Black 1, White 1, 62 empty. Black must pass, so White moves.');
});

test('a picture has each disc in its place, and the last move marked', () => {
  const svg = pictureSvg(recordOf('f5').end, parseSquare('f5'));
  expect(svg.match(/<circle/g)).toHaveLength(6);
  expect(svg.match(/<circle cx="488" cy="408"/g)).toHaveLength(2);
  expect(svg).toContain('Black 4, White 1. White to move.');
});
