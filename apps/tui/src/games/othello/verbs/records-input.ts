import { existsSync } from 'node:fs';
import { t } from '@parlour/engine';
import { checkRecordsSize, readRecords } from '@parlour/engine/othello/records';
import { MAX_RECORDS_SIZE } from '@parlour/engine/othello/records/internal';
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

/** The files that a call names, if it names several. Its words may instead be a board, or moves, or one unquoted path. */
function pathsIn(call: Call): readonly string[] | undefined {
  // A dot is an empty square, as well as a folder.
  const isFile = (word: string): boolean => /\w/.test(word) && existsSync(word);
  const mayBeFile = (word: string): boolean => isFile(word) || /^-$|[./\\]\w/.test(word);
  const arePaths = call.words.some(isFile) && call.words.every(mayBeFile);
  return arePaths && !existsSync(call.operand()) ? call.words : undefined;
}

async function readAll(call: Call): Promise<{ files: RecordFile[]; name: string }> {
  const paths = pathsIn(call);
  const files: RecordFile[] = [];
  let [size, name] = [0, ''];
  for (const each of paths ?? [call.operand()]) {
    const input = await (paths ? readFileOrStdin : readInput)(each, MAX_RECORDS_SIZE);
    size = orFail(checkRecordsSize(size + input.bytes.length));
    files.push(...(input.path === undefined ? [input] : await withNameFiles(input.path, input.bytes)));
    name = paths ? t('the input') : input.name;
  }
  return { files, name };
}

/** The games that a call asks for: all of those in its `INPUT`, or the one that `--game` names. */
export async function chosenGames(call: Call): Promise<Iterable<RecordEntry>> {
  const wanted = call.integer('game', 1, Number.MAX_SAFE_INTEGER);
  const { files, name } = await readAll(call);
  const entries = orFail(readRecords(files));
  if (wanted === undefined) return entries;
  let total = 0;
  for (const entry of entries) {
    if (entry.number === wanted) return [entry];
    total++;
  }
  throw badInput(
    t('There is no game {wanted}: {name} has {total, plural, one {# game} other {# games}}.', {
      wanted,
      name,
      total,
    }),
  );
}
