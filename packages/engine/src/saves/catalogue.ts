import type { Game } from '../core/game.ts';
import { gameIds, games, type GameId } from '../games/registry.ts';

/** The games that saves may hold, by id and in menu order. */
export type Catalogue<Id extends string = string> = ReadonlyMap<Id, Game>;

export const PARLOUR_GAMES: Catalogue<GameId> = /* @__PURE__ */ new Map(
  gameIds.map((id): [GameId, Game] => [id, games[id]]),
);

/** The rules of a save's game. It throws for a save that was made for other games. */
export function gameIn(games: Catalogue, id: string): Game {
  const game = games.get(id);
  if (!game) throw new RangeError(`The game "${id}" is not among these: use savesFor([...]) with it.`);
  return game;
}
