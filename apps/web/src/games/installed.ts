import { findGame, unwrap } from '@parlour/engine';
import type { WebGame } from './types.ts';

const installed: WebGame[] = [];

/** The games that the app was started with, in menu order. */
export const games: readonly WebGame[] = installed;

export function installGames(list: readonly WebGame[]): void {
  installed.push(...list);
}

/** The game of a save or a table. It throws for an id that has not been checked against the list. */
export function gameOf(id: string): WebGame {
  return unwrap(findGame(games, id));
}
