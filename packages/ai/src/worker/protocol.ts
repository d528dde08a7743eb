import type { Prompt } from '@parlour/engine';

/** A piece of thinking that a worker can be asked for. */
export type Job =
  | { readonly kind: 'move'; readonly game: string; readonly level: string; readonly prompt: Prompt }
  | { readonly kind: 'hint'; readonly game: string; readonly prompt: Prompt }
  | { readonly kind: 'task'; readonly game: string; readonly name: string; readonly input: unknown };

/** How a part of a job turned out. */
export type Outcome = { readonly part: number } & (
  | { readonly value: unknown }
  | { readonly message: string }
);

/** A message to a worker: a job, the outcome of a part that it handed out, or with neither, the job's cancelling. */
export interface Request {
  readonly id: number;
  readonly job?: Job;
  /** How many threads the job may share its parts among. */
  readonly threads?: number;
  readonly outcome?: Outcome;
}

/** A message from a worker. */
export type Reply = { readonly id: number } & (
  | { readonly kind: 'progress' | 'done'; readonly value: unknown }
  | { readonly kind: 'part'; readonly part: number; readonly job: Job }
  | { readonly kind: 'enlist'; readonly job: Job }
  | { readonly kind: 'failed'; readonly message: string }
);
