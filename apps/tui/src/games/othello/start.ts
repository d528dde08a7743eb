import { readFileSync, statSync } from 'node:fs';
import { refuse, type Result } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import { checkRecordsSize, readSetUp } from '@parlour/engine/othello/records';
import { meansFile } from '../../storage/read.ts';
import { causeOf } from '../../storage/system-error.ts';

/** The set-up option for a board, a transcript or a record, or for the name of a file that holds one. */
export function readStart(given: string): Result<string> {
  if (!meansFile(given)) return readSetUp(given);
  try {
    const file = statSync(given);
    // A device or a pipe has no size, and may never end.
    if (!file.isFile())
      return refuse('unreadable', 'Cannot read {file}: it is not a file.', { file: printable(given) });
    const size = checkRecordsSize(file.size);
    return size.ok ? readSetUp(readFileSync(given)) : size;
  } catch (error) {
    return refuse('unreadable', 'Cannot read {file}: {cause}.', {
      file: printable(given),
      cause: causeOf(error),
    });
  }
}
