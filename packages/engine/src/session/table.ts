import type { Game, Seat, Shape } from '../core/game.ts';
import type { Result } from '../core/result.ts';
import type { Prompt } from '../match/bot.ts';
import type { Match } from '../match/match.ts';
import type { TableSnapshot } from './snapshot.ts';

/**
 * What a screen draws from and sends intentions to, wherever the game runs. It acts only for the seats that this
 * device holds, and tells no secret until the game is over.
 */
export interface Table<T extends Shape = Shape> {
  readonly game: Game<T>;
  readonly options: T['options'];
  /** The current snapshot. It is the same object until something changes. */
  readonly snapshot: () => TableSnapshot<T>;
  /** Calls the listener after every change, until the returned function is called. */
  readonly subscribe: (listener: (snapshot: TableSnapshot<T>) => void) => () => void;

  /** Plays for the person whose turn it is. Several moves, such as a fleet, are taken all or not at all. */
  play(...moves: readonly T['move'][]): Result<void>;
  /** Plays a typed move. */
  enter(text: string): Result<void>;
  /** Takes back a move of this turn that has had no effect yet, such as an aim of a salvo. */
  withdraw(move: T['move']): Result<void>;
  /** Takes back this device's last decision, or asks to. */
  undo(): Result<void>;
  redo(): Result<void>;
  /** Gives the game up for a seat that this device holds. */
  resign(seat: Seat): Result<void>;
  /** Gives what an adviser needs to help the person to move, and marks the game as assisted. */
  consult(): Result<Prompt<T>>;
  /** A seed for the mover's own chance, such as a random fleet. It repeats with the game's seed, where that is known. */
  privateSeed(): number;
  /** Moves a shared screen on: from `turn-over` to `hand-over`, and from there to the next person's turn. */
  proceed(): void;
  /** Stops the computer from moving until `resume()`. */
  pause(): void;
  /** Lets the computer move again, after a pause or a failure. */
  resume(): void;
  /** The whole match, once it is over and nothing in it is secret. */
  finished(): Match<T> | undefined;
  /** Stops all work for good. Call it when the game leaves the screen. */
  close(): void;
}

/**
 * How long a repeated press must rest before it counts, now that a table has changed like this. It keeps a doubled or
 * held key from moving for the next person, lifting a cover, dismissing a result or withdrawing the move that it has just
 * made. It is 0 where none of those could happen.
 */
export function restMsAfter(game: Game, before: TableSnapshot, now: TableSnapshot): number {
  const isUndoing = now.canRedo;
  if (isUndoing) return 0;
  if (now.phase === before.phase && now.turn === before.turn) {
    const isAiming =
      now.phase === 'turn' && game.pending?.(now.view).length !== game.pending?.(before.view).length;
    return isAiming ? 250 : 0;
  }
  if (now.phase === 'over') return 1000;
  if (now.held.length < 2) return 0;
  return game.hasSecrets ? 600 : 350;
}
