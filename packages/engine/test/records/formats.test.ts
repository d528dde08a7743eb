import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { describeRecord, readRecords, setUpOf, writeRecord } from '../../src/games/othello/records/index.ts';
import { MAX_RECORDS_SIZE } from '../../src/games/othello/records/limits.ts';
import { codeOf, PASS8 } from '../support/table.ts';
import {
  entriesOf,
  FULL,
  read,
  recordOf,
  STANDARD,
  STUCK,
  WIPE_OUT,
  wthorGames,
  wthorNames,
} from './support.ts';

const BOARD = `BO[8 ${STANDARD.replaceAll('X', '*')} *]`;
const nodes = (transcript, between = '') =>
  transcript
    .match(/../g)
    .map((move, index) => `${'BW'[index % 2]}[${move}]`)
    .join(between);
const ggf = (body, header = 'TY[8]') => `(;GM[Othello]${header}${BOARD}${body};)`;
const sgf = (body) => `(;FF[4]GM[2]SZ[8]${body})`;
const problem = (text) => expect.stringContaining(text);

describe('GGF', () => {
  test('has names, and moves with scores and times among properties that are not moves', () => {
    const header = 'PC[Club]DT[947375357]PB[Ann]PW[Bob]RB[1720]KB[d3/2.00]TY[8]RE[?]';
    expect(recordOf(ggf('B[F5//0.01]W[d6/-2.39/0.01]B[c3]', header))).toMatchObject({
      black: 'Ann',
      white: 'Bob',
      event: 'Club',
      date: '947375357',
      moves: [37, 43, 18],
    });
  });

  test('may have a count, and two games on a line', () => {
    expect(read(`2 ${ggf('B[f5]')}${ggf('B[d3]')}\n1 ${ggf('B[c4]')}`)).toEqual(['f5', 'd3', 'c4']);
  });

  test('starts from its board, with either side', () => {
    const record = recordOf(
      `(;GM[Othello]TY[8r]BO[8 ${STUCK.replaceAll('X', '*').replace(/.{8}/g, '$& ')}O]W[c5];)`,
    );
    expect([setUpOf(record.start), record.moves]).toEqual([`${STUCK} O`, [34]]);
  });

  test.each(['B[PA]', 'B[pass//4.2]', 'B[]', ''])('takes a forced pass as %j', (pass) => {
    expect(read(ggf(`${nodes(PASS8)}${pass}W[c5]`))).toEqual([`${PASS8}c5`]);
  });

  test.each([
    ['RE[+6.000]', { winner: 'black', margin: 6 }],
    ['KM[-3.133]RE[-22.87]', { winner: 'white', margin: 26 }],
    ['RE[-64.000:r]', { winner: 'white', by: 'resignation' }],
    ['RE[+64.000:t]', { winner: 'black', by: 'time' }],
    ['RE[0]', { winner: 'draw', margin: 0 }],
    ['RE[?]', undefined],
  ])('reads the result %s', (header, result) =>
    expect(recordOf(ggf('B[f5]', header)).recorded).toEqual(result),
  );

  test.each([
    [ggf('B[f5]', 'TY[8a]'), 'anti-Othello'],
    [ggf('B[f5]', 'TY[s10r20]'), '10x10'],
    ['(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[a2];)', '4x4'],
    ['(;GM[Amazons]TY[10];)', '"Amazons"'],
    ['(;GM[Othello]BO[8 --- *];)', 'Its board cannot be read'],
    [ggf('B[f5]W[d9]'), 'move 2: "d9"'],
    [ggf('B[f5]B[d6]'), 'move 2: d6 is given to Black'],
    [ggf('B[f5]W[PA]'), 'move 2: A pass is written'],
    [ggf('B[f5]Wd6]'), 'damaged at "Wd6]'],
    [ggf('B[f5]').slice(0, -2), 'cut short'],
    [ggf('B[f5]').slice(0, -4), 'cut short'],
    [ggf('B[f5]').slice(0, -6), 'cut short'],
  ])('refuses %s and keeps its neighbours', (bad, cause) => {
    expect(read([ggf('B[f5]'), bad, ggf('B[d3]')].join('\n'))).toEqual(['f5', problem(cause), 'd3']);
  });

  test('does not lose a move to a missing bracket', () => {
    expect(read(ggf('B[f5//1.0W[d6//2.0]'))).toEqual([problem('damaged')]);
    expect(read(`(;GM[Othello]${BOARD}TI[5:00B[f5];)`)).toEqual([problem('damaged')]);
  });
});

