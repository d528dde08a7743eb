import { squareName } from '@parlour/engine/othello';
import type { Conflict, Path } from '@parlour/engine/othello/study';

/** Something that two copies of a study both changed. */
export interface ShownConflict {
  readonly key: string;
  readonly path: Path;
  /** Whether it is on the position on show, or about the whole study. */
  readonly isOnShow: boolean;
  readonly text: string;
}

function sentenceOf({ kind, path, values }: Conflict): string {
  const move = path.at(-1);
  const last = move === undefined ? '' : `${path.length} (${squareName(move)})`;
  if (kind === 'title')
    return `Two copies were renamed. The later title is shown, and the other was "${values.slice(1).join('", "')}".`;
  if (kind === 'text')
    return move === undefined
      ? 'Two copies changed the text at the start. Both texts are kept.'
      : `Two copies changed the text at move ${last}. Both texts are kept.`;
  return move === undefined
    ? 'Two copies changed one detail at the start. The later change is shown.'
    : `Two copies changed one mark at move ${last}. The later change is shown.`;
}

/** The conflict to tell of: one on the position on show, or else the first. */
export function describeConflict(conflicts: readonly Conflict[], shown: Path): ShownConflict | undefined {
  const here = conflicts.find(({ kind, path }) => kind === 'title' || path.join() === shown.join());
  const conflict = here ?? conflicts[0];
  return (
    conflict && {
      key: conflict.key,
      path: conflict.path,
      isOnShow: conflict === here,
      text: sentenceOf(conflict),
    }
  );
}
