import { t, type Result } from '@parlour/engine';
import { readRecords, type GameRecord } from '@parlour/engine/othello/records';

/** The first game in some text, in any format. The readers are large, so this file is loaded only for them. */
export function readAny(text: string): Result<GameRecord> {
  const entries = readRecords(text);
  if (!entries.ok) return entries;
  const [first] = entries.value;
  if (first?.ok) return first;
  return { ok: false, error: { code: 'unreadable', message: first?.problem ?? t('It holds no game.') } };
}
