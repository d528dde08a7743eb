import { t } from '@parlour/engine';
import { readPositions, type PositionEntry } from '@parlour/engine/othello/records';
import type { Call } from '../../../args/command.ts';
import { badInput } from '../../../io/command-error.ts';
import { readInput, type Input } from '../../../io/input.ts';

const MAX_BYTES = 64_000_000;

export const POSITIONS_NOTE =
  'INPUT is a file, - for stdin, or the text itself. Each line is a position: 64 squares from a1 (X black, O white, - empty), then X or O to move, as in an OBF file. ' +
  'A transcript, or a game in any format, stands for the position that it ends in.';

function* atLeastOne({ bytes, name }: Input): Generator<PositionEntry, void> {
  let isEmpty = true;
  for (const entry of readPositions(bytes)) {
    isEmpty = false;
    yield entry;
  }
  if (isEmpty) throw badInput(t('There is no position in {name}.', { name }));
}

/** The positions in a call's `INPUT`. Going through them ends the command if there is none. */
export async function givenPositions(call: Call): Promise<Generator<PositionEntry>> {
  return atLeastOne(await readInput(call.operand(), MAX_BYTES));
}
