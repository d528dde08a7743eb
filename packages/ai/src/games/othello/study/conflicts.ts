import { t } from '@parlour/engine';
import { allOf } from '@parlour/engine/internal';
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
  if (kind === 'title') {
    const others = allOf(values.slice(1).map((title) => `"${String(title)}"`));
    return t('Two copies were renamed. The later title is shown in place of {others}.', { others });
  }
  if (move === undefined)
    return kind === 'text'
      ? t('Two copies changed the text at the start. Both texts are kept.')
      : t('Two copies changed one detail at the start. The later change is shown.');
  const place = { number: path.length, square: squareName(move) };
  return kind === 'text'
    ? t('Two copies changed the text at move {number} ({square}). Both texts are kept.', place)
    : t('Two copies changed one mark at move {number} ({square}). The later change is shown.', place);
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
