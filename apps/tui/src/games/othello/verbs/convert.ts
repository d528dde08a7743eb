import { countDiscs, formatPosition, isFinished } from '@parlour/engine/othello';
import {
  isoDate,
  RECORD_FORMATS,
  recordWriter,
  setUpOf,
  transcriptOf,
} from '@parlour/engine/othello/records';
import type { GameRecord } from '@parlour/engine/othello/records';
import type { Command } from '../../../args/command.ts';
import { breathe, print, reportProblem, showProgress } from '../../../io/output.ts';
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

export const command: Command = {
  operands: ['INPUT...'],
  joinsWords: true,
  flags: [{ name: 'to', value: 'FORMAT', help: `The format to write: ${FORMATS.join(', ')}.` }, GAME_FLAG],
  notes: [
    INPUT_NOTE,
    'A game that cannot be read is reported with its place, and the others are still written.',
  ],
  examples: [
    'parlour othello convert WTH_2023.wtb WTH_2024.wtb --to pgn',
    'parlour othello convert games.ggf --game 3 --to transcript',
    'parlour othello convert club.csv --to position',
    'parlour othello convert f5d6c3d3c4 --to json',
  ],
  async run(call) {
    const format = call.choice('to', FORMATS) ?? call.missing('to');
    const write = writerOf(format);
    const batch: string[] = [];
    for (const entry of await chosenGames(call)) {
      if (entry.ok) batch.push(write(entry.value, entry.number).trimEnd());
      else {
        print(...batch.splice(0));
        reportProblem(entry.error.message);
      }
      if (entry.number % BATCH > 0) continue;
      print(...batch.splice(0));
      showProgress(`Converted ${entry.number} games`);
      await breathe();
    }
    print(...batch);
  },
};
