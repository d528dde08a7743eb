import { existsSync } from 'node:fs';
import { countOf } from '@parlour/engine';
import { checkRecordsSize, MAX_RECORDS_SIZE, readRecords } from '@parlour/engine/othello/records';
import type { RecordEntry, RecordFile } from '@parlour/engine/othello/records';
import type { Call, Flag } from '../../../args/command.ts';
import { badInput, orFail } from '../../../io/command-error.ts';
import { readFileOrStdin, readInput } from '../../../io/input.ts';
import { withNameFiles } from '../record-files.ts';

export const GAME_FLAG: Flag = { name: 'game', value: 'N', help: 'Take only this game, counting from 1.' };

export const INPUT_NOTE =
  'INPUT is one or more files, - for standard input, or the text itself: transcripts, positions, tables, JSON, GGF, ' +
  'PGN, SGF or WTHOR. The format is told from the content. Name files (.JOU and .TRN) are read if they lie beside ' +
  'a WTHOR file.';

const MOST_WORDS_IN_PATH = 32;

/**
 * The files that an operand names, if it names several. It arrives as its words joined by spaces, since it may be
 * a board or a transcript, and a path may have spaces too. Words that are no file are kept, to be reported.
 */
function pathsIn(operand: string): string[] | undefined {
  if (existsSync(operand) || operand.includes('\n')) return undefined;
  const words = operand.split(' ');
  const paths: string[] = [];
  let [unknown, hasFile] = [0, false];
  while (unknown < words.length) {
    const starts = words.slice(unknown, unknown + MOST_WORDS_IN_PATH);
    const pathOf = (last: number): string => starts.slice(0, last + 1).join(' ');
    // A dot is an empty square, as well as a folder.
    const last = starts.findLastIndex((_, at) => /\w/.test(pathOf(at)) && existsSync(pathOf(at)));
    if (last < 0) unknown++;
    else {
      paths.push(words.splice(0, unknown).join(' '), words.splice(0, last + 1).join(' '));
      [unknown, hasFile] = [0, true];
    }
  }
  const all = [...paths, words.join(' ')].filter(Boolean);
  return hasFile && all.every((path) => existsSync(path) || /^-$|[./\\]\w/.test(path)) ? all : undefined;
}

async function readAll(operand: string): Promise<{ files: RecordFile[]; name: string }> {
  const paths = pathsIn(operand);
  const files: RecordFile[] = [];
  let [size, name] = [0, ''];
  for (const each of paths ?? [operand]) {
    const input = await (paths ? readFileOrStdin : readInput)(each, MAX_RECORDS_SIZE);
    size = orFail(checkRecordsSize(size + input.bytes.length));
    files.push(...(input.path === undefined ? [input] : await withNameFiles(input.path, input.bytes)));
    name = paths ? 'the input' : input.name;
  }
  return { files, name };
}

/** The games that a call asks for: all of those in its `INPUT`, or the one that `--game` names. */
export async function chosenGames(call: Call): Promise<Iterable<RecordEntry>> {
  const wanted = call.integer('game', 1, Number.MAX_SAFE_INTEGER);
  const { files, name } = await readAll(call.operand());
  const entries = orFail(readRecords(files));
  if (wanted === undefined) return entries;
  let total = 0;
  for (const entry of entries) {
    if (entry.number === wanted) return [entry];
    total++;
  }
  throw badInput(`There is no game ${wanted}: ${name} has ${countOf(total, 'game')}.`);
}
