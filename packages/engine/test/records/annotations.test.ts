import { describe, expect, test } from 'vitest';
import { formatPosition, START } from '../../src/games/othello/index.ts';
import {
  describeLeftOut,
  describeRecord,
  partsLeftOut,
  readPositions,
  setUpOf,
  writeRecord,
} from '../../src/games/othello/records/index.ts';
import { fixture } from '../support/table.ts';
import { entriesOf, read, recordOf, sketch, STANDARD, WIPE_OUT } from './support.ts';

const file = (name) => fixture(`records/${name}`);
const again = (record, format) => recordOf(writeRecord(record, format));
const trees = (text) => entriesOf(text).map(({ value, error }) => error?.message ?? sketch(value.tree));

describe('PGN', () => {
  test.each(
    [
      [file('movetext.pgn'), 'f5[d6{The usual reply}c3d3 | f6e6f4]'],
      [
        '1. f5 d6 (1... f6 (1... f4)\n2. e6) 2. c3 {two\n\nlines: c4} d3 *',
        'f5[d6c3{two\n\nlines: c4}d3 | f6e6 | f4]',
      ],
      ['{First}\n1. f5 d6\n\n(1... f6)\n2. c3 ; c5 too\n', '{First}f5[d6c3{c5 too} | f6]'],
      ['f5 d6 {Usual}\nc3 {Tiger}', 'f5d6{Usual}c3{Tiger}'],
      ['1. f5 d6;c3\n*', 'f5d6{c3}'],
      ['1. f5 {as in\n[Event "Cup"]} d6', 'f5{as in\n[Event "Cup"]}d6'],
      ['1. f5 d6 (1... f6) {Now} 2. c3 2... {then} d3 *', 'f5[d6<Now>c3<then>d3 | f6]'],
    ].flatMap(([text, tree]) => [
      [`[Event\n"Club"]\n${text}`, tree],
      ...(text.includes('[') ? [] : [[text, tree]]),
    ]),
  )('%j is the same with or without tags', (text, tree) => expect(trees(text)).toEqual([tree]));

  test('with no tags, keeps its games apart, and their labelled fields', () => {
    const text = 'Black: Ann\nWhite: Bob\n1. f5 {a} d6 1-0\n\n1. f5 {b} f6\n1. f5 {c\nd} a1 2. c3\nf5f4 (e)';
    expect(trees(text)).toEqual([
      'f5{a}d6',
      'f5{b}f6',
      expect.stringContaining('Game 3 (line 6), move 2: a1'),
      'f5f4{e}',
    ]);
    expect(recordOf(text)).toMatchObject({ black: 'Ann', recorded: { winner: 'black' } });
  });

  test('a row of a score sheet is not taken for a game', () =>
    expect(read('f5 d6\nc4 {hm} d3')).toEqual(['f5d6c4d3']));

  test('a comment outside the games invents none', () => {
    expect(read(file('lead-comment.pgn'))).toEqual(['f5d6c3d3']);
    expect(recordOf(file('lead-comment.pgn')).tree.comment).toContain('Free to copy.');
    expect(read('; from table c4\n[Event "a"]\n1. f5 *\n\n{That is all\nfrom c4.}\n; d3 too')).toEqual([
      'f5',
    ]);
  });

  test.each(['; from table c4', '{From\ntable c4}'])('%j may stand above any other text', (comment) => {
    expect(read(`${comment}\nBlack: Ann\nWhite: Bob\n1. f5 d6\n\n${comment}\nTiger: f5d6c3`)).toEqual([
      'f5d6',
      'f5d6c3',
    ]);
  });

  test('a semicolon starts a comment', () => {
    expect(read(file('semicolons.pgn'))).toEqual(['f5d6c3d3']);
    expect(recordOf(file('semicolons.pgn'))).toMatchObject({ black: 'Ann', white: 'Bob' });
  });

  test('a tag may lack its quotes, but a remark in square brackets is no tag', () => {
    expect(recordOf(file('unquoted-tag.pgn'))).toMatchObject({ event: 'Spring', black: 'Ann', white: 'Bob' });
    expect(recordOf('[White to move]\nf5d6').white).toBeUndefined();
  });

  test.each(['pgn', 'sgf'])(
    'a comment stays before its move, and glyphs and tags survive, through %s',
    (format) => {
      expect(writeRecord(again(recordOf(file('before-comment.pgn')), format), 'pgn')).toContain(
        '({A quieter try is} 1... f6 {the diagonal.}',
      );
      const written = writeRecord(again(recordOf('[Site "Paris: 2"]\n1. f5!? d6 $14 $2 *'), format), 'pgn');
      expect(written).toContain('[Site "Paris: 2"]\n\n1. f5!? d6? $14 *');
    },
  );
});

