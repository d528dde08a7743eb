import { lastingChoices, newcomerSeats, recallChoices } from '@parlour/ai';
import type { SetupChoices } from '@parlour/ai';
import type { GameId } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import type { RouteLocationRaw } from 'vue-router';
import { stash } from './stash.ts';
import { recall, remember } from './storage.ts';

/** What a game was last started with, or else what suits a newcomer. */
export function offeredChoices(game: GameId): SetupChoices {
  return recallChoices(game, recall(`setup:${game}`), newcomerSeats(game));
}

export function rememberChoices(game: GameId, choices: SetupChoices): void {
  remember(`setup:${game}`, lastingChoices(game, choices));
}

/** Puts a game on the table, whether or not it is stored yet, and gives the route to it. */
export function tableFor(save: Save): RouteLocationRaw {
  stash(save);
  return `/play/${save.id}`;
}
