import { t, type Bot, type Game, type Prompt, type Shape } from '@parlour/engine';
import type { BrainTypes, Hint, RunTask } from '../core/brain.ts';
import { Lane, type SpawnWorker } from './lane.ts';
import { Pool } from './pool.ts';
import { checkThreads } from './threads.ts';

/** How much of the machine a {@link Computer} may use. */
export interface ComputerOptions {
  /** How many workers share a review or a long search, from 1 (the default) to 64. */
  readonly threads?: number;
}

const idOf = (game: string | Game): string => (typeof game === 'string' ? game : game.id);

/**
 * Parlour's thinking, kept off the caller's thread. Moves have one worker and advice has others, so that a long
 * analysis never delays a move. Each starts when it is first needed.
 */
export class Computer {
  readonly #moves: Lane;
  readonly #advice: Pool;

  constructor(spawn: SpawnWorker, { threads = 1 }: ComputerOptions = {}) {
    this.#advice = new Pool(spawn, checkThreads(threads));
    this.#moves = new Lane(spawn, this.#advice);
  }

  /** The opponent at this level. */
  bot<Id extends keyof BrainTypes>(game: Id, level: string): Bot<BrainTypes[Id]['shape']>;
  /** An opponent for any game that the worker was given. */
  bot<T extends Shape>(game: Game<T>, level: string): Bot<T>;
  bot(game: string | Game, level: string): Bot {
    return (prompt, signal) => this.#moves.run({ kind: 'move', game: idOf(game), level, prompt }, { signal });
  }

  /** Suggests a move. It gives none where there is no choice to make. */
  hint<Id extends keyof BrainTypes, T extends Shape = BrainTypes[Id]['shape']>(
    game: Id | Game<T>,
    prompt: Prompt<T>,
    signal?: AbortSignal,
  ): Promise<Hint<T> | undefined> {
    return this.#advice.lead({ kind: 'hint', game: idOf(game), prompt }, { signal }) as Promise<
      Hint<T> | undefined
    >;
  }

  /** Runs one of a game's tasks, and shares its parts among the threads. */
  readonly run: RunTask = (game, name, input, controls) =>
    this.#advice.lead({ kind: 'task', game, name, input }, controls);

  /** As {@link run}, but for many separate inputs: each waits for a free thread, and then has only that one. */
  readonly queue: RunTask = (game, name, input, controls) =>
    this.#advice.share({ kind: 'task', game, name, input }, controls);

  /** Ends all the workers, rejecting any work in hand. They start again if they are needed. */
  close(): void {
    const reason = t('The computer was switched off.');
    this.#moves.stop(reason);
    this.#advice.stop(reason);
  }
}
