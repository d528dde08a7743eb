import { KERNEL_BASE64 } from '../../../generated/othello-kernel.ts';
import type { KernelExports } from './exports.ts';
import { fromBase64, instantiate } from './platform.ts';

/** The WebAssembly instance, whose long calls can be suspended between slices of nodes. */
export class Kernel {
  readonly wasm: KernelExports;
  #state: 'running' | 'suspending' | 'resuming' = 'running';
  #shouldSuspend: () => boolean = () => false;
  #stack = 0;

  private constructor(wasm: KernelExports) {
    this.wasm = wasm;
  }

  static async create(weights: Uint8Array, binary: Uint8Array = fromBase64(KERNEL_BASE64)): Promise<Kernel> {
    const host = { checkpoint: (): void => kernel.#checkpoint() };
    const wasm = (await instantiate(binary, { host })) as KernelExports;
    const kernel: Kernel = new Kernel(wasm);
    wasm.prepare();
    new Uint8Array(wasm.memory.buffer).set(weights, wasm.weightFileAddress());
    if (wasm.loadWeights() !== weights.length) throw new Error('The weights do not fit the kernel.');
    return kernel;
  }

  /**
   * Makes a call. After each slice it asks `shouldSuspend`, and if so saves the call stack and awaits `meanwhile`.
   * The call then goes on exactly where it was, or is abandoned if `meanwhile` throws.
   */
  async run(
    call: () => number,
    shouldSuspend: () => boolean,
    meanwhile: () => Promise<void>,
  ): Promise<number> {
    this.#shouldSuspend = shouldSuspend;
    let result = call();
    while (this.#state === 'suspending') {
      this.wasm.asyncify_stop_unwind();
      this.#state = 'running';
      await meanwhile();
      this.#state = 'resuming';
      this.wasm.asyncify_start_rewind(this.#stack);
      result = call();
    }
    return result;
  }

  #checkpoint(): void {
    if (this.#state === 'resuming') {
      this.wasm.asyncify_stop_rewind();
      this.#state = 'running';
    } else if (this.#shouldSuspend()) {
      this.#stack = this.wasm.emptySuspendedStack();
      this.wasm.asyncify_start_unwind(this.#stack);
      this.#state = 'suspending';
    }
  }
}
