import type { Bot, Game, GameId, Prompt, Shape } from '@parlour/engine';
import type { ShapeFor } from '../core/bots.ts';
import type { Hint, TaskControls } from '../core/brain.ts';
import type { brains } from '../games/registry.ts';
import { Lane, type SpawnWorker } from './lane.ts';
import { Pool } from './pool.ts';
import { checkThreads } from './threads.ts';

/** The tasks that a game offers to {@link Computer.run}, by name. */
export type TasksOf<Id extends GameId> = Awaited<ReturnType<(typeof brains)[Id]>>['tasks'];

/** The input, progress and result types of a task. */
export type TaskTypes<Task> = Task extends (input: infer Input, controls: infer Controls) => infer Output
  ? {
      input: Input;
      progress: NonNullable<Controls> extends { onProgress?: (progress: infer Progress) => void }
        ? Progress
        : never;
      output: Awaited<Output>;
    }
  : never;

/** How much of the machine a {@link Computer} may use. */
export interface ComputerOptions {
  /** How many workers share reviews and move scores, from 1 (the default) to 64. The answers are the same. */
  readonly threads?: number;
}

/**
 * Parlour's thinking, kept off the caller's thread. Moves have one worker and advice has others, so that a long
 * analysis never delays a move. Each starts when it is first needed.
 */
export class Computer {
  readonly #moves: Lane;
  readonly #advice: Pool;

  constructor(spawn: SpawnWorker, { threads = 1 }: ComputerOptions = {}) {
    this.#moves = new Lane(spawn);
    this.#advice = new Pool(spawn, checkThreads(threads));
  }

  /** The opponent at this level. */
  bot<Id extends GameId>(game: Id, level: string): Bot<ShapeFor<Id>>;
  /** An opponent for a game of your own, from the `bots` that the worker gave to `serve`. */
  bot<T extends Shape>(game: Game<T>, level: string): Bot<T>;
  bot(game: GameId | Game, level: string): Bot {
    const id = typeof game === 'string' ? game : game.id;
    return (prompt, signal) => this.#moves.run({ kind: 'move', game: id, level, prompt }, { signal });
  }

  /** Suggests a move. It gives none where there is no choice to make. */
  hint<Id extends GameId>(
    game: Id,
    prompt: Prompt<ShapeFor<Id>>,
    signal?: AbortSignal,
  ): Promise<Hint<ShapeFor<Id>> | undefined> {
    return this.#advice.lead({ kind: 'hint', game, prompt }, { signal }) as Promise<
      Hint<ShapeFor<Id>> | undefined
    >;
  }

  /** Runs one of a game's tasks, such as Othello's `analyse`. */
  run<Id extends GameId, Name extends keyof TasksOf<Id> & string>(
    game: Id,
    name: Name,
    input: TaskTypes<TasksOf<Id>[Name]>['input'],
    controls?: TaskControls<TaskTypes<TasksOf<Id>[Name]>['progress']>,
  ): Promise<TaskTypes<TasksOf<Id>[Name]>['output']> {
    return this.#advice.lead({ kind: 'task', game, name, input }, controls);
  }

  /** As {@link run}, but for many separate inputs: each waits for a free thread, and then has only that one. */
  queue<Id extends GameId, Name extends keyof TasksOf<Id> & string>(
    game: Id,
    name: Name,
    input: TaskTypes<TasksOf<Id>[Name]>['input'],
    controls?: TaskControls<TaskTypes<TasksOf<Id>[Name]>['progress']>,
  ): Promise<TaskTypes<TasksOf<Id>[Name]>['output']> {
    return this.#advice.share({ kind: 'task', game, name, input }, controls);
  }

  /** Ends all the workers, rejecting any work in hand. They start again if they are needed. */
  close(): void {
    this.#moves.stop('The computer was switched off.');
    this.#advice.stop('The computer was switched off.');
  }
}
