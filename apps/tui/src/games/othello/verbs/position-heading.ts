import { openingName } from '@parlour/ai/othello/openings';
import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import type { Position } from '@parlour/engine/othello';
import { sideToMove } from '../words.ts';

/** Says which line of the input a position is on, its opening, whose move it is, and any remarks. */
export function positionHeading(line: number, position: Position, ...remarks: readonly string[]): string {
  const name = openingName(position);
  const about = [...(name === undefined ? [] : [t(name)]), sideToMove(position.turn), ...remarks];
  return t('Line {line}: {about}', { line, about: commaList(about) });
}
