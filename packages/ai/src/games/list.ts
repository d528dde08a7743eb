// Parlour's own games, and the functions that find one by its id. Nothing here bundles a search or its weights.
import type { GameId } from '@parlour/engine';
import { dice } from '@parlour/engine/dice';
import type { Save } from '@parlour/engine/saves';
import { deal, type DealOptions } from '../auto/deal.ts';
import { ratePlayer, type Rating } from '../auto/rating.ts';
import type { Setup } from '../auto/setup.ts';
import { findStep } from '../core/levels.ts';
import type { GamePlugin, Level, Step } from '../core/plugin.ts';
import { battleshipPlugin } from './battleship/plugin.ts';
import { othelloPlugin } from './othello/plugin.ts';
import { sticksPlugin } from './sticks/plugin.ts';

export const plugins: Readonly<Record<GameId, GamePlugin>> = {
  dice,
  sticks: sticksPlugin,
  battleship: battleshipPlugin,
  othello: othelloPlugin,
};

/** A game's named levels, weakest first. A game for one has none. */
export function levelsOf(game: GameId): readonly Level[] {
  return plugins[game].levels ?? [];
}

/** The steps of a game's ladder, weakest first. Only Othello has any. */
export function stepsOf(game: GameId): readonly Step[] {
  return plugins[game].steps ?? [];
}

/** The step at which a level plays: `7`, `step-7`, `auto-7`, or a named level that is a mark on the ladder. */
export function stepOf(game: GameId, level: string): Step | undefined {
  return findStep(plugins[game], level);
}

/** The person's rating, worked out from saved games alone. A game without a ladder has none. */
export function ratingOf(game: GameId, saves: readonly Save[]): Rating | undefined {
  return ratePlayer(plugins[game], saves);
}

/** Makes the save of a new game: `auto` gets the step that suits the person, and a balanced opening is played. */
export function dealGame(setup: Setup<GameId>, options: DealOptions): Promise<Save> {
  return deal({ ...setup, game: plugins[setup.game] }, options);
}
