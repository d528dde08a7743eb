import type { LogRow, RoomStore } from './store/store.ts';

interface Waiter {
  readonly row: LogRow;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Under load, a commit waits this long after the last, so that one sync to disk serves many moves. */
const GATHER_MS = 4;

/** Gathers the entries of many rooms into one commit. */
export class BatchWriter {
  readonly #store: RoomStore;
  #waiting: Waiter[] = [];
  #isBusy = false;

  constructor(store: RoomStore) {
    this.#store = store;
  }

  /** Resolves once the entry is durable, or with `false` if another writer took its place. */
  append(row: LogRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      if (this.#isBusy) return;
      this.#isBusy = true;
      setImmediate(() => void this.#commit());
    });
  }

  async #commit(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    this.#isBusy = batch.length > 0;
    if (!this.#isBusy) return;
    try {
      const stored = await this.#store.append(batch.map(({ row }) => row));
      for (const { row, resolve } of batch) resolve(stored.has(row.code));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    setTimeout(() => void this.#commit(), GATHER_MS);
  }
}
