import { moveTimes, personsSide } from '@parlour/ai/othello/review';
import { ok, refuse, type Result } from '@parlour/engine';
import type { Colour } from '@parlour/engine/othello';
import { recordOfSave, type GameRecord } from '@parlour/engine/othello/records';
import { findSave } from '../../../services/library.ts';

/** A saved game's record, the side that the person played, and how long each move took. */
export async function finishedGame(
  id: string,
): Promise<Result<{ record: GameRecord; side?: Colour; times?: number[] }>> {
  const save = await findSave(id);
  if (!save.ok) return save;
  // The scores of a game in progress would be a hint that its statistics know nothing of.
  if (!save.value.outcome) return refuse('unfinished', 'The game is not over yet.');
  const record = recordOfSave(save.value);
  return record.ok
    ? ok({ record: record.value, side: personsSide(save.value), times: moveTimes(save.value) })
    : record;
}
