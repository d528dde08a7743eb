import type { Game } from './game.ts';
import { ok, refuse, type Result } from './result.ts';
import { oneOf, quote } from './text.ts';

/** Finds a game by an id that came from outside. */
export function findGame<Found extends Game>(
  games: readonly Found[],
  id: string,
): Result<Found, 'unknown-game'> {
  const game = games.find((each) => each.id === id);
  if (game) return ok(game);
  const ids = oneOf(games.map((each) => each.id));
  return refuse('unknown-game', 'There is no game called {id}: choose {ids}.', { id: quote(id), ids });
}
