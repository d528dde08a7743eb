import { t } from '@parlour/engine';
import { games } from '../games/installed.ts';
import { clamp } from '../ui/layout.ts';
import { widest } from '../ui/text.ts';
import { describeAge } from '../ui/time.ts';

/** The room in a list for how long ago something was. */
export function ageColumns(): number {
  const minutesAgo = [0, 59, 23 * 60, 30 * 24 * 60, 365 * 24 * 60];
  return widest(
    minutesAgo.map((minutes) => describeAge(new Date(Date.now() - minutes * 60_000).toISOString())),
  );
}

/** The room in a list for any game's title, and a space. */
export function titleColumns(): number {
  return clamp(widest(games.map(({ title }) => t(title))) + 1, 19, 24);
}
