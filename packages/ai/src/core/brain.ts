import type { Bot, Prompt, Shape } from '@parlour/engine';
import type { Helpers } from './helpers.ts';

/** A suggested move. */
export interface Hint<T extends Shape = Shape> {
  readonly move: T['move'];
  /** The suggestion and its reason, in a sentence or two. */
  readonly text: string;
  /** Other places that the text speaks of, for a board to mark. */
  readonly marked?: readonly T['move'][];
}

/** How a caller follows and stops a long piece of work. Once aborted, the work rejects with the signal's reason. */
export interface TaskControls<Progress = never> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Work that may run in a worker, so its input, progress and result are plain data. */
export type Task = (input: never, controls: never) => unknown;

/** A `Bot` that may be given more threads. It is a method so that one game's brain fits where any game's is wanted. */
export type BrainBot<T extends Shape> = {
  bot(prompt: Prompt<T>, signal?: AbortSignal, helpers?: Helpers): ReturnType<Bot<T>>;
}['bot'];

/** All the thinking that one game offers. It is loaded only when that game is played. */
export interface Brain<T extends Shape = Shape> {
  /** One bot for each of the game's levels and steps. */
  readonly bots: Readonly<Record<string, BrainBot<T>>>;
  /** Advice for a person. It gives none where there is no choice to make. */
  hint?(prompt: Prompt<T>, signal?: AbortSignal): Hint<T> | undefined | Promise<Hint<T> | undefined>;
  /** Any further work that an app may run in a worker, by name. */
  readonly tasks?: Readonly<Record<string, Task>>;
}

/** The `shape` and `tasks` of each game, by its id. A game's brain adds its own entry with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The games fill it in.
export interface BrainTypes {}

/** The input, progress and result types of one of a game's tasks. */
export type TaskTypes<
  Id extends keyof BrainTypes,
  Name extends keyof BrainTypes[Id]['tasks'],
> = BrainTypes[Id]['tasks'][Name] extends (input: infer Input, controls: infer Controls) => infer Output
  ? {
      input: Input;
      progress: NonNullable<Controls> extends { onProgress?: (progress: infer Progress) => void }
        ? Progress
        : never;
      output: Awaited<Output>;
    }
  : never;

/** Runs one of a game's tasks by its name. */
export type RunTask = <Id extends keyof BrainTypes, Name extends keyof BrainTypes[Id]['tasks'] & string>(
  game: Id,
  name: Name,
  input: TaskTypes<Id, Name>['input'],
  controls?: TaskControls<TaskTypes<Id, Name>['progress']>,
) => Promise<TaskTypes<Id, Name>['output']>;

/** The part of a `Computer` that advice needs. */
export interface TaskRunner {
  readonly run: RunTask;
}
