// Files as people keep them: tables, labelled fields, lists, diagrams and JSON.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatPosition } from '../../src/games/othello/index.ts';
import { describeRecord, readPositions, transcriptOf } from '../../src/games/othello/records/index.ts';
import { PASS8 } from '../support/table.ts';
import { entriesOf, FULL, randomRecord, read, recordOf } from './support.ts';

const [A, B, C] = ['f5d6c3d3c4f4', 'f5f6e6f4e3', 'f5f4e3f6d3'];
const problem = (text) => expect.stringContaining(text);

/** Each game as "Ann v Bob f5d6", or its problem. */
const named = (input) =>
  entriesOf(input).map(({ value, error }) =>
    value ? `${describeRecord(value).players} ${transcriptOf(value)}` : error.message,
  );
const TWO = [`Li v Wu ${A}`, `Ann v Bob ${B}`];

describe('a table', () => {
  const rows = [
    ['Black', 'White', 'Accuracy', 'Table', 'Moves', 'Winner'],
    ['Li', 'Wu', '85 %', 'A1', A, 'Black'],
    ['Ann', 'Bob', '#N/A', 'C4', B, 'Bob'],
  ];
  const csv = (separator, each = (cell) => cell) =>
    rows.map((row) => row.map(each).join(separator)).join('\n');

  test.each([
    ...[',', ';', '\t', ' | ', ', ', '   '].map((separator) => csv(separator)),
    csv(',', (cell) => `"${cell}"`),
    csv(', ', (cell) => `"${cell}"`),
    `sep=;\n${csv(';')}`,
    `Autumn league Q3,,,,,\n,,,,,\n${csv(',')}\n,,,,,\nTotal,2,,,,\nExported by Ann`,
    csv(',').replace(/.*/, (header) => header.toUpperCase()),
    csv(',').replaceAll('\n', '\r\n\r\n'),
    csv(',').replace('85 %', '"good,\n""very"""'),
    csv(',').replace('\nAnn', `\n${rows[0].join()}\nAnn`),
    csv(',').replace(/[a-h][1-8](?=[a-h])/g, '$&,'),
    csv(',').replace(/[a-h][1-8](?=[a-h])/g, '$& '),
    csv('|').replace(/.+/g, '|$&|').replace('\n', '\n|---|---|---|---|---|---|\n'),
    rows.map((row) => row.toReversed().join()).join('\n'),
  ])('%j', (text) => {
    expect(named(text)).toEqual(TWO);
    expect(entriesOf(text).map(({ value }) => value.recorded)).toEqual([
      { winner: 'black' },
      { winner: 'white' },
    ]);
  });

  test.each([
    `Game,Score,Moves\n1,34,${A}\n2,29,${B}`,
    `1,34,${A}\n2,29,${B}`,
    `${A};34\n${B};29`,
    `Nr;Partie\n1;${A}\n2;${B}`,
    `Opening,Moves,Transcript\nf5d6,6,${A}\nf5f6,5,${B}`,
    `Moves\n${A}\n${B}`,
  ])('needs no names: %j', (text) => expect(read(text)).toEqual([A, B]));

  test('loses no game that is out of the ordinary', () => {
    const text = `Black,White,Moves\n#ann,Bob,${A}\n# Cy,Di,${A}\nCy v Di: ${B}\nCount Olaf,Bob,`;
    expect(read(text)).toEqual([A, B, problem('no moves')]);
    expect(named('Black,White,Moves\nAnn,Bob,f5d6\nCy,Di,c4x3')).toEqual(['Ann v Bob f5d6', problem('"x3"')]);
  });

  test('gives the event, the date and a result in two columns', () => {
    const text = `Tournament,Date,Black,White,Black discs,White discs,Moves\nCup,31/01/2024,"Lee, Ann",Bob,34,30,${A}`;
    expect(describeRecord(recordOf(text))).toMatchObject({
      players: 'Lee, Ann v Bob',
      occasion: 'Cup, 2024-01-31',
      notes: ['recorded as a win for Black by 4'],
    });
  });

  test.each([
    ['Cy,Di,f5d6c9', 'Game 2 (line 3), move 3: "c9"'],
    ['Cy,Di,f5,d6,c3,cx', 'move 4: "cx"'],
    ['Cy,Di,', 'no moves in column 3'],
    ['Cy,Di,forfeit', '"forfeit" is not a move'],
    [`Lee, Cy,Di,${C}`, 'has 4 cells, and its header has 3'],
    [`"Cy,Di,${C}`, 'quote that is not closed'],
  ])('names the fault in %j, and keeps the other rows', (row, cause) => {
    expect(named(`Black,White,Moves\nLi,Wu,${A}\n${row}\n"Ann",Bob,${B}`)).toEqual([
      TWO[0],
      problem(cause),
      TWO[1],
    ]);
  });

  test.each(['No,Moves\n1,f5 d6\n2,c3 d3\n3,c4 f4', '1,f5,d6,c3\n4,d3,c4,f4'])('%j is one game', (text) =>
    expect(read(text)).toEqual([A]),
  );
});

