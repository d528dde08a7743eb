import { messageOf } from '@parlour/engine/internal';
import type { TaskControls } from '../core/brain.ts';
import type { Job, Outcome, Reply, Request } from './protocol.ts';

/** The part of a worker that a `Computer` uses. A browser's worker and Node's both fit it. */
export interface WorkerHandle {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

/** Starts a worker that calls `serve`, and passes on its messages and its errors. */
export type SpawnWorker = (
  onMessage: (message: unknown) => void,
  onError: (error: unknown) => void,
) => WorkerHandle;

/** The workers to which a lane's jobs may hand work. */
export interface OtherWorkers {
  readonly threads: number;
  share(job: Job, controls: TaskControls): Promise<unknown>;
  enlist(job: Job, controls: TaskControls): Promise<unknown>;
}

interface Pending {
  readonly resolve: (value: unknown) => void;
  readonly reject: (reason: unknown) => void;
  readonly onProgress: ((progress: never) => void) | undefined;
  /** One for each part that is being worked on elsewhere. */
  readonly parts: Set<AbortController>;
}

/** One worker, started when it is first needed and again after any failure. */
export class Lane {
  readonly #spawn: SpawnWorker;
  readonly #others: OtherWorkers | undefined;
  readonly #pending = new Map<number, Pending>();
  #worker: WorkerHandle | undefined;
  #lastId = 0;

  constructor(spawn: SpawnWorker, others?: OtherWorkers) {
    this.#spawn = spawn;
    this.#others = others;
  }

  get isStarted(): boolean {
    return this.#worker !== undefined;
  }

  async run(
    job: Job,
    { signal, onProgress }: TaskControls = {},
    threads = this.#others?.threads,
  ): Promise<unknown> {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const parts = new Set<AbortController>();
    const cancel = (): void => {
      this.#worker?.postMessage({ id } satisfies Request);
      this.#pending.get(id)?.reject(signal?.reason);
      this.#pending.delete(id);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject, onProgress, parts });
        (this.#worker ??= this.#start()).postMessage({ id, job, threads } satisfies Request);
      });
    } finally {
      for (const part of parts) part.abort();
      this.#pending.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  }

  stop(reason: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(new Error(reason));
    this.#pending.clear();
  }

  #start(): WorkerHandle {
    const worker = this.#spawn(
      (message) => this.#receive(message as Reply),
      (error) => {
        if (this.#worker === worker) this.stop(messageOf(error));
      },
    );
    return worker;
  }

  #receive(reply: Reply): void {
    const pending = this.#pending.get(reply.id);
    if (!pending) return;
    // A browser remembers a failed import for the life of a worker, so only a new one can try again.
    if (reply.kind === 'failed') this.stop(reply.message);
    else if (reply.kind === 'done') pending.resolve(reply.value);
    else if (reply.kind === 'part') void this.#handOut(pending, reply);
    else if (reply.kind === 'enlist') void this.#enlist(pending, reply.job);
    else pending.onProgress?.(reply.value as never);
  }

  async #enlist({ parts }: Pending, job: Job): Promise<void> {
    const controller = new AbortController();
    parts.add(controller);
    await this.#others?.enlist(job, { signal: controller.signal });
    parts.delete(controller);
  }

  async #handOut({ parts }: Pending, { id, part, job }: Reply & { kind: 'part' }): Promise<void> {
    const controller = new AbortController();
    parts.add(controller);
    let outcome: Outcome;
    try {
      outcome = { part, value: await this.#others?.share(job, { signal: controller.signal }) };
    } catch (error) {
      outcome = { part, message: messageOf(error) };
    }
    parts.delete(controller);
    if (this.#pending.has(id)) this.#worker?.postMessage({ id, outcome } satisfies Request);
  }
}
