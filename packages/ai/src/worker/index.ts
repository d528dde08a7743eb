import type { Thinking } from '../core/bots.ts';
import type { Brain } from '../core/brain.ts';
import type { GamePlugin } from '../core/plugin.ts';
import { withBrains } from '../games/brains.ts';
import { serveGames } from './serve.ts';

/** What a worker offers besides Parlour's own thinking. */
export interface ServeOptions {
  /** The opponents for games of your own, by the game's id and then by level. */
  readonly bots?: Readonly<Record<string, Brain['bots']>>;
  /** Loads a game that the worker does not know, when it is first asked about. */
  readonly findGame?: (id: string) => Promise<GamePlugin | undefined>;
}

/**
 * Runs inside a worker to answer a `Computer`. Give it the worker's way to post a message, and pass every
 * message that arrives to the function that it returns.
 */
export function serve(
  post: (message: unknown) => void,
  { bots = {}, findGame }: ServeOptions = {},
): (message: unknown) => void {
  const own = Object.entries(bots).map(([id, levels]): Thinking => ({
    id,
    loadBrain: () => Promise.resolve({ bots: levels }),
  }));
  return serveGames(post, [...own, ...Object.values(withBrains)], findGame);
}
