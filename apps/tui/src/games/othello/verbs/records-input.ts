import { countOf } from '@parlour/engine';
import { MAX_RECORDS_SIZE, readRecords, type RecordEntry } from '@parlour/engine/othello/records';
import type { Call, Flag } from '../../../args/command.ts';
import { badInput, orFail } from '../../../io/command-error.ts';
import { readInput } from '../../../io/input.ts';
import { withNameFiles } from '../record-files.ts';

export const GAME_FLAG: Flag = { name: 'game', value: 'N', help: 'Take only this game, counting from 1.' };

export const INPUT_NOTE =
  'INPUT is a file, - for standard input, or the text itself: transcripts, positions, GGF, PGN, SGF or WTHOR. ' +
  'The format is told from the content. WTHOR.JOU and WTHOR.TRN are read if they lie beside a WTHOR file.';

/** The games that a call asks for: all of those in its `INPUT`, or the one that `--game` names. */
export async function chosenGames(call: Call): Promise<Iterable<RecordEntry>> {
  const wanted = call.integer('game', 1, Number.MAX_SAFE_INTEGER);
  const { bytes, name, path } = await readInput(call.operand(), MAX_RECORDS_SIZE);
  const entries = orFail(readRecords(path === undefined ? bytes : await withNameFiles(path, bytes)));
  if (wanted === undefined) return entries;
  let total = 0;
  for (const entry of entries) {
    if (entry.number === wanted) return [entry];
    total++;
  }
  throw badInput(`There is no game ${wanted}: ${name} has ${countOf(total, 'game')}.`);
}
