import { unwrap } from '@parlour/engine';
import { findGame } from '@parlour/engine/internal';
import type { Collection } from '@parlour/engine/saves';
import type { InstalledGame, TerminalGame } from './types.ts';

const installed: InstalledGame[] = [];

/** The games that the app was started with, in menu order. */
export const games: readonly InstalledGame[] = installed;

function withDefaults(game: TerminalGame): InstalledGame {
  return {
    screen: async () => ({ screen: (await import('../play/general/screen.tsx')).generalScreen(game) }),
    plain: async () => ({ plain: (await import('../plain/general.ts')).generalPlain(game) }),
    ...game,
  };
}

/** A game takes the place of any with its id, as when its file has changed. */
export function installGames(list: readonly TerminalGame[]): void {
  for (const game of list) {
    const place = installed.findIndex(({ id }) => id === game.id);
    installed[place < 0 ? installed.length : place] = withDefaults(game);
  }
}

export function uninstallGames(ids: readonly string[]): void {
  installed.splice(0, Infinity, ...installed.filter(({ id }) => !ids.includes(id)));
}

/** The game of a save or a table. It throws for an id that has not been checked against the list. */
export function gameOf(id: string): InstalledGame {
  return unwrap(findGame(games, id));
}

/** All that the games keep besides saves. */
export function openCollections(): Promise<Collection[]> {
  return Promise.all(games.flatMap((game) => game.collections ?? []).map((open) => open()));
}
