import { closeSync, constants, openSync, promises as fs, readSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '@parlour/engine';
import type { SaveStore, StoredItem } from '@parlour/engine/saves';
import { MAX_SAVE_LENGTH } from '@parlour/engine/saves/internal';
import { rename, uniqueName } from './atomic.ts';
import { causeOf, codeOf } from './system-error.ts';

type Change = Parameters<SaveStore['update']>[1];

const EXTENSION = '.json';
const MAX_ATTEMPTS = 40;
const LONGEST_BACK_OFF_MS = 500;
const FILES_BETWEEN_BREATHS = 250;

let buffer = Buffer.alloc(0);

/** Reads synchronously, which is several times quicker for a folder of small files. */
function readStart(path: string, maxLength: number): string {
  // Enough bytes that a longer file still decodes to more characters than it may have, and so is refused.
  const size = 4 * (maxLength + 1);
  if (buffer.length < size) buffer = Buffer.allocUnsafe(size);
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return buffer.toString('utf8', 0, readSync(file, buffer, { length: size }));
  } finally {
    closeSync(file);
  }
}

/**
 * Keeps each game in a file of its own.
 *
 * Writers exclude each other without a lock. Each makes an empty draft, deletes every other draft of that game,
 * and only then reads the game. It commits by renaming its draft over the game's file, which fails if a later
 * writer has deleted the draft; it then starts again. So no write rests on a stale read, and nobody ever waits
 * for a process that was killed or suspended.
 */
export class FileStore implements SaveStore {
  readonly #folder: string;
  readonly #drafts: string;
  readonly #maxLength: number;

  constructor(folder: string, maxLength: number = MAX_SAVE_LENGTH) {
    this.#maxLength = maxLength;
    this.#folder = folder;
    this.#drafts = join(folder, '.drafts');
  }

  nameOf(id: string): string {
    return join(this.#folder, id + EXTENSION);
  }

  async readAll(): Promise<StoredItem[]> {
    const names = await fs.readdir(this.#folder).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return [];
      throw this.#explain(error);
    });
    const items: StoredItem[] = [];
    for (const name of names.filter((each) => each.endsWith(EXTENSION) && !each.startsWith('.'))) {
      const id = name.slice(0, -EXTENSION.length);
      try {
        items.push({ id, text: readStart(this.nameOf(id), this.#maxLength) });
      } catch (error) {
        items.push({ id, error: t('It cannot be read: {cause}.', { cause: causeOf(error) }) });
      }
      if (items.length % FILES_BETWEEN_BREATHS === 0) await new Promise(setImmediate);
    }
    return items;
  }

  read(id: string): Promise<string | undefined> {
    return this.#explained(() => this.#current(id));
  }

  update(id: string, change: Change): Promise<void> {
    return this.#explained(async () => {
      await fs.mkdir(this.#drafts, { recursive: true, mode: 0o700 });
      for (let attempt = 1; !(await this.#tryUpdate(id, change)); attempt++) {
        if (attempt === MAX_ATTEMPTS) throw new Error(t('another program keeps writing to this game'));
        const ms = Math.random() * Math.min(2 ** attempt, LONGEST_BACK_OFF_MS);
        await new Promise((resolve) => setTimeout(resolve, ms));
      }
    });
  }

  remove(id: string): Promise<void> {
    return this.#explained(() => fs.rm(this.nameOf(id), { force: true }));
  }

  #current(id: string): string | undefined {
    try {
      return readStart(this.nameOf(id), this.#maxLength);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  /** Gives false if another writer came between. */
  async #tryUpdate(id: string, change: Change): Promise<boolean> {
    const name = uniqueName(id);
    const draft = join(this.#drafts, name);
    const file = await fs.open(draft, 'wx');
    try {
      const rivals = (await fs.readdir(this.#drafts)).filter(
        (each) => each.startsWith(`${id}.`) && each !== name,
      );
      for (const rival of rivals) await fs.rm(join(this.#drafts, rival), { force: true });

      const text = change(this.#current(id));
      if (text === undefined) return true;
      await file.writeFile(text);
      await file.datasync();
      await file.close();
      await rename(draft, this.nameOf(id));
      return true;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return false;
      throw error;
    } finally {
      await file.close();
      await fs.rm(draft, { force: true });
    }
  }

  async #explained<Value>(action: () => Value | Promise<Value>): Promise<Value> {
    try {
      return await action();
    } catch (error) {
      throw this.#explain(error);
    }
  }

  #explain(error: unknown): Error {
    return new Error(`${causeOf(error)} (${this.#folder})`, { cause: error });
  }
}
