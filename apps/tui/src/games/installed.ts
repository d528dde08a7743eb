import { findGame, unwrap } from '@parlour/engine';
import type { Collection } from '@parlour/engine/saves';
import type { TerminalGame } from './types.ts';

const installed: TerminalGame[] = [];

/** The games that the app was started with, in menu order. */
export const games: readonly TerminalGame[] = installed;

export function installGames(list: readonly TerminalGame[]): void {
  installed.push(...list);
}

/** The game of a save or a table. It throws for an id that has not been checked against the list. */
export function gameOf(id: string): TerminalGame {
  return unwrap(findGame(games, id));
}

/** All that the games keep besides saves. */
export function openCollections(): Promise<Collection[]> {
  return Promise.all(games.flatMap((game) => game.collections ?? []).map((open) => open()));
}
