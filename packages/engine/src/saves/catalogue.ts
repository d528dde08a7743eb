import type { Game } from '../core/game.ts';

/** The games that saves may hold, in menu order. */
export type Catalogue = readonly Game[];

/** The rules of a save's game. It throws for a save that was made for other games. */
export function gameIn(games: Catalogue, id: string): Game {
  const game = games.find((each) => each.id === id);
  if (!game) throw new RangeError(`The game "${id}" is not among these: use savesFor([...]) with it.`);
  return game;
}
