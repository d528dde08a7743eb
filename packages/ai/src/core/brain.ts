import type { Bot, Prompt, Shape } from '@parlour/engine';

/** One strength of computer opponent. */
export interface Level<Id extends string = string> {
  readonly id: Id;
  /** How it plays, in one line for a menu. */
  readonly description: string;
  /** Set on the level that a new game starts with. */
  readonly isDefault?: true;
}

/** One step of a ladder: a finer scale of strengths, on which the named levels are marks. */
export interface Step<Id extends string = string> extends Level<Id> {
  /** Counted from 1, the weakest. */
  readonly number: number;
  /** Its strength on Parlour's own scale. */
  readonly rating: number;
  /** The named level that plays just as it does, if there is one. */
  readonly mark: string | undefined;
}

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

/** All the thinking that one game offers. It is loaded only when that game is played. */
export interface Brain<T extends Shape = Shape> {
  /** One bot for each of the game's levels and steps. */
  readonly bots: Readonly<Record<string, Bot<T>>>;
  /** Advice for a person. It gives none where there is no choice to make. */
  hint(prompt: Prompt<T>, signal?: AbortSignal): Hint<T> | undefined | Promise<Hint<T> | undefined>;
  /** Any further work that an app may run in a worker, by name. */
  readonly tasks: Readonly<Record<string, Task>>;
}
