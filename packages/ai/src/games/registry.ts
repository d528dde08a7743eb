import type { GameId, ShapeOf } from '@parlour/engine';
import type { Brain, Level, Step } from '../core/brain.ts';
import { battleshipLevels } from './battleship/levels.ts';
import { othelloLevels, othelloSteps } from './othello/levels.ts';
import { sticksLevels } from './sticks/levels.ts';

// Two tables rather than one, so that a page that only lists levels bundles no search and no weights.

/** Each game's levels, weakest first. */
export const levels: Readonly<Record<GameId, readonly Level[]>> = {
  dice: [],
  sticks: sticksLevels,
  battleship: battleshipLevels,
  othello: othelloLevels,
};

/** The steps of each game that has a ladder, weakest first. */
export const ladders: Readonly<Partial<Record<GameId, readonly Step[]>>> = { othello: othelloSteps };

/** Loads each game's thinking. */
export const brains = {
  dice: async () => (await import('./dice/brain.ts')).brain,
  sticks: async () => (await import('./sticks/brain.ts')).brain,
  battleship: async () => (await import('./battleship/brain.ts')).brain,
  othello: async () => (await import('./othello/brain.ts')).brain,
} satisfies { [Id in GameId]: () => Promise<Brain<ShapeOf<Id>>> };
