import type { Game } from '../core/game.ts';
import { battleship } from './battleship/game.ts';
import { dice } from './dice/game.ts';
import { othello } from './othello/game.ts';
import { sticks } from './sticks/game.ts';

/** Every game by its id, in menu order. */
export const games = { dice, sticks, battleship, othello } as const;

/** The id of one of Parlour's games. */
export type GameId = keyof typeof games;

/** The types of the game with this id. */
export type ShapeOf<Id extends GameId> = (typeof games)[Id] extends Game<infer T> ? T : never;

/** Every game's id, in menu order. */
export const gameIds = /* @__PURE__ */ Object.keys(games) as readonly GameId[];
