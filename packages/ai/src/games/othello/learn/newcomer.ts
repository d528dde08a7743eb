// Apart from the syllabus, which a game's table should not have to load just to ask this.
import type { Save } from '@parlour/engine/saves';
import { LESSONS } from './lessons.ts';
import type { ProgressEntry } from './progress.ts';

export const FIRST_LESSON: string = LESSONS[0].id;

/** Whether to offer the first lesson: to someone with no other game of Othello than this one, and no progress. */
export function isNewcomer(
  saves: readonly Save[],
  entries: readonly ProgressEntry[],
  currentId?: string,
): boolean {
  return entries.length === 0 && !saves.some(({ game, id }) => game === 'othello' && id !== currentId);
}
