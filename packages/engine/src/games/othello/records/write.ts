import { msg, t } from '../../../core/message.ts';
import { allOf } from '../../../core/text.ts';
import { annotationsOf, mainLine, type MoveTree } from '../move-tree.ts';
import { writeGgf } from './ggf.ts';
import type { GameRecord } from './record.ts';
import { isBorneOut } from './result.ts';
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
  { id: 'transcript', label: msg('Transcript'), extension: '.txt' },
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

/** What a record may have besides its moves, and what a sentence calls it. */
const PARTS = {
  title: msg('the title'),
  players: msg('the players'),
  event: msg('the event'),
  date: msg('the date'),
  result: msg('the recorded result'),
  variations: msg('variations'),
  comment: msg('comments'),
  name: msg('the names of positions'),
  marks: msg('marks on squares'),
  glyphs: msg('marks on moves'),
  tags: msg('other PGN tags'),
  properties: msg('other SGF properties'),
} as const;

/** A part of a record that some format has no place for. */
export type RecordPart = keyof typeof PARTS;

const ALL_PARTS = Object.keys(PARTS) as RecordPart[];
const HELD: Readonly<Record<RecordFormat, readonly RecordPart[]>> = {
  transcript: [],
  ggf: ['players', 'event', 'date', 'result'],
  pgn: ALL_PARTS.filter((part) => part !== 'properties'),
  sgf: ALL_PARTS,
};

/** What a format leaves out of a game. */
export function partsLeftOut(record: GameRecord, format: RecordFormat): RecordPart[] {
  const { title, black, white, event, date, recorded, properties = {}, tree } = record;
  const has: Partial<Record<RecordPart, unknown>> = {
    ...{ title, event, date, players: black ?? white, tags: properties.TAG },
    result: recorded && !isBorneOut(record, recorded),
    properties: Object.keys(properties).some((name) => name !== 'TAG'),
  };
  const addParts = (node: MoveTree): void => {
    Object.assign(has, annotationsOf({ ...node, comment: node.comment ?? node.commentBefore }));
    has.variations ||= node.children.length > 1;
    node.children.forEach(addParts);
  };
  if (tree) addParts(tree);
  has.variations ||= tree && mainLine(tree).length > record.moves.length;
  return ALL_PARTS.filter((part) => has[part] && !HELD[format].includes(part));
}

/** The sentence that tells someone what an export lacks, if it lacks anything. */
export function describeLeftOut(parts: Iterable<RecordPart>): string | undefined {
  const given = new Set(parts);
  const names = ALL_PARTS.filter((part) => given.has(part)).map((part) => t(PARTS[part]));
  if (names.length === 0) return undefined;
  return t('This format leaves out {parts}. SGF keeps everything.', { parts: allOf(names) });
}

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
