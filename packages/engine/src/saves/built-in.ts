import type { Game, Shape } from '../core/game.ts';
import { games } from '../games/registry.ts';
import type { Library as AnyLibrary } from './library.ts';
import { savesFor } from './saves-for.ts';

/** These members of `savesFor`, ready-made for Parlour's own four games. */
export const { createSave, encodeGame, decodeGame, Library } = savesFor<readonly Game[]>(
  Object.values(games),
);

/** A person's saved games, over any store. */
export type Library<T extends Shape = Shape> = AnyLibrary<T>;
