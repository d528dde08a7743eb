import { writeGgf } from './ggf.ts';
import type { GameRecord } from './record.ts';
import { writeSgf } from './sgf.ts';
import { writeTranscript } from './write-transcript.ts';
import { writePgn } from './write-pgn.ts';

/** A format that can be written. */
export type RecordFormat = 'transcript' | 'ggf' | 'pgn' | 'sgf';

/** Each format that can be written, with its name for a menu and the ending for a file's name. */
export const RECORD_FORMATS: readonly {
  readonly id: RecordFormat;
  readonly label: string;
  readonly extension: string;
}[] = [
  { id: 'transcript', label: 'Transcript', extension: '.txt' },
  { id: 'ggf', label: 'GGF', extension: '.ggf' },
  { id: 'pgn', label: 'PGN', extension: '.pgn' },
  { id: 'sgf', label: 'SGF', extension: '.sgf' },
];

const WRITERS: Readonly<Record<RecordFormat, (record: GameRecord, previous?: GameRecord) => string>> = {
  transcript: writeTranscript,
  ggf: writeGgf,
  pgn: writePgn,
  sgf: writeSgf,
};

/** One game as the text of a file, ending in a line break. */
export function writeRecord(record: GameRecord, format: RecordFormat): string {
  return WRITERS[format](record);
}

/** Writes one game after another. Joined, the pieces that it gives are a file that reads back as the same games. */
export function recordWriter(format: RecordFormat): (record: GameRecord) => string {
  let previous: GameRecord | undefined;
  return (record) => {
    const text = WRITERS[format](record, previous);
    previous = record;
    return text;
  };
}
