import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { setTranslator } from '../../src/index.ts';
import { createRandom } from '../../src/index.ts';
import { formatPosition, legalMoves, playMove, START } from '../../src/games/othello/index.ts';
import { readFinalPosition, writeRecord } from '../../src/games/othello/records/index.ts';
import { joinAnnotations } from '../../src/games/othello/records/variations.ts';
import { PASS8 } from '../support/table.ts';
import { entriesOf, randomRecord, recordOf, sketch, STUCK } from './support.ts';

const pgn = (moves) => `[Event "Club"]\n\n${moves}\n`;
const sgf = (body) => `(;FF[4]GM[2]SZ[8]${body})`;

describe('comments and variations', () => {
  test.each([
    pgn('{Start} 1. f5 d6 {Usual} (1... f6 {Diagonal} 2. e6 (2. d3)) (1... f4) 2. c3 *'),
    pgn('{Start} f5 d6 ; Usual\n(f6 {Diagonal} e6) (f4) (f6 d3) c3 *'),
    sgf('C[Start];B[f5](;W[d6]C[Usual];B[c3])(;C[Diagonal]W[f6](;B[e6])(;B[d3]))(;W[f4])'),
  ])('are read from %j', (text) => {
    expect(sketch(recordOf(text).tree)).toBe('{Start}f5[d6{Usual}c3 | f6{Diagonal}[e6 | d3] | f4]');
  });

  test('are written as other programs expect', () => {
    const record = recordOf(pgn('{Start} f5 d6 {Usual} (f6 e6) c3 d3 *'));
    expect(writeRecord(record, 'pgn')).toContain('{Start} 1. f5 d6 {Usual} (1... f6 2. e6) 2. c3 d3 *');
    expect(writeRecord(record, 'sgf')).toContain(
      'C[Start];B[f5]\n(;W[d6]C[Usual];B[c3];W[d3])\n(;W[f6];B[e6]))',
    );
  });

  test.each([pgn('1. f5 d6 {} *'), pgn('f5; d6'), sgf(';B[f5](;W[d6])')])('%j has no tree', (text) => {
    expect(recordOf(text)).not.toHaveProperty('tree');
  });

  test('a remark in brackets, or after the result, is a comment', () => {
    expect(sketch(recordOf(pgn('f5 (a fine move) d6 1-0 {Gave up}')).tree)).toBe(
      'f5{a fine move}d6{Gave up}',
    );
  });

  test('a bad variation costs neither the game nor its own text, and its note is the same in any language', () => {
    setTranslator({ locale: 'fr', translate: () => 'Traduit.' });
    onTestFinished(() => setTranslator(undefined));
    expect(sketch(recordOf(pgn('f5 d6 (f6 a1 (e6) b2) c3 *')).tree)).toBe(
      'f5[d6{(f6 a1 (e6) b2)\nThat variation is not read to its end. ' +
        'a1 is not legal for Black: it would flip nothing.}c3 | f6]',
    );
    expect(recordOf(sgf(';B[f5](;W[d6])(;W[z9])')).tree.children[0].comment).toContain('"z9" is not a move');
  });

  test('the moves stay the main line when the tree disagrees', () => {
    const { tree } = recordOf(pgn('f5 d6 (f6 {Diagonal}) *'));
    const written = writeRecord({ ...recordOf('f5f6e6'), tree }, 'pgn');
    expect(sketch(recordOf(written).tree)).toBe('f5[f6{Diagonal}e6 | d6]');
  });

  const AWKWARD = [
    ...'{}[]()\\";%*\n ',
    '\n\n',
    '\n[Event "x"]',
    '(;GM[2]',
    'B[f5',
    '1-0',
    'f5',
    'word',
    '\u{1f600}',
  ];
  function randomTree(random, before, depth, format) {
    const position = playMove(before, 'pass') ?? before;
    const moves = legalMoves(position).filter(
      (_, index) => depth > 0 && (index === 0 || random.pick([0, 0, 1])),
    );
    const text = () => Array.from({ length: random.pick([0, 0, 1, 5]) }, () => random.pick(AWKWARD)).join('');
    const some = (...items) => items.filter(() => random.pick([0, 0, 1]));
    const square = random.pick([0, 18, 63]);
    const annotations = joinAnnotations([
      {
        comment: text(),
        name: text(),
        marks: some(
          { kind: 'circle', square },
          { kind: 'label', square, text: `A,${text()}` },
          { kind: 'arrow', square, to: 9 },
        ),
      },
      depth < 4 ? { commentBefore: text(), glyphs: some(random.pick([1, 2, 3, 4, 5, 6]), 14) } : {},
      depth < 4 && format === 'sgf' ? { properties: { XY: some(text(), '') } } : {},
    ]);
    const children = moves.map((move) => ({
      move,
      ...randomTree(random, playMove(position, move), depth - 1, format),
    }));
    return { ...annotations, children };
  }

  test.each(['pgn', 'sgf'])('any tree survives %s, with its passes', (format) => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(0, 55), (seed, opening) => {
        const start = opening === 0 ? START : randomRecord(seed, opening).end;
        const tree = { ...randomTree(createRandom(seed), start, 4, format), comment: 'Study' };
        const text = writeRecord({ start, moves: [], end: start, tree }, format);
        expect(entriesOf(text + text).map((entry) => entry.value?.tree ?? entry.error)).toEqual([tree, tree]);
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

describe('the position that text ends in', () => {
  test.each([PASS8, `${STUCK} X`, `${STUCK.replace(/.{8}/g, '$&\n')}X`, pgn(PASS8)])('%j', (text) => {
    expect(formatPosition(readFinalPosition(text).value)).toBe(`${STUCK} X`);
  });

  test.each([
    ['f5d6c9', /^Move 3: "c9" is not a move/],
    [STUCK, /^A position is 64 squares and the side to move/],
    ['f5d6\nf5f6', /more than one game/],
    ['hello', /No game was found/],
  ])('%j is refused', (text, message) => expect(readFinalPosition(text).error.message).toMatch(message));
});
