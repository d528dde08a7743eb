import { KERNEL_BASE64 } from '../../../generated/othello-kernel.ts';
import type { KernelExports } from './exports.ts';
import { fromBase64, instantiate, programOf, type Program } from './platform.ts';

/** How the binary's import of its memory begins. The next byte holds the memory's flags. */
const MEMORY_IMPORT = '\x03env\x06memory\x02';
const SHARED_FLAG = 2;

/** The kernel has no atomic instructions, so one flag is all that differs when its memory is shared. */
export function kernelProgram(shared: boolean): Promise<Program> {
  const binary = fromBase64(KERNEL_BASE64);
  const flags = atob(KERNEL_BASE64).indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length;
  if (shared) binary[flags] = (binary[flags] ?? 0) | SHARED_FLAG;
  return programOf(binary, shared);
}

/** The WebAssembly instance, whose long calls can be suspended between slices of nodes. */
export class Kernel {
  readonly wasm: KernelExports;
  readonly program: Program;
  #state: 'running' | 'suspending' | 'resuming' = 'running';
  #shouldSuspend: () => boolean = () => false;
  #stack = 0;

  private constructor(wasm: KernelExports, program: Program) {
    this.wasm = wasm;
    this.program = program;
  }

  /** Another instance of a program, over whatever its memory holds. */
  static async attach(program: Program): Promise<Kernel> {
    const wasm = (await instantiate(program, () => kernel.#checkpoint())) as KernelExports;
    const kernel: Kernel = new Kernel(wasm, program);
    return kernel;
  }

  static async create(weights: Uint8Array, program: Program): Promise<Kernel> {
    const kernel = await Kernel.attach(program);
    const { wasm } = kernel;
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
