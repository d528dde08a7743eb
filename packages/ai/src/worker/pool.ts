import type { TaskControls } from '../core/brain.ts';
import { Lane, type OtherWorkers, type SpawnWorker } from './lane.ts';
import type { Job } from './protocol.ts';

/** A kernel never gives memory back, so the extra workers are ended once they have had no work for this long. */
const IDLE_MS = 30_000;

/** Workers that share jobs. The first is always used first, and another starts only when all the rest are busy. */
export class Pool implements OtherWorkers {
  readonly threads: number;
  readonly #first: Lane;
  readonly #extras: readonly Lane[];
  readonly #busy = new Set<Lane>();
  readonly #queue = new Set<{ start(lane: Lane): void; reject(reason: unknown): void }>();
  #enlistments = 0;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(spawn: SpawnWorker, threads: number) {
    this.threads = threads;
    this.#first = new Lane(spawn, this);
    this.#extras = Array.from({ length: threads - 1 }, () => new Lane(spawn));
  }

  /** Starts a job at once on the first worker, from where it may hand parts to all of them. */
  lead(job: Job, controls?: TaskControls): Promise<unknown> {
    return this.#first.run(job, controls);
  }

  /** Runs a job whole, on the next worker to be free. */
  async share(job: Job, controls: TaskControls = {}): Promise<unknown> {
    controls.signal?.throwIfAborted();
    clearTimeout(this.#idleTimer);
    // Waiting only when there is need means that a job on a free worker has begun before `stop` can be called.
    const lane = this.#claimFree() ?? (await this.#awaitFree(controls.signal));
    try {
      return await lane.run(job, controls, 1);
    } finally {
      this.#release(lane);
    }
  }

  /** Runs a job on every worker but the first, beside whatever they are doing. It never rejects. */
  async enlist(job: Job, controls: TaskControls): Promise<void> {
    clearTimeout(this.#idleTimer);
    this.#enlistments++;
    // A signal with more than ten listeners makes Node warn of a leak, so each worker has its own.
    const runs = this.#extras.map((lane) => ({ lane, controller: new AbortController() }));
    controls.signal?.addEventListener('abort', () => {
      for (const { controller } of runs) controller.abort();
    });
    await Promise.allSettled(
      runs.map(({ lane, controller }) => lane.run(job, { signal: controller.signal })),
    );
    this.#enlistments--;
    this.#endExtrasIfIdle();
  }

  stop(reason: string): void {
    for (const waiting of this.#queue) waiting.reject(new Error(reason));
    for (const lane of [this.#first, ...this.#extras]) lane.stop(reason);
    clearTimeout(this.#idleTimer);
  }

  #claimFree(): Lane | undefined {
    const free = [this.#first, ...this.#extras].find((lane) => !this.#busy.has(lane));
    if (free) this.#busy.add(free);
    return free;
  }

  #awaitFree(signal: AbortSignal | undefined): Promise<Lane> {
    return new Promise((resolve, reject) => {
      const cancel = (): void => waiting.reject(signal?.reason);
      const leaving =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          this.#queue.delete(waiting);
          signal?.removeEventListener('abort', cancel);
          settle(value);
        };
      const waiting = { start: leaving<Lane>(resolve), reject: leaving<unknown>(reject) };
      this.#queue.add(waiting);
      signal?.addEventListener('abort', cancel);
    });
  }

  #release(lane: Lane): void {
    const [next] = this.#queue;
    if (next) {
      next.start(lane);
      return;
    }
    this.#busy.delete(lane);
    this.#endExtrasIfIdle();
  }

  #endExtrasIfIdle(): void {
    if (this.#busy.size + this.#enlistments > 0 || !this.#extras.some((extra) => extra.isStarted)) return;
    this.#idleTimer = setTimeout(() => {
      for (const extra of this.#extras) extra.stop('The worker was idle.');
    }, IDLE_MS);
  }
}
