import { messageOf, quote } from '@parlour/engine/internal';
import { botAt, brainOf, type Thinking } from '../core/bots.ts';
import type { TaskControls } from '../core/brain.ts';
import type { Helpers, Sharing } from '../core/helpers.ts';
import type { Job, Outcome, Reply, Request } from './protocol.ts';

async function perform(
  job: Job,
  controls: TaskControls<unknown> & Sharing,
  game: Thinking | undefined,
): Promise<unknown> {
  if (!game) throw new Error(`The worker has no game called ${quote(job.game)}.`);
  if (job.kind === 'move') return botAt(game, job.level)(job.prompt, controls.signal, controls.helpers);
  const brain = await brainOf(game);
  if (job.kind === 'hint') return brain.hint?.(job.prompt, controls.signal);
  const task = brain.tasks?.[job.name];
  if (!task) throw new Error(`There is no task called ${job.name} for ${job.game}.`);
  // The sender's types matched the input to the task, and a message cannot carry them.
  return task(job.input as never, controls as never);
}

/** Answers a `Computer` for these games. It returns the function that takes each message. */
export function serveGames(
  post: (message: unknown) => void,
  games: readonly Thinking[],
  findGame?: (id: string) => Promise<Thinking | undefined>,
): (message: unknown) => void {
  const running = new Map<number, AbortController>();
  const awaited = new Map<number, { readonly id: number; readonly settle: (outcome: Outcome) => void }>();
  const reply: (message: Reply) => void = post;
  let lastPart = 0;

  function helpersFor(id: number, game: string, threads: number, signal: AbortSignal): Helpers {
    const run: Helpers['run'] = (name, input) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const settle = (outcome: Outcome): void =>
          'value' in outcome ? resolve(outcome.value) : reject(new Error(outcome.message));
        awaited.set(++lastPart, { id, settle });
        reply({ id, kind: 'part', part: lastPart, job: { kind: 'task', game, name, input } });
      });
    const enlist: Helpers['enlist'] = (name, input) =>
      reply({ id, kind: 'enlist', job: { kind: 'task', game, name, input } });
    return { threads, run, enlist };
  }

  function settle(outcome: Outcome): void {
    awaited.get(outcome.part)?.settle(outcome);
    awaited.delete(outcome.part);
  }

  function dropParts(id: number): void {
    for (const [part, owner] of awaited) if (owner.id === id) settle({ part, message: 'The job has ended.' });
  }

  async function start(id: number, job: Job, threads: number): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    running.set(id, controller);
    try {
      const onProgress = (value: unknown): void => reply({ id, kind: 'progress', value });
      const helpers = threads > 1 ? helpersFor(id, job.game, threads, signal) : undefined;
      const game = games.find((each) => each.id === job.game) ?? (await findGame?.(job.game));
      reply({ id, kind: 'done', value: await perform(job, { signal, onProgress, helpers }, game) });
    } catch (error) {
      if (!signal.aborted) reply({ id, kind: 'failed', message: messageOf(error) });
    } finally {
      running.delete(id);
      dropParts(id);
    }
  }

  return (message) => {
    const { id, job, threads = 1, outcome } = message as Request;
    if (job) void start(id, job, threads);
    else if (outcome) settle(outcome);
    else {
      running.get(id)?.abort();
      dropParts(id);
    }
  };
}