describe('SGF', () => {
  test.each([
    sgf(';B[f5];W[d6];B[c3]'),
    sgf(';B[fe];W[df];B[cc]'),
    sgf('AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];B[c3];'),
    sgf('C[a \\] and (;B[d3\\]) and \\\\]\n;B[f5] C[x]\n;W [d6]\n;B[c3]'),
    sgf(';B[f5](;W[d6](;B[c3])(;B[c5];W[f4]))(;W[f6];B[e6])'),
    sgf('PB[Ann [JP]];B[f5];W[d6];B[c3]'),
    'From the club\n\n( ;GaMe[2];Black[f5];White[d6];Black[c3] )\nRegards',
    '(;B[f5];W[d6];B[c3])',
  ])('%j', (text) => expect(read(text)).toEqual(['f5d6c3']));

  test('takes its whole start from AB and AW', () => {
    const record = recordOf(sgf('AB[aa:ba]AW[c1];W[PA];B[d1]'));
    expect([setUpOf(record.start), record.moves]).toEqual([`XXO${'-'.repeat(61)} O`, [3]]);
  });

  test.each([
    ['(;FF[4]GM[1]SZ[19];B[pd])', 'a game of Go'],
    ['(;FF[4]GM[2]SZ[10];B[f5])', '10x10'],
    [sgf('AB[z9]'), '"z9"'],
    [sgf(';B[f5];AB[a1];W[d6]'), 'move 2: Discs are set up'],
    [sgf(';B[f5];W[]'), 'move 2: A pass is written'],
    [sgf(';B[f5](;W[d6]'), 'cut short'],
    [sgf(`${'(;C[]'.repeat(201)}${')'.repeat(201)}`), 'more than 200 deep'],
  ])('refuses %.50s and keeps its neighbours', (bad, cause) => {
    expect(read([sgf(';B[f5]'), bad, sgf(';B[d3]')].join('\n'))).toEqual(['f5', problem(cause), 'd3']);
  });

  test('may nest as far as the limit', () => {
    expect(read(sgf(`${'(;C[]'.repeat(200)};B[f5]${')'.repeat(200)}`))).toEqual(['f5']);
  });
});