describe('SGF', () => {
  test.each(['sgf', 'pgn'])('names, labels and marks on moves survive %s', (format) => {
    const record = again(recordOf(file('node-names.sgf')), format);
    expect(writeRecord(record, 'sgf')).toMatch(/GN\[Tiger notes].*C\[Prepared for the spring open.]/);
    expect(writeRecord(record, 'sgf')).toContain(
      ';B[f5]TE[1]N[Start];W[d6]LB[c3:A][c5:B]C[A is the Tiger, B the Cow.]\n(;B[c3]N[Tiger])\n(;B[c5]BM[1]N[Cow]))',
    );
  });

  test('properties that are not used are written back', () => {
    const written = writeRecord(recordOf('(;GM[2]BR[3 dan];B[f5]TR[c3][c5]KO[]LB[zz:x])'), 'sgf');
    expect(written).toContain('BR[3 dan];B[f5]TR[c3][c5]KO[]LB[zz:x])');
  });

  test('a bracket that is not escaped is read, or named', () => {
    expect(trees(file('bracket.sgf'))).toEqual(['f5{see [1] for more (page 3)}d6c3']);
    expect(trees('(;GM[2];B[f5]C[see [1] and [2]];W[d6])')).toEqual(['f5{see [1] and [2]}d6']);
    expect(read('(;GM[2];B[f5]C[good :] or not];W[d6])')).toEqual([
      expect.stringContaining('a "]" has no "["'),
    ]);
  });

  test('variations with their own set-ups are a game each', () => {
    const text = file('set-up-in-variation.sgf');
    expect(read(text)).toEqual(['d6', 'f5']);
    expect(entriesOf(text).map(({ value }) => setUpOf(value.start))).toEqual([
      formatPosition(recordOf('f5').end),
      undefined,
    ]);
  });
});

test.each([
  file('one-line-board.txt'),
  file('one-line-board.txt').toUpperCase(),
  file('one-line-board.txt').replace(/\S{8}/g, '$& '),
  `${STANDARD.replaceAll('X', '#').replaceAll('-', '_')} Black to move`,
  `${STANDARD.replaceAll('X', '\u25cf').replaceAll('O', '\u25cb')} \u25cf`,
])('a board on one line takes the letters of a diagram: %s', (text) => {
  expect([recordOf(text).start, [...readPositions(text)][0].value.position]).toEqual([START, START]);
});

test('a format says what it leaves out', () => {
  const record = { ...recordOf(file('node-names.sgf')), black: 'Ann', properties: { BR: ['3 dan'] } };
  expect(partsLeftOut(record, 'ggf')).toEqual([
    'title',
    'variations',
    'comment',
    'name',
    'marks',
    'glyphs',
    'properties',
  ]);
  expect(describeLeftOut(partsLeftOut(record, 'pgn'))).toMatch(
    /^This format leaves out other SGF properties\./,
  );
  expect(describeLeftOut(partsLeftOut(record, 'sgf'))).toBeUndefined();
  expect(partsLeftOut(recordOf('[Black "Ann"] f5 1-0'), 'transcript')).toEqual(['players', 'result']);
});

test('a list gives the empty squares to the winner, as an export does', () => {
  expect(describeRecord(recordOf(WIPE_OUT)).result).toBe('64-0');
});
