// Converts files of random games in every format, at two sizes. The number of games is the first argument.
import { createRandom, unwrap } from '../src/index.ts';
import { legalMoves, playMove, START, type Square } from '../src/games/othello/index.ts';
import {
  readRecords,
  RECORD_FORMATS,
  recordWriter,
  transcriptOf,
  turnsOf,
} from '../src/games/othello/records/index.ts';
import type { GameRecord, RecordFormat } from '../src/games/othello/records/index.ts';

const GAMES = Number(process.argv[2] ?? 100_000);
const SMALLER = 4;
const DISTINCT = 1000;
const TARGET_SECONDS = 20;

function randomGame(seed: number): GameRecord {
  const random = createRandom(seed);
  const moves: Square[] = [];
  for (let end = START; ;) {
    const position = playMove(end, 'pass') ?? end;
    const choices = legalMoves(position);
    if (choices.length === 0)
      return { start: START, moves, end, black: `Ann ${seed}`, white: 'Bob', event: 'Club', date: '2024' };
    const move = random.pick(choices);
    moves.push(move);
    end = playMove(position, move) ?? position;
  }
}

function asWthor(games: readonly GameRecord[]): Uint8Array {
  const bytes = Buffer.alloc(16 + 68 * games.length);
  bytes.writeUInt32LE(games.length, 4);
  for (const [index, { moves }] of games.entries()) {
    bytes.set(
      moves.map((square) => 10 * (square >> 3) + (square & 7) + 11),
      16 + 68 * index + 8,
    );
  }
  return bytes;
}

function asTable(games: readonly GameRecord[]): Uint8Array {
  const rows = games.map((game) =>
    [game.event, game.date, game.black, game.white, transcriptOf(game)].join(),
  );
  return Buffer.from(['Event,Date,Black,White,Moves', ...rows].join('\n'));
}

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function convert(bytes: Uint8Array, format: RecordFormat, expected: number): number {
  return cpuSeconds(() => {
    const write = recordWriter(format);
    let written = 0;
    for (const entry of unwrap(readRecords(bytes)))
      if (Buffer.byteLength(write(unwrap(entry))) > 0) written++;
    if (written !== expected) throw new Error(`${written} games were written, not ${expected}.`);
  });
}

/** The megabytes that stay in use while every game of a file is held, as a list holds them. */
function heldMegabytes(bytes: Uint8Array): number {
  const used = (): number => {
    // The engine keeps the text of the last match alive, so it is given another.
    /./.exec('x');
    // The first collection only marks memory outside the heap for release.
    gc?.();
    gc?.();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 1e6;
  };
  const held = [...unwrap(readRecords(bytes))];
  const holding = used();
  held.length = 0;
  return holding - used();
}

const distinct = Array.from({ length: DISTINCT }, (_, seed) => randomGame(seed));
const all = Array.from({ length: Math.ceil(GAMES / DISTINCT) }, () => distinct)
  .flat()
  .slice(0, GAMES);
const few = all.slice(0, GAMES / SMALLER);
const baseline = cpuSeconds(() => all.forEach(turnsOf));
console.log(`Only replaying ${GAMES} games takes ${baseline.toFixed(1)} s of CPU.`);

const rows = (['wthor', 'table', ...RECORD_FORMATS.map(({ id }) => id)] as const).map((from) => {
  const fileOf = (games: GameRecord[]): Uint8Array =>
    from === 'wthor'
      ? asWthor(games)
      : from === 'table'
        ? asTable(games)
        : Buffer.from(games.map(recordWriter(from)).join(''));
  const to = from === 'pgn' ? 'ggf' : from === 'ggf' ? 'sgf' : 'pgn';
  const [small, large] = [fileOf(few), fileOf(all)];
  const [brief, seconds] = [convert(small, to, few.length), convert(large, to, GAMES)];
  const [little, memory] = [heldMegabytes(small), heldMegabytes(large)];
  if (GAMES <= 100_000 && seconds > TARGET_SECONDS) process.exitCode = 1;
  const rounded = (value: number): number => Number(value.toFixed(1));
  return {
    from,
    to,
    'file MB': rounded(large.length / 1e6),
    'CPU s': rounded(seconds),
    'x replay': rounded(seconds / baseline),
    [`time for ${SMALLER}x`]: rounded(seconds / brief),
    'held MB': rounded(memory),
    [`memory for ${SMALLER}x`]: rounded(memory / little),
  };
});
console.table(rows);

// Text that is nothing but one symbol or phrase is where a pattern that backtracks shows. Linear time gives 4.
const UNITS = [
  ...[
    '(',
    '(;',
    '(;C[',
    '(;B[f5]',
    '(;AB[a1])',
    '[',
    '[a "',
    '[a "b"]',
    '[a]',
    '{',
    '{\n',
    '{}\n',
    '\\',
    ' ',
    '\n',
    '-',
    'X',
    '1',
    'a',
  ],
  ...[
    'a:',
    '\xe9',
    '; ',
    ';\n',
    'x \n',
    '"\n',
    ',',
    'a,f5d6,"\n',
    'Black: a\n',
    'X O X O X O X O\n',
    '{"a":',
    '(f5d6)',
    'f5,',
    'f5;',
    'f5 (\n',
    '1. f5 {\n',
  ],
];
const OPENINGS = [
  '',
  '[Event "a"]\n',
  '1. f5 ',
  '(;GM[2]',
  '(;GM[2]C[',
  '(;GM[Othello]BO[',
  'Black,White,Moves\n',
];
const RUN_LENGTH = 80_000;
/** A run that is quicker than this is too quick to compare. */
const NOTICEABLE_SECONDS = 0.2;
const WORST_GROWTH = 10;

function readingSeconds(text: string): number {
  return cpuSeconds(() => {
    const opened = readRecords(text);
    if (opened.ok) Array.from(opened.value);
  });
}

const runs = OPENINGS.flatMap((opening) =>
  UNITS.map((unit) => {
    const runOf = (length: number): string => opening + unit.repeat(length / unit.length);
    const [brief, seconds] = [readingSeconds(runOf(RUN_LENGTH / SMALLER)), readingSeconds(runOf(RUN_LENGTH))];
    return { opening, unit, seconds, growth: Number((seconds / brief).toFixed(1)) };
  }),
).filter(({ seconds }) => seconds > NOTICEABLE_SECONDS);
console.log(
  `Of ${OPENINGS.length * UNITS.length} long runs, these are slow enough to show their time for ${SMALLER}x:`,
);
console.table(runs);
if (runs.some(({ growth }) => growth > WORST_GROWTH)) process.exitCode = 1;
