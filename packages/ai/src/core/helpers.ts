import { inOrder } from './in-order.ts';

/** The threads among which a task may share its parts. A `Computer` with more than one passes them to its tasks. */
export interface Helpers {
  readonly threads: number;
  /** Runs another task of the same game on the next free thread. It is cancelled with the task that asked. */
  run(name: string, input: unknown): Promise<unknown>;
  /** Starts another task at once on each of the other threads, even a busy one. Nothing is heard of how they end. */
  enlist(name: string, input: unknown): void;
}

/** What a task that can be shared out takes, besides its input. */
export interface Sharing {
  readonly signal?: AbortSignal;
  /** Set by a `Computer`. */
  readonly helpers?: Helpers;
}

/**
 * Runs a task on each input, and gives the results in order: on the helpers if there are any, and otherwise here.
 * `name` is the name that the game's brain has for `task`.
 */
export function shareOut<Input, Output>(
  name: string,
  task: (input: Input, controls: { readonly signal?: AbortSignal }) => Promise<Output>,
  inputs: Iterable<Input>,
  { signal, helpers }: Sharing,
): AsyncGenerator<Output, void> {
  if (!helpers) return inOrder(inputs, 1, (input) => task(input, { signal }));
  // This thread searches too, and so is slow to hand out work. With a spare part for each thread, none waits for it.
  return inOrder(inputs, 2 * helpers.threads, (input) => helpers.run(name, input) as Promise<Output>);
}
