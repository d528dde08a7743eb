import { unwrap, type Bot, type GameId, type Prompt, type Shape, type ShapeOf } from '@parlour/engine';
import { brains } from '../games/registry.ts';
import type { Brain, Hint } from './brain.ts';
import { parseLevel, stepOf } from './levels.ts';

/** A game's types when its id is known, and those of any game when it could be any. */
export type ShapeFor<Id extends GameId> = GameId extends Id ? Shape : ShapeOf<Id>;

export async function loadBrain<Id extends GameId>(game: Id): Promise<Brain<ShapeFor<Id>>> {
  const brain = await brains[game]();
  // The registry checks each brain against its game, but TypeScript cannot follow that through a generic id.
  return brain as unknown as Brain<ShapeFor<Id>>;
}

/** One of Parlour's opponents, thinking in the caller's thread. It throws if the game has no such level. */
export function createBot<Id extends GameId>(game: Id, level: string): Bot<ShapeFor<Id>> {
  const { id } = stepOf(game, level) ?? unwrap(parseLevel(game, level));
  return async (prompt, signal) => {
    const bot = (await loadBrain(game)).bots[id];
    if (!bot) throw new Error(`The level ${level} is listed for ${game}, but has no bot.`);
    return bot(prompt, signal);
  };
}

/** Suggests a move, thinking in the caller's thread. It gives none where there is no choice to make. */
export async function hint<Id extends GameId>(
  game: Id,
  prompt: Prompt<ShapeFor<Id>>,
  signal?: AbortSignal,
): Promise<Hint<ShapeFor<Id>> | undefined> {
  return (await loadBrain(game)).hint(prompt, signal);
}
