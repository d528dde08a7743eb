import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { START } from '../../src/games/othello/index.ts';
import {
  readPositions,
  readRecords,
  RECORD_FORMATS,
  recordWriter,
  transcriptOf,
  turnsOf,
} from '../../src/games/othello/records/index.ts';
import { cleanDetails } from '../../src/games/othello/records/record.ts';
import { resultOf } from '../../src/games/othello/records/result.ts';
import { entriesOf, positionOf, randomRecord, read, wthorGames } from './support.ts';

const FORMATS = RECORD_FORMATS.map(({ id }) => id);
const AWKWARD = [
  ...'[]()\\"{};:%#*\n\u201d\u201c',
  '(;GM[',
  '"]',
  '[Event "',
  'B[f5]',
  'f5',
  '1-0',
  ' ',
  '\u{1f600}',
  '\xe9',
  '--',
];
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...AWKWARD), { maxLength: 8 }).map((parts) => parts.join('')),
);
const board = fc
  .tuple(fc.array(fc.constantFrom(...'XO--'), { minLength: 64, maxLength: 64 }), fc.constantFrom('X', 'O'))
  .map(([squares, turn]) => positionOf(squares.join('') + turn));
const start = fc.oneof(
  { arbitrary: fc.constant(START), weight: 4 },
  { arbitrary: board, weight: 1 },
  {
    arbitrary: fc.constantFrom(...['-', 'X', 'O'].map((symbol) => positionOf(`${symbol.repeat(64)}X`))),
    weight: 1,
  },
);
const winner = fc.constantFrom('black', 'white');
const recorded = fc.oneof(
  fc.record({ winner, margin: fc.integer({ min: 1, max: 64 }) }),
  fc.record({ winner, by: fc.constantFrom('resignation', 'time') }),
  fc.constant({ winner: 'draw', margin: 0 }),
);
const details = fc.record(
  { title: text, black: text, white: text, event: text, date: text, recorded },
  { requiredKeys: [] },
);
const record = fc
  .tuple(fc.nat(), fc.oneof(fc.nat(4), fc.nat(64), fc.constant(64)), start, details)
  .map(([seed, length, from, given]) => ({ ...randomRecord(seed, length, from), ...cleanDetails(given) }));
const records = fc.array(record, { minLength: 1, maxLength: 5 });
const write = (games, format) => games.map(recordWriter(format)).join('');

describe.each(FORMATS)('%s', (format) => {
  test('round-trips any games, with their names and results', () => {
    const kept = (game) =>
      format === 'transcript'
        ? { start: game.start, moves: game.moves, end: game.end }
        : { ...game, recorded: resultOf(game), ...(format === 'ggf' && { title: undefined }) };
    fc.assert(
      fc.property(records, (games) => {
        expect(
          entriesOf(Buffer.from(write(games, format))).map((entry) => entry.value ?? entry.error),
        ).toEqual(games.map(kept));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('never loses a move silently when one character of it is changed, dropped or doubled', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(),
        fc.nat(1),
        fc.constantFrom('', 'z', '9', '0', '$&$&'),
        (seed, pick, half, change) => {
          const game = randomRecord(seed, 30);
          const written = write([game], format);
          const moves = [...written.matchAll(/[a-h][1-8]/g)].slice(-game.moves.length);
          const at = moves[pick % moves.length].index + half;
          const [first] = read(
            written.slice(0, at) + written[at].replace(/./, change) + written.slice(at + 1),
          );
          expect(first).toMatch(/^Game 1 \(line \d+\), move \d+: /);
        },
      ),
      { seed: 2, numRuns: 300 },
    );
  });
});

test('WTHOR round-trips any games', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat(70)), { minLength: 1 }), (seeds) => {
      const transcripts = seeds.map(([seed, length]) => transcriptOf(randomRecord(seed, length)));
      expect(read(wthorGames(transcripts.map((transcript) => ({ transcript }))))).toEqual(transcripts);
    }),
    { seed: 3, numRuns: 50 },
  );
});

test('mangled files give legal games or printable messages, and never throw', () => {
  const file = fc.oneof(
    fc
      .tuple(records, fc.constantFrom(...FORMATS))
      .map(([games, format]) => Buffer.from(write(games, format))),
    fc
      .nat()
      .map((seed) => wthorGames([{ transcript: transcriptOf(randomRecord(seed)) }, { transcript: 'f5' }])),
  );
  const insert = fc.oneof(
    text.map((part) => Buffer.from(part)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(2), fc.nat(400)), insert), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(file, edits, (whole, changes) => {
      const bytes = changes.reduce((now, [place, dropped, added]) => {
        const at = place % (now.length + 1);
        return Buffer.concat([now.subarray(0, at), added, now.subarray(at + dropped)]);
      }, whole);
      const opened = readRecords(bytes);
      const entries = opened.ok ? [...opened.value] : [opened];
      expect(entries.length).toBeGreaterThan(0);
      for (const entry of entries) {
        if (entry.ok)
          expect(turnsOf(entry.value).at(-1)?.after ?? entry.value.start).toEqual(entry.value.end);
        else expect(entry.error.message).toMatch(/^\P{Cc}{10,300}$/u);
      }
      for (const { line } of readPositions(bytes.toString())) expect(line).toBeGreaterThan(0);
    }),
    { seed: 4, numRuns: 600 },
  );
});
