import type { Game, Shape } from '../core/game.ts';
import { games } from '../games/registry.ts';
import type { Library as AnyLibrary } from './library.ts';
import { savesFor, type Saves } from './saves-for.ts';

const builtIn = savesFor<readonly Game[]>(Object.values(games));

/** Makes the save of a match of one of Parlour's own games. For other games, use `savesFor`. */
export const createSave: Saves['createSave'] = builtIn.createSave;

/** The game code of such a save. */
export const encodeGame: Saves['encodeGame'] = builtIn.encodeGame;

/** Reads the game code of one of Parlour's own games. */
export const decodeGame: Saves['decodeGame'] = builtIn.decodeGame;

/** A person's saved games, over any store. */
export const Library: Saves['Library'] = builtIn.Library;
export type Library<T extends Shape = Shape> = AnyLibrary<T>;
