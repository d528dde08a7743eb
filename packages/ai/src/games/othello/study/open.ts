import { ok, refuse, type Result } from '@parlour/engine';
import { readRecords, type GameRecord, type RecordInput } from '@parlour/engine/othello/records';
import { decodeStudy, type Study } from '@parlour/engine/othello/study';
import { holdsStudyCode } from '@parlour/engine/othello/study/internal';

/** What an analysis board starts from. */
export interface OpenedAnalysis {
  readonly record: GameRecord;
  readonly title?: string;
  /** The saved study that it is, if it is one. */
  readonly study?: Study;
}

/** Reads a study's link or code, or one game or position in any format. */
export function openAnalysis(input: RecordInput): Result<OpenedAnalysis> {
  if (typeof input === 'string' && holdsStudyCode(input)) return decodeStudy(input);
  const entries = readRecords(input);
  if (!entries.ok) return entries;
  const [first, second] = entries.value;
  if (!first || second)
    return refuse(
      'many-games',
      'This holds several games. Open it for review to choose one, then analyse that.',
    );
  return first.ok ? ok({ record: first.value }) : first;
}
