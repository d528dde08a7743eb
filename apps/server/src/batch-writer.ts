import { MOST_ROWS, type LogRow } from './store/log-store.ts';

interface Waiter {
  readonly row: LogRow;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Under load, a commit waits this long after the last, so that one sync to disk serves many moves. */
const GATHER_MS = 4;

/** Gathers the entries of many logs into one commit. */
export class BatchWriter {
  readonly #write: (rows: readonly LogRow[]) => Promise<readonly LogRow[]>;
  readonly #waiting: Waiter[] = [];
  #isBusy = false;

  /** `write` gives the rows that it stored. */
  constructor(write: (rows: readonly LogRow[]) => Promise<readonly LogRow[]>) {
    this.#write = write;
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
    this.#isBusy = this.#waiting.length > 0;
    if (!this.#isBusy) return;
    const batch = this.#waiting.splice(0, MOST_ROWS);
    try {
      const stored = await this.#write(batch.map(({ row }) => row));
      for (const { row, resolve } of batch) resolve(stored.includes(row));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    setTimeout(() => void this.#commit(), this.#waiting.length >= MOST_ROWS ? 0 : GATHER_MS);
  }
}