describe('PGN', () => {
  const pgn = (moves, tags = '') => `[Event "Club"]\n${tags}\n${moves}\n`;

  test.each([
    pgn('1. f5 d6 2. c3 *'),
    pgn('1. f5 ; e6 is the same\nd6 2. c3 ; c5!\n\nThanks, all'),
    pgn('f5; d6;c3', '% exported\n{from the club}\n[Black "Ann"]'),
    '> [Event "Club"]\n> [Black "Ann"]\n>\n> 1. f5 d6 2. c3',
    '[Event "Club"]\n[Date "1"]\n[Date "2"]\n1. F5 D6\n2. C3 \n',
    '[Event "Club"] [Black "A "quoted" name"] 1.f5 d6 2.c3 1-0',
    '[Event \u201cClub\u201d]\n\n[Black\u00a0"Ann"]\n\n1. f5 1... d6 2. c3',
    pgn(
      '1. f5 {a (long\n comment 1-0} d6 $1 (1... f6 (1... f4) {)} 2. e6) ; e3 was played before\n2. c3!? {? wins} 0-1',
    ),
    `Games from the club\n${pgn('1. f5 d6 2. c3 1/2-1/2')}\nThat is all`,
  ])('%j', (text) => expect(read(text)).toEqual(['f5d6c3']));

  test('parts its games with or without blank lines, results and moves', () => {
    const text =
      '[Event "a"]\n1. f5\n[Event "b"]\n\n[Event "c"]\n1. d3 * [Event "d"] 1. c4 0-1\n\n1. e6 f4 *';
    expect(read(text)).toEqual(['f5', '', 'd3', 'c4', 'e6f4']);
  });

  test('ignores move numbers, since passes may be unwritten', () => {
    expect(read(pgn('1. f5 f6 2. d3 g5 3. h5 h4 4. f7 h6 5. c5'))).toEqual([`${PASS8}c5`]);
  });

  test.each([
    [WIPE_OUT, '1-0', []],
    [WIPE_OUT, '13-0', []],
    [WIPE_OUT, '64-0', []],
    [WIPE_OUT, '0-1', ['recorded as a win for White']],
    [WIPE_OUT, '34-30', ['recorded as a win for Black by 4']],
    ['f5d6', '1/2-1/2', ['recorded as a draw']],
  ])('%s recorded as %s has the notes %j', (moves, result, notes) => {
    expect(describeRecord(recordOf(pgn(moves, `[Result "${result}"]`))).notes).toEqual(notes);
  });

  test('is written with the result of the moves', () => {
    expect(writeRecord(recordOf(pgn(WIPE_OUT, '[Result "0-1"]')), 'pgn')).toContain('[Result "64-0"]');
  });

  test.each([
    [pgn('1. f5 d6 2. c9'), 'Game 2 (line 4), move 3: "c9"'],
    [pgn('1. Nf3 d5'), 'move 1: "Nf3"'],
    [pgn('1. f5 {never closed'), 'never closed'],
    [pgn('1. f5 (1. d3'), 'never closed'],
    [pgn(`f5 ${'('.repeat(201)}${')'.repeat(201)}`), 'more than 200 deep'],
    [pgn('1. f5', '[Black "Ann]'), 'The tag "[Black "Ann]"'],
    [pgn('1. f5', '[Variant "Anti"]'), '"Anti"'],
    [pgn('1. f5', '[FEN "8/8/8/3Pp3/3pP3/8/8/8 b"]'), 'Its set-up cannot be read'],
  ])('refuses %.60j and keeps its neighbours', (bad, cause) => {
    expect(read(pgn('1. f5') + bad + pgn('1. d3'))).toEqual(['f5', problem(cause), 'd3']);
  });
});

describe('WTHOR', () => {
  const games = [
    { transcript: FULL, event: 1, black: 1, white: 2 },
    { transcript: 'f5d6', event: 300, black: 346, white: 0, score: 40 },
  ];
  const players = wthorNames(20, ['???', 'Zo\xeb Ash', 'Bob']);
  const events = wthorNames(26, ['Friendly', 'Coupe d\x92\xe9t\xe9']);
  const files = (...all) => all.map((bytes, index) => ({ name: `file ${index}`, bytes }));

  test('takes names from files that it tells apart by content, and numbers those that are missing', () => {
    const [first, second] = entriesOf(files(events, wthorGames(games), players)).map(({ value }) => value);
    expect(first).toMatchObject({
      black: 'Zo\xeb Ash',
      white: 'Bob',
      event: 'Coupe d\u2019\xe9t\xe9',
      date: '2024',
    });
    expect(describeRecord(second)).toMatchObject({
      players: 'Player 346 v White',
      result: '2 moves',
      occasion: 'Event 300, 2024',
      notes: ['recorded as a win for Black by 16'],
    });
  });

  test('uses what there is of name files that were cut short', () => {
    const record = recordOf(files(wthorGames(games), players.subarray(0, -5), events.subarray(0, -1)));
    expect(record).toMatchObject({ black: 'Zo\xeb Ash', white: 'Player 2', event: 'Event 1' });
  });

  test('may give its size as 0', () => expect(read(wthorGames(games, { size: 0 }))).toEqual([FULL, 'f5d6']));

  test('keeps the games around a bad one, and before a cut', () => {
    const bytes = wthorGames([{ transcript: 'f5a1' }, { transcript: 'f5i1' }, ...games]);
    expect(read(bytes.subarray(0, -1))).toEqual([
      problem('Game 1, move 2: a1 is not legal'),
      problem('Game 2, move 2: 19 is not'),
      FULL,
      'Game 4: The file is cut short here: its header promises 4 games.',
    ]);
    expect(read(Buffer.concat([wthorGames(games), Buffer.alloc(3)])).at(-1)).toContain('3 bytes too many');
  });

  test.each([
    [wthorGames(games, { size: 10 }), '10x10'],
    [wthorGames(games, { puzzles: 1 }), 'puzzles'],
    [wthorGames([]), 'no games'],
    [players, 'only names'],
  ])('refuses file %#', (bytes, cause) => expect(read(bytes)).toEqual([problem(cause)]));

  test('several files are numbered as one, and a bad one is named', () => {
    expect(read(files(wthorGames(games), Buffer.from('hello'), Buffer.from('f5f6')))).toEqual([
      ...[FULL, 'f5d6', problem('Game 3 ("file 1"): No game was found'), 'f5f6'],
    ]);
  });
});

