import { lastingChoices, newGame, recallChoices, type Setup, type SetupChoices } from '@parlour/ai';
import type { GameId } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import type { RouteLocationRaw } from 'vue-router';
import { stash } from './library.ts';
import { recall, remember } from './storage.ts';

/** What a game was last started with, or else its classic choices. */
export function lastChoices(game: GameId): SetupChoices {
  return recallChoices(game, recall(`setup:${game}`));
}

export function rememberChoices(game: GameId, choices: SetupChoices): void {
  remember(`setup:${game}`, lastingChoices(game, choices));
}

/** Puts a game on the table, whether or not it is stored yet, and gives the route to it. */
export function tableFor(save: Save): RouteLocationRaw {
  stash({ save });
  return `/play/${save.id}`;
}

/** Deals a new game, and gives the route to it. */
export function startGame(setup: Setup): RouteLocationRaw {
  return tableFor(newGame(setup));
}
