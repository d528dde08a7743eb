import { describe, expect, onTestFinished, test } from 'vitest';
import { setTranslator } from '../../src/core/message.ts';
import { decodeText } from '../../src/core/decode.ts';
import { formatPosition } from '../../src/games/othello/index.ts';
import {
  describeRecord,
  isoDate,
  readPositions,
  readRecords,
  writeRecord,
} from '../../src/games/othello/records/index.ts';
import { entriesOf, read, recordOf, wthorGames, wthorNames } from './support.ts';

const A = 'f5d6c3d3c4f4';

describe('details', () => {
  test.each([
    ...[
      '2003.12.15_13:24:03.MST',
      '2003-12-15T23:30:00Z',
      '2003/12/15',
      '20031215',
      '37970',
      '1071494643',
      '1071494643000',
    ],
    ...[
      '15/12/2003',
      '12/15/2003 1:24 PM',
      '15.12.2003',
      '15 Dec 2003',
      'December 15th, 2003',
      '15-Dec-2003',
    ],
    ...['Mon Dec 15 13:24:03 MST 2003', '2003\u5e7412\u670815\u65e5'],
  ])('the date %s is written in each format as its own', (date) => {
    const record = recordOf(`(;GM[Othello]DT[${date}]B[f5];)`);
    expect(writeRecord(record, 'sgf')).toContain('DT[2003-12-15]');
    expect(writeRecord(record, 'pgn')).toContain('[Date "2003.12.15"]');
    expect(describeRecord(record).occasion).toBe('2003-12-15');
  });

  test.each(['01/02/2024', '2024-02-30', 'last spring', '15/12/03'])('%s is not guessed at', (date) => {
    expect(isoDate(date)).toBeUndefined();
    expect(writeRecord({ ...recordOf('f5'), date }, 'sgf')).toContain(`DT[${date}]`);
  });

  test.each([
    ...['30-34', '30:34', '30\u201334', 'W+4', '-4.000', 'White wins by 4'].map((text) => [
      text,
      { winner: 'white', margin: 4 },
    ]),
    ...['B+R', '+64.000:r', 'White resigned'].map((text) => [text, { winner: 'black', by: 'resignation' }]),
    ...['W+Time', 'Black lost on time'].map((text) => [text, { winner: 'white', by: 'time' }]),
    ...['Draw', '1/2-1/2', '\u00bd-\u00bd', '32-32'].map((text) => [text, { winner: 'draw', margin: 0 }]),
    ['0-1', { winner: 'white' }],
  ])('the result %s is read in every format', (text, result) => {
    const files = [
      `(;GM[Othello]RE[${text}]B[f5];)`,
      `(;GM[2]RE[${text}];B[f5])`,
      `[Result "${text}"] f5`,
      `f5\nResult: ${text}`,
    ];
    expect(files.map((file) => recordOf(file).recorded)).toEqual(files.map(() => result));
  });

  test('XOT is ordinary Othello', () => expect(read(`[Variant "xot"]\n${A} *`)).toEqual([A]));

  test('each SGF game is in the encoding that it names, unless it has been saved again as UTF-8', () => {
    // The second byte of this Shift JIS character is a backslash.
    const games =
      '(;GM[2]PB[\x94\\]CA[Shift_JIS];B[f5])\n(;GM[2]CA[windows-1251]PB[\xdf];B[f5])\n(;CA[none]PB[\xe9];B[f5])';
    const bytes = Buffer.concat([
      Buffer.from(games, 'latin1'),
      Buffer.from('(;CA[Shift_JIS]PB[\u80fd];B[f5])'),
    ]);
    expect(entriesOf(bytes).map(({ value }) => value?.black)).toEqual(['\u80fd', '\u042f', '\xe9', '\u80fd']);
  });

  test('a reader of Japanese gets the names from a table that a spreadsheet saved in Shift JIS', () => {
    setTranslator({ locale: 'ja', translate: () => undefined });
    onTestFinished(() => setTranslator(undefined));
    const table = Buffer.from('Black,White,Moves\r\n\x8eR\x93c,\x94\\,f5d6\r\n', 'latin1');
    expect(entriesOf(table)).toMatchObject([{ value: { black: '山田', white: '能' } }]);
  });

  test('sound UTF-8 is unchanged, even if it holds the replacement character', () => {
    expect(decodeText(Buffer.from('Zo\xeb\ufffd \ufffd'))).toBe('Zo\xeb\ufffd \ufffd');
  });

  test('each WTHOR database takes the name files that follow it', () => {
    const games = wthorGames([{ transcript: 'f5' }]);
    const files = [games, wthorNames(20, ['Ann']), games, wthorNames(20, ['Bob'])].map((bytes) => ({
      name: '',
      bytes,
    }));
    expect([...readRecords(files).value].map(({ value }) => value.black)).toEqual(['Ann', 'Bob']);
  });

  test('wherever positions are read, a game stands for its end', () => {
    const end = formatPosition(recordOf(A).end);
    for (const input of [A, writeRecord(recordOf(A), 'pgn'), wthorGames([{ transcript: A }]), `${end}\n${A}`])
      expect(formatPosition([...readPositions(input)].at(-1).value.position)).toBe(end);
  });
});