describe('any input', () => {
  test('may join files of different formats', () => {
    const text = `f5f6\n[Event "a"]\n1. d3\n${ggf('B[c4]')}\n${sgf(';B[e6]')}\n\ufefff5d6`;
    expect(read(text)).toEqual(['f5f6', 'd3', 'c4', 'e6', 'f5d6']);
  });

  test.each([
    ['', 'empty'],
    [new Uint8Array(), 'empty'],
    [[], 'empty'],
    [' \r\n\ufeff', 'empty'],
    ['Dear Ann, here is the game.', 'no-game'],
    [gzipSync(FULL), 'unsupported'],
    [Uint8Array.from({ length: 500 }, (_, index) => index * 37), 'unsupported'],
    [new Uint8Array(MAX_RECORDS_SIZE + 1), 'too-large'],
  ])('%# is refused as a whole', (input, code) => expect(codeOf(readRecords(input))).toBe(code));

  test('refuses a game of absurd length, and goes on', () => {
    const long = ['f5'.repeat(50_001), `[Event "a"]\n${'f5 '.repeat(40_000)}*`, sgf(';C[]'.repeat(30_000))];
    expect(read(`${long.join('\n')}\nf5`)).toEqual([...long.map(() => problem('longer than 100000')), 'f5']);
  });

  test.each([
    ['a comment in SGF', 10_000, (text) => sgf(`;B[f5](;W[d6])(;W[f6]C[${text}])`)],
    ['a comment in PGN', 10_000, (text) => `[Event "a"]\n1. f5 {${text}} d6 *`],
    ['a comment before a move', 10_000, (text) => `[Event "a"]\n1. f5 d6 ({${text}} f6) *`],
    ["a position's name", 200, (text) => sgf(`;B[f5]N[${text}]`)],
    ['a label', 200, (text) => sgf(`;B[f5]LB[c3:${text}]`)],
    ['a player', 200, (text) => `Black: ${text}\nWhite: Bob\nf5d6`],
    ['a title', 200, (text) => sgf(`GN[${text}];B[f5]`)],
  ])('keeps %s whole up to its limit, and refuses a longer one rather than cut it', (_, limit, fileWith) => {
    const text = '\u{1f600}'.repeat(limit);
    expect(JSON.stringify(recordOf(fileWith(text)))).toContain(text);
    expect(read(fileWith(`${text}x`))).toEqual([problem(`limit of ${limit} characters`)]);
  });

  test('refuses more moves in variations than it can keep', () => {
    expect(read(sgf(`;B[f5](;W[d6])${'(;W[f6])'.repeat(100_001)}`))).toEqual([
      problem('more than 100000 moves'),
    ]);
  });

  test('gives names that are safe to print', () => {
    expect(
      recordOf(sgf(`PB[\x1b]0;x\x07A\nnn\u202e]PW[${'e\u0301'.repeat(200)}]`.replace('\x1b]', '\x1b\\]'))),
    ).toMatchObject({
      black: ']0;xA nn',
      white: '\xe9'.repeat(200),
    });
  });
});
