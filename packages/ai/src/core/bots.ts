import { randomBot, type Shape } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import type { Brain, BrainBot } from './brain.ts';
import { findStep, RANDOM } from './levels.ts';
import type { GamePlugin } from './plugin.ts';

/** What a worker needs to know of a game. */
export type Thinking<T extends Shape = Shape> =
  | GamePlugin<T>
  | Pick<GamePlugin<T>, 'id' | 'steps' | 'loadBrain'>;

export async function brainOf<T extends Shape>(game: Thinking<T>): Promise<Brain<T>> {
  return (await game.loadBrain?.()) ?? { bots: {} };
}

/** The bot behind a level, which is loaded when it is first asked to move. */
export function botAt<T extends Shape>(game: Thinking<T>, level: string): BrainBot<T> {
  const id = findStep(game, level)?.id ?? level;
  return async (prompt, signal, helpers) => {
    const { bots } = await brainOf(game);
    const bot = Object.hasOwn(bots, id) ? bots[id] : undefined;
    if (!bot && id === RANDOM.id && 'moves' in game) return randomBot(game)(prompt, signal);
    if (!bot) throw new Error(`The worker has no level ${quote(level)} for ${game.id}.`);
    return bot(prompt, signal, helpers);
  };
}
