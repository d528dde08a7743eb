import { compile } from '../scripts/compile.ts';
import { DISC } from '../src/games/othello/kernel/exports.ts';
import { instantiate, programOf } from '../src/games/othello/kernel/platform.ts';

const SAMPLE_BYTES = 20;
const MAX_SAMPLES_PER_GAME = 60;

/** The exports of assembly/training/index.ts. */
interface TrainerExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  prepare(): void;
  createModel(): void;
  modelRow(row: number): number;
  modelBytes(): number;
  writeWeightFile(): number;
  weightFileAddress(): number;
  loadWeights(): number;
  evaluate(own: bigint, other: bigint): number;
  seedRandom(seed: number, stream: number): void;
  reserveSamples(total: number): number;
  shuffleSamples(total: number): void;
  playGame(first: number, depth: number, exactEmpties: number, hindsight: number): number;
  setRates(total: number): void;
  fitSamples(total: number, rate: number): void;
}

export interface Sample {
  readonly own: bigint;
  readonly other: bigint;
  readonly label: number;
}

export interface PlaySettings {
  readonly depth: number;
  readonly exactEmpties: number;
  /** The lambda of TD(lambda): 0 labels a position by its own search, and 1 by how the game turned out. */
  readonly hindsight: number;
}

export function* readSamples(batch: Uint8Array): Generator<Sample> {
  const view = new DataView(batch.buffer, batch.byteOffset, batch.byteLength);
  for (let at = 0; at < batch.length; at += SAMPLE_BYTES) {
    yield {
      own: view.getBigUint64(at, true),
      other: view.getBigUint64(at + 8, true),
      label: view.getFloat32(at + 16, true),
    };
  }
}

export function compileTrainer(): Uint8Array {
  return compile('training/index.ts', { suspendable: false });
}

/** The search, the floating-point model and its optimiser, in one WebAssembly instance. */
export class TrainerKernel {
  readonly #wasm: TrainerExports;

  private constructor(wasm: TrainerExports) {
    this.#wasm = wasm;
    wasm.prepare();
    wasm.createModel();
  }

  static async create(binary: Uint8Array): Promise<TrainerKernel> {
    return new TrainerKernel((await instantiate(await programOf(binary), () => undefined)) as TrainerExports);
  }

  /** The model's own memory: read it to save a checkpoint, and write it to restore one. */
  get model(): Uint8Array {
    return this.#bytes(this.#wasm.modelRow(0), this.#wasm.modelBytes());
  }

  /** Rounds the model to a weight file, which the search and `evaluate` use from now on. */
  adoptModel(): Uint8Array {
    const file = this.#bytes(this.#wasm.weightFileAddress(), this.#wasm.writeWeightFile()).slice();
    this.#wasm.loadWeights();
    return file;
  }

  evaluate({ own, other }: Sample): number {
    return this.#wasm.evaluate(own, other) / DISC;
  }

  /** Plays games, and returns their labelled positions in a random order. */
  play(
    games: number,
    { depth, exactEmpties, hindsight }: PlaySettings,
    seed: number,
    stream: number,
  ): Uint8Array {
    const address = this.#wasm.reserveSamples(games * MAX_SAMPLES_PER_GAME);
    this.#wasm.seedRandom(seed, stream);
    let total = 0;
    for (let game = 0; game < games; game++)
      total = this.#wasm.playGame(total, depth, exactEmpties, hindsight);
    this.#wasm.shuffleSamples(total);
    return this.#bytes(address, total * SAMPLE_BYTES).slice();
  }

  /** Makes patterns that are rare in this batch learn faster. With an empty one, all learn alike. */
  setRates(batch: Uint8Array): void {
    this.#wasm.setRates(this.#load(batch));
  }

  fit(batch: Uint8Array, rate: number): void {
    this.#wasm.fitSamples(this.#load(batch), rate);
  }

  /** Gives the number of samples. */
  #load(batch: Uint8Array): number {
    const total = batch.length / SAMPLE_BYTES;
    this.#bytes(this.#wasm.reserveSamples(total), batch.length).set(batch);
    return total;
  }

  #bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#wasm.memory.buffer, address, length);
  }
}
