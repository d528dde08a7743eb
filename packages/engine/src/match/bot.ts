import type { Game, Shape } from '../core/game.ts';
import { createRandom } from '../core/random.ts';

/** All that a bot is told when it must move. */
export interface Prompt<T extends Shape = Shape> {
  readonly view: T['view'];
  /** A one-way hash of the match's seed, the seat and the move's number. A bot that uses no other chance repeats. */
  readonly seed: number;
  /** The thinking time that this seat has left for the rest of the game, if there is a clock. */
  readonly budgetMs?: number;
}

/** A computer player. It should give up soon after the signal is aborted. */
export type Bot<T extends Shape = Shape> = (
  prompt: Prompt<T>,
  signal?: AbortSignal,
) => T['move'] | Promise<T['move']>;

/** What a bot throws to give the game up, with its reason. After any other error, a session can ask it again. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';
}

/** A bot for any game, which picks uniformly among the legal moves. */
export function randomBot<T extends Shape>(game: Game<T>): Bot<T> {
  return ({ view, seed }) => createRandom(seed).pick(game.moves(view));
}
