import { t } from '@parlour/engine';
import { games } from '../games/installed.ts';
import { clamp } from '../ui/layout.ts';
import { widest } from '../ui/text.ts';

/** The room in a list for how long ago something was. */
export const AGE_COLUMNS = 15;

/** The room in a list for any game's title, and a space. */
export function titleColumns(): number {
  return clamp(widest(games.map(({ title }) => t(title))) + 1, 19, 24);
}
