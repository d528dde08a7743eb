import { turnRecord } from '@parlour/ai/othello/openings';
import { quote } from '@parlour/engine/internal';
import { countDiscs, formatPosition, isFinished, parseSquare, type Square } from '@parlour/engine/othello';
import {
  describeLeftOut,
  isoDate,
  partsLeftOut,
  RECORD_FORMATS,
  recordWriter,
  setUpOf,
  transcriptOf,
} from '@parlour/engine/othello/records';
import type { GameRecord, RecordPart } from '@parlour/engine/othello/records';
import type { Call, Command } from '../../../args/command.ts';
import { badCall } from '../../../io/command-error.ts';
import { breathe, print, reportProblem, showProgress, warn } from '../../../io/output.ts';
import { chosenGames, GAME_FLAG, INPUT_NOTE } from './records-input.ts';

const FORMATS = [...RECORD_FORMATS.map(({ id }) => id), 'position' as const, 'json' as const];
/** How many games are written at a time. */
const BATCH = 500;

function toJson(record: GameRecord, game: number): string {
  return JSON.stringify({
    game,
    transcript: transcriptOf(record),
    ...countDiscs(record.end),
    finished: isFinished(record.end),
    start: setUpOf(record.start),
    blackName: record.black,
    whiteName: record.white,
    event: record.event,
    date: record.date,
    isoDate: record.date && isoDate(record.date),
    recorded: record.recorded,
  });
}

function writerOf(format: (typeof FORMATS)[number]): (record: GameRecord, game: number) => string {
  if (format === 'position') return ({ end }) => formatPosition(end);
  return format === 'json' ? toJson : recordWriter(format);
}

function firstMoveOf(call: Call): Square | undefined {
  const typed = call.text('turn');
  const square = parseSquare(typed?.trim() ?? '');
  if (typed !== undefined && square === undefined)
    throw badCall(`--turn must be a square, such as f5, not ${quote(typed)}.`);
  return square;
}

export const command: Command = {
  operands: ['INPUT...'],
  joinsWords: true,
  flags: [
    { name: 'to', value: 'FORMAT', help: `The format to write: ${FORMATS.join(', ')}.` },
    GAME_FLAG,
    { name: 'turn', value: 'SQUARE', help: 'Turn or mirror each game so that this is its first move.' },
  ],
  notes: [
    INPUT_NOTE,
    'A game that cannot be read is reported with its place, and the others are still written.',
    'If the format has no place for something, such as variations, a note on stderr says so.',
  ],
  examples: [
    'parlour othello convert WTH_2023.wtb WTH_2024.wtb --to pgn',
    'parlour othello convert games.ggf --game 3 --to transcript',
    'parlour othello convert study.sgf --to sgf --turn f5',
    'parlour othello convert club.csv --to position',
    'parlour othello convert f5d6c3d3c4 --to json',
  ],
  async run(call) {
    const format = call.choice('to', FORMATS) ?? call.missing('to');
    const write = writerOf(format);
    const batch: string[] = [];
    const first = firstMoveOf(call);
    const leftOut = new Set<RecordPart>();
    const report = (problem: string): void => {
      print(...batch.splice(0));
      reportProblem(problem);
    };
    for (const entry of await chosenGames(call)) {
      if (entry.ok) {
        const turned = first === undefined ? entry : turnRecord(entry.value, first);
        if (!turned.ok) report(`Game ${entry.number} is written as it was. ${turned.error.message}`);
        batch.push(write(turned.ok ? turned.value : entry.value, entry.number).trimEnd());
        // JSON holds the same details as GGF, and nobody expects any of a position.
        const parts =
          format === 'position' ? [] : partsLeftOut(entry.value, format === 'json' ? 'ggf' : format);
        for (const part of parts) leftOut.add(part);
      } else report(entry.error.message);
      if (entry.number % BATCH > 0) continue;
      print(...batch.splice(0));
      showProgress(`Converted ${entry.number} games`);
      await breathe();
    }
    print(...batch);
    const note = describeLeftOut(leftOut);
    if (note !== undefined) warn(note);
  },
};
