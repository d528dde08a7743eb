import type { Helpers } from '../../../core/helpers.ts';
import type { Board } from './board.ts';
import type { Kernel } from './kernel.ts';
import { loadKernel } from './load.ts';
import { canShareMemory, MAX_BLOCKING_MS, nextTask } from './platform.ts';
import { Team, type SearchCall } from './team.ts';

/** No clock stops a search before this many nodes. They take a fraction of a millisecond, and avoid blunders. */
const MIN_NODES = 2000;

/** How deep one pass looks, and how boldly it prunes. A depth equal to the empty squares solves the position. */
export interface Stage {
  readonly depth: number;
  readonly selectivity: number;
}

/** Thrown by a search that passes its deadline. */
export class OutOfTime extends Error {}

// Shared by all searches, so that a long run of quick ones yields too.
let lastYield = 0;

/** The table that a search asks for. */
export interface Table {
  /** Its size, as a power of two. */
  readonly bits: number;
  /** Given the squares that are filled, the table is kept from the last such search, if that was earlier in the game. */
  readonly filled?: bigint;
  /** Other threads to share it with, where that is possible. Only exact scores are then repeatable. */
  readonly helpers?: Helpers;
}

/** A table this many powers of two smaller than was asked for is still better than an empty one. */
const SPARE_BITS = 2;

const held = new WeakMap<Kernel, Table>();

/** Empties or keeps the kernel's table, and gives its size. */
function prepareTable(kernel: Kernel, { bits, filled }: Table): number {
  const last = held.get(kernel);
  const isLater =
    filled !== undefined &&
    last?.filled !== undefined &&
    filled !== last.filled &&
    (last.filled & ~filled) === 0n;
  const isKept = isLater && last.bits >= bits - SPARE_BITS;
  if (isKept) kernel.wasm.restart();
  else kernel.wasm.reset(bits);
  const size = isKept ? last.bits : bits;
  held.set(kernel, { bits: size, filled });
  return size;
}

/** One caller's sole use of the kernel. */
export class Searcher {
  /** The `performance.now()` at which to throw {@link OutOfTime}. */
  deadline = Infinity;
  /** Called whenever the search has let the event loop run. */
  onYield: (() => void) | undefined;
  readonly #kernel: Kernel;
  readonly #signal: AbortSignal | undefined;
  readonly #team: Team | undefined;

  constructor(kernel: Kernel, signal: AbortSignal | undefined, team?: Team) {
    this.#kernel = kernel;
    this.#signal = signal;
    this.#team = team;
  }

  get nodes(): number {
    return this.#kernel.wasm.nodeCount() + (this.#team?.helpersNodes ?? 0);
  }

  /** Whether the clock has passed a `performance.now()`, and the search has done its minimum. */
  isPast(time: number): boolean {
    return performance.now() >= time && this.nodes >= MIN_NODES;
  }

  /** The board's score if it lies between `alpha` and `beta`, and otherwise a bound on it. */
  async score(
    { own, other }: Board,
    alpha: number,
    beta: number,
    { depth, selectivity }: Stage,
  ): Promise<number> {
    if (this.#mustPause()) await this.#pause();
    const call: SearchCall = [own, other, alpha, beta, depth, selectivity];
    const search = (): Promise<number> =>
      this.#kernel.run(
        () => this.#kernel.wasm.search(...call),
        () => this.#mustPause(),
        () => this.#pause(),
      );
    return this.#team ? this.#team.share(call, search) : search();
  }

  /** The square of the best move that the table has for a board. With none, it is not a square. */
  tableMove({ own, other }: Board): number {
    return this.#kernel.wasm.tableMove(own, other);
  }

  #mustPause(): boolean {
    return performance.now() >= lastYield + MAX_BLOCKING_MS || this.isPast(this.deadline);
  }

  async #pause(): Promise<void> {
    if (this.isPast(this.deadline)) throw new OutOfTime();
    await nextTask();
    lastYield = performance.now();
    this.#signal?.throwIfAborted();
    this.onYield?.();
  }
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs a job once earlier ones have ended. A number asks for an empty table of that many bits.
 * An abort rejects at once, even while the job is still waiting.
 */
export async function withSearcher<Result>(
  table: Table | number,
  signal: AbortSignal | undefined,
  job: (searcher: Searcher) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const result = queue.then(async () => {
    const wanted = typeof table === 'number' ? { bits: table } : table;
    const helpers = canShareMemory() ? wanted.helpers : undefined;
    const kernel = await loadKernel({ shared: helpers !== undefined });
    signal?.throwIfAborted();
    const bits = prepareTable(kernel, wanted);
    const team = helpers && new Team(kernel, bits, helpers);
    try {
      return await job(new Searcher(kernel, signal, team));
    } finally {
      team?.dismiss();
    }
  });
  const ended = result.catch(() => undefined);
  queue = ended;
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    signal?.addEventListener('abort', wake);
    void ended.then(wake);
  });
  signal?.throwIfAborted();
  return result;
}