describe('labelled fields', () => {
  const [li, ann] = ['Black: Li\nWhite: Wu', 'black = Ann\nWHITE: Bob'];

  test.each([
    `${li}\n${A}\n${ann}\n${B}`,
    `Black: Li, White: Wu\nOpening: f5d6c3\n${A}\n${ann}\n${B}`,
    `${li}\n\n${A}\n\n${ann}\n\n${B}`,
    `${A}\n${li}\n${B}\n${ann}`,
    `${A}\n${li}\n\n${B}\n${ann}\n`,
    `${A}\n\n${li}\n\n${B}\n\n${ann}`,
    `${li}\nMoves: ${A}\nResult: 1-0\nEvent: Cup\n${ann}\nMoves: ${B}`,
    `${A}\n${li}\nGroup: B2\nNotes: f5f6 is better\nor even c4\n${B}\n${ann}`,
  ])('%j', (text) => expect(named(text)).toEqual(TWO));

  test('as Othello Sensei saves them', () => {
    const fields = 'Round: 3\nBlack: Ann Lee\nWhite: Bob Ray\nTournament: Winter Open\nYear: 2026';
    const entries = entriesOf(
      `${FULL}\n${fields}\nBlack disks: 32\nWhite disks: 32\nNotes: should have played c4`,
    );
    expect(entries.map(({ value }) => value)).toMatchObject([
      {
        black: 'Ann Lee',
        white: 'Bob Ray',
        event: 'Winter Open',
        date: '2026',
        recorded: { winner: 'draw' },
      },
    ]);
  });

  test('a result after the moves is not given to the next game', () => {
    const results = entriesOf(`${li}\n${A}\nResult: W+R\n${ann}\n${B}`).map(({ value }) => value.recorded);
    expect(results).toEqual([{ winner: 'white', by: 'resignation' }, undefined]);
  });

  test('players with no moves are reported', () => {
    expect(named(`${li}\n${A}\n\nBlack: Cy\nWhite: Di\n\n${ann}\n${B}`)).toEqual([
      TWO[0],
      problem('no moves'),
      TWO[1],
    ]);
  });

  test.each(['f5 d6\nTime: 3s\n2: c3 d3', 'Ann: f5\nComment: hm\nBob: d6\nAnn: c3\nTime: 3s\nBob: d3'])(
    'a field among the moves of %j hides none',
    (text) => expect(read(text)).toEqual(['f5d6c3d3']),
  );

  test('a mistyped move is not taken for a name', () => {
    expect(read('Black: f5\nWhite: d6\nBlack: cx')).toEqual([problem('move 3: "cx"')]);
  });
});

describe('a list of games', () => {
  test.each([
    `Club night # 4: ${B}`,
    `# 4: ${B}`,
    `Ann v Bob (${B})`,
    `(Diagonal: ${B})`,
    `${B} Cy v Di`,
    `${B} 34-30 Li Wu`,
    `${B} 2024-05-01`,
    `Li Wu 34 ${B}`,
    `Accuracy 85 % ${B}`,
  ])('has a game in %j', (line) => expect(read(`${A}\n${line}\n${C}`)).toEqual([A, B, C]));

  test.each([`# ${B}`, `% was ${B}`, 'Also good (f6 e6)'])('has none in %j', (line) => {
    expect(read(`${A}\n${line}\n${C}`)).toEqual([A, C]);
  });

  test.each(['I should have played c4', 'Better was f6'])('%j is neither a game nor a move', (remark) => {
    expect(read(`${A}\n${remark}`)).toEqual([A, problem('may be a remark')]);
  });

  test('two bad games are two problems', () => {
    expect(read('f5d6c9d3\nf5f6e9f4')).toEqual([problem('"c9"'), problem('"e9"')]);
  });

  test('one mistyped square in a game of many lines is one problem', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 3, max: 12 }), fc.nat(), (seed, width, pick) => {
        const moves = transcriptOf(randomRecord(seed, 4 * width)).match(/../g);
        const at = pick % moves.length;
        const typo = `${moves[at][0]}9`;
        const text = moves.with(at, typo).map((move, index) => move + ((index + 1) % width ? ' ' : '\n'));
        expect(read(text.join(''))).toEqual([problem(`move ${at + 1}: "${typo}"`)]);
      }),
      { seed: 6, numRuns: 400 },
    );
  });
});

