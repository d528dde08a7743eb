// One search on several threads. The leader posts each call that it makes to the kernel, and the helpers make the same
// call over the same table until the next is posted. assembly/team.ts keeps them from repeating each other's work.
import type { Helpers } from '../../../core/helpers.ts';
import { OTHER_WORKSPACES, type KernelExports } from './exports.ts';
import { Kernel } from './kernel.ts';
import { MAX_BLOCKING_MS, nextTask, type Program } from './platform.ts';

export type SearchCall = Parameters<KernelExports['search']>;

// The places on a team's notice board.
/** Odd while a call is posted, even between calls, and negative once the search is over. */
const TURN = 0;
const HELPERS_NODES = 1;
const CALL = 2;
const NOTICES = CALL + 6;

/** A shallower call is over before a helper could wake. */
const LEAST_DEPTH = 6;

/** What a helper needs to join a search. */
export interface Invitation {
  readonly program: Program;
  readonly tableBits: number;
  readonly notices: BigInt64Array;
  /** 1 for each workspace that is taken. It outlasts the search, since a helper may be slow to leave. */
  readonly workspaces: Int32Array;
}

let workspaces: Int32Array | undefined;

/** The leader's side of a shared search. It never waits for a helper, so one that is late or lost does no harm. */
export class Team {
  readonly #notices = new BigInt64Array(new SharedArrayBuffer(8 * NOTICES));

  constructor({ wasm, program }: Kernel, tableBits: number, helpers: Helpers) {
    wasm.joinTeam();
    workspaces ??= new Int32Array(new SharedArrayBuffer(4 * OTHER_WORKSPACES));
    helpers.enlist('assist', { program, tableBits, notices: this.#notices, workspaces } satisfies Invitation);
  }

  get helpersNodes(): number {
    return Number(Atomics.load(this.#notices, HELPERS_NODES));
  }

  /** Has the helpers work on a call for as long as the leader does. */
  async share(call: SearchCall, lead: () => Promise<number>): Promise<number> {
    const [, , , , depth] = call;
    if (depth < LEAST_DEPTH) return lead();
    call.forEach((value, index) => Atomics.store(this.#notices, CALL + index, BigInt(value)));
    Atomics.add(this.#notices, TURN, 1n);
    Atomics.notify(this.#notices, TURN);
    try {
      return await lead();
    } finally {
      Atomics.add(this.#notices, TURN, 1n);
    }
  }

  dismiss(): void {
    Atomics.store(this.#notices, TURN, -2n);
    Atomics.notify(this.#notices, TURN);
  }
}

class Superseded extends Error {}

function postedCall(notices: BigInt64Array): SearchCall {
  const whole = (index: number): bigint => Atomics.load(notices, CALL + index);
  return [whole(0), whole(1), Number(whole(2)), Number(whole(3)), Number(whole(4)), Number(whole(5))];
}

async function follow(
  kernel: Kernel,
  notices: BigInt64Array,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { wasm } = kernel;
  let turn = 0n;
  let lastYield = performance.now();
  const isSuperseded = (): boolean => signal?.aborted === true || Atomics.load(notices, TURN) !== turn;
  const mustYield = (): boolean => performance.now() >= lastYield + MAX_BLOCKING_MS;
  const breathe = async (): Promise<void> => {
    if (!mustYield()) return;
    await nextTask();
    lastYield = performance.now();
  };
  let counted = 0;
  const countNodes = (): void => {
    Atomics.add(notices, HELPERS_NODES, BigInt(wasm.nodeCount() - counted));
    counted = wasm.nodeCount();
  };

  while (turn >= 0n && !signal?.aborted) {
    await breathe();
    if (Atomics.wait(notices, TURN, turn, MAX_BLOCKING_MS) === 'timed-out') continue;
    turn = Atomics.load(notices, TURN);
    const call = postedCall(notices);
    // If the turn has moved on meanwhile, what was read may be parts of two calls.
    if (turn % 2n !== 1n || isSuperseded()) continue;
    wasm.restart();
    counted = 0;
    try {
      await kernel.run(
        () => wasm.search(...call),
        () => isSuperseded() || mustYield(),
        async () => {
          countNodes();
          await breathe();
          if (isSuperseded()) throw new Superseded();
        },
      );
      countNodes();
    } catch (error) {
      if (!(error instanceof Superseded)) throw error;
      // This takes its marks off the nodes that it had in hand.
      wasm.restart();
    }
  }
}

/** Helps with another thread's search until that is over. */
export async function assist(
  { program, tableBits, notices, workspaces: taken }: Invitation,
  { signal }: { readonly signal?: AbortSignal } = {},
): Promise<void> {
  const kernel = await Kernel.attach(program);
  const workspace = taken.findIndex((_, index) => Atomics.compareExchange(taken, index, 0, 1) === 0);
  if (workspace < 0) return;
  try {
    kernel.wasm.useOtherWorkspace(workspace);
    kernel.wasm.sizeTable(tableBits);
    kernel.wasm.joinTeam();
    await follow(kernel, notices, signal);
  } finally {
    Atomics.store(taken, workspace, 0);
  }
}
