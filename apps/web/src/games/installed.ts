import { unwrap } from '@parlour/engine';
import { findGame } from '@parlour/engine/internal';
import { defineAsyncComponent } from 'vue';
import type { InstalledGame, WebGame } from './types.ts';

const installed: InstalledGame[] = [];

/** The games that the app was started with, in menu order. */
export const games: readonly InstalledGame[] = installed;

function withDefaults(game: WebGame): InstalledGame {
  return {
    art: defineAsyncComponent(async () => (await import('../table/general/art.ts')).artOf(game)),
    load: async () => ({ screens: (await import('../table/general/screens.ts')).screensOf(game) }),
    ...game,
  };
}

export function installGames(list: readonly WebGame[]): void {
  installed.push(...list.map(withDefaults));
}

/** The game of a save or a table. It throws for an id that has not been checked against the list. */
export function gameOf(id: string): InstalledGame {
  return unwrap(findGame(games, id));
}
