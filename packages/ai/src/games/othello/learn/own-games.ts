import { currentLocale, soleSeat } from '@parlour/engine/internal';
import type { Save } from '@parlour/engine/saves';
import { countedGames } from '@parlour/engine/saves/internal';

/** Older games show a player who is gone. */
const RECENT_GAMES = 20;

/** The latest finished games of Othello in which one seat was the person's, oldest first. */
export function recentGames(saves: readonly Save[]): Save[] {
  const own = saves.filter(
    ({ game, seats, held }) => game === 'othello' && soleSeat(seats, held) !== undefined,
  );
  return countedGames(own).slice(-RECENT_GAMES);
}

export const dayName = (time: number): string =>
  new Date(time).toLocaleDateString(currentLocale(), { day: 'numeric', month: 'long' });