describe('a drawn board', () => {
  const AFTER_F5 = formatPosition(recordOf('f5').end);
  const rows = AFTER_F5.match(/\S{8}/g);
  const draw = (symbols, row, between = '\n') =>
    rows
      .map((each, at) =>
        row(
          Array.from(each, (disc) => symbols['XO-'.indexOf(disc)]),
          at + 1,
        ),
      )
      .join(between);
  const numbered = (symbols) => draw(symbols, (cells, number) => `${number} ${cells.join(' ')}`);
  const LETTERS = '  a b c d e f g h';
  const RULE = `\n  ${'+---'.repeat(8)}+\n`;

  test.each([
    `${LETTERS}\n${numbered('XO.').replace('\n3', '   WHITE to move\n3').replace('\n5', '   BLACK: 4 WHITE: 1\n5')}`,
    `${LETTERS.toUpperCase()}\n${draw('*O-', (cells, n) => `${n} ${cells.join(' ')} ${n}`)}\n${LETTERS}\nO to move`,
    `White's turn\n\n${numbered('BW_')}`,
    `${numbered('\u25cf\u25cb\u00b7')}\n\nTurn: white`,
    `${numbered('XO.').split('\n').reverse().join('\n')}\nWhite`,
    `${RULE}${draw('XO ', (cells, n) => `${n} | ${cells.join(' | ')} |`, RULE)}${RULE}White to play`,
    `${numbered('XO.').replace('4 . . . O X .', '4 . . . O X *')}\nBlack (X) 4, White (O) 1.\nLegal moves: f4, d6, f6.`,
    `${rows.join('\n')}\nBlack: 4 White: 1\nWhite to move`,
    '8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1',
    '[FEN "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1"]\n*',
  ])('%s', (text) => {
    expect(entriesOf(text).map(({ value, error }) => error ?? formatPosition(value.end))).toEqual([AFTER_F5]);
    expect([...readPositions(text)].map(({ value }) => formatPosition(value.position))).toEqual([AFTER_F5]);
  });

  test.each(['; D6 +2; f4 -4', '; D6:+2; FFO #1'])('is not played on by the scores in "%s"', (note) => {
    const [{ value }] = readPositions(AFTER_F5 + note);
    expect([formatPosition(value.position), value.scores[0].score]).toEqual([AFTER_F5, 2]);
  });

  test('each has its own caption, above or below', () => {
    const board = numbered('XO.');
    for (const text of [
      `White to move\n${board}\n\nBlack to move\n${board}`,
      `${board}\nWhite to move.\n\n${board}\nBlack to move.`,
    ])
      expect(entriesOf(text).map(({ value }) => value.end.turn)).toEqual(['white', 'black']);
  });

  test('may be followed by moves, or show the game above it', () => {
    expect(read(`${numbered('XO.')}\nWhite to move\nd6c3`)).toEqual(['d6c3']);
    expect(read(`${rows.join('\n')}\nO d6c3`)).toEqual(['d6c3']);
    expect(read(`f5\n${numbered('XO.')}`)).toEqual(['f5']);
  });

  test.each([
    [numbered('XO.'), 'does not say whose turn'],
    [`${numbered('XO.').replace(/\n8.*/, '')}\nWhite to move`, 'but 7 such rows'],
    ['[FEN "8/8/8/3ppp3/3Pp3/8/8/8 w"]\n*', '"3ppp3" is not a row'],
  ])('%s is refused', (text, cause) => expect(read(text)).toEqual([problem(cause)]));
});

describe('JSON', () => {
  const quest = (moves, more) => ({
    gtype: 'reversi',
    players: [{ name: 'Ann' }, { name: 'Bob' }],
    position: { moves: [...moves.map((m) => ({ m, t: 900 })), { s: 'LOSE:RESIGN' }], startPos: '' },
    ...more,
  });

  test.each([undefined, 2])('of Othello Quest, indented by %s, with a pass and a resignation', (indent) => {
    const text = JSON.stringify(quest([...PASS8.match(/../g), '-', 'c5']), null, indent);
    expect(named(text)).toEqual([`Ann v Bob ${PASS8}c5`]);
    expect(recordOf(text).recorded).toEqual({ winner: 'white', by: 'resignation' });
  });

  test('may be a list, or one game a line', () => {
    const games = [{ blackName: 'Li', whiteName: 'Wu', black: 5, transcript: A }, quest(B.match(/../g))];
    expect(named(JSON.stringify(games, null, 1))).toEqual(TWO);
    expect(named(games.map((game) => JSON.stringify(game)).join('\n'))).toEqual(TWO);
  });

  test.each([
    [JSON.stringify(quest([], { gtype: 'go9' })), '"go9", not Othello'],
    [JSON.stringify(quest(['f5']), null, 1).slice(0, -20), 'damaged or cut short'],
    ['{"error":"Game not found"}', 'has no "transcript"'],
  ])('%s is refused', (text, cause) => expect(read(text)).toEqual([problem(cause)]));
});
