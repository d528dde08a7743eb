import type { ReviewOptions } from '@parlour/ai/othello/review';
import { reviewOptionsOf } from '@parlour/ai/othello/review/internal';
import { ok, refuse, type Result } from '@parlour/engine';
import { recordOfSave, type GameRecord } from '@parlour/engine/othello/records';
import { findSave } from '../../../services/library.ts';

/** A saved game's record, and what else its review should know. */
export async function finishedGame(
  id: string,
): Promise<Result<{ record: GameRecord; options: ReviewOptions }>> {
  const save = await findSave(id);
  if (!save.ok) return save;
  // The scores of a game in progress would be a hint that its statistics know nothing of.
  if (!save.value.outcome) return refuse('unfinished', 'The game is not over yet.');
  const record = recordOfSave(save.value);
  return record.ok ? ok({ record: record.value, options: reviewOptionsOf(save.value) }) : record;
}
