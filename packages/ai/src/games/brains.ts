// Parlour's own games with their thinking. This is apart from the list, so that a page bundles none of it.
import { unwrap, type Bot, type GameId, type Prompt, type Shape, type ShapeOf } from '@parlour/engine';
import { botAt, brainOf } from '../core/bots.ts';
import type { Hint } from '../core/brain.ts';
import { parseLevel } from '../core/levels.ts';
import type { GamePlugin } from '../core/plugin.ts';
import { plugins } from './list.ts';

// Each brain adds its types to `BrainTypes`. These lines keep them in the declarations that a user's compiler reads.
export type {} from './battleship/brain.ts';
export type {} from './othello/brain.ts';
export type {} from './sticks/brain.ts';

export const withBrains = {
  dice: plugins.dice,
  sticks: { ...plugins.sticks, loadBrain: async () => (await import('./sticks/brain.ts')).brain },
  battleship: { ...plugins.battleship, loadBrain: async () => (await import('./battleship/brain.ts')).brain },
  othello: { ...plugins.othello, loadBrain: async () => (await import('./othello/brain.ts')).brain },
} satisfies Record<GameId, GamePlugin>;

/** A game's types when its id is known, and those of any game when it could be any. */
export type ShapeFor<Id extends GameId> = GameId extends Id ? Shape : ShapeOf<Id>;

function gameOf<Id extends GameId>(id: Id): GamePlugin<ShapeFor<Id>> {
  const game: GamePlugin = withBrains[id];
  // TypeScript cannot follow a game's types through a generic id.
  return game as GamePlugin<ShapeFor<Id>>;
}

/** One of Parlour's opponents, thinking in the caller's thread. It throws if the game has no such level. */
export function createBot<Id extends GameId>(game: Id, level: string): Bot<ShapeFor<Id>> {
  return botAt(gameOf(game), unwrap(parseLevel(plugins[game], level)).id);
}

/** Suggests a move, thinking in the caller's thread. It gives none where there is no choice to make. */
export async function hint<Id extends GameId>(
  game: Id,
  prompt: Prompt<ShapeFor<Id>>,
  signal?: AbortSignal,
): Promise<Hint<ShapeFor<Id>> | undefined> {
  return (await brainOf(gameOf(game))).hint?.(prompt, signal);
}
