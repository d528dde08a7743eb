import { t } from '@parlour/engine';
import type { SaveStore, StoredItem } from '@parlour/engine/saves';
import { createStore, del, entries, get, promisifyRequest } from 'idb-keyval';
import { onScopeDispose } from 'vue';

const otherTabs = new BroadcastChannel('parlour:saves');

/** Anything but text was not written by Parlour, and reads as a garbled save so that it is never replaced. */
function textOf(value: unknown): string | undefined {
  return value === undefined || typeof value === 'string' ? value : '?';
}

/**
 * Items in an IndexedDB database of their own, as text by id. One transaction covers each read and write, so tabs
 * cannot interleave.
 */
export function browserStore(databaseName: string): SaveStore {
  let database = createStore(databaseName, 'saves');

  async function attempt<Value>(action: () => Promise<Value>): Promise<Value> {
    try {
      return await action().catch(() => {
        // A browser may close the database without a word, as iOS does. A failed transaction changed nothing.
        database = createStore(databaseName, 'saves');
        return action();
      });
    } catch (cause) {
      // Browsers word these failures for developers, or not at all.
      const full = cause instanceof DOMException && cause.name === 'QuotaExceededError';
      throw new Error(full ? t("this browser's storage is full") : t('this browser does not allow storage'), {
        cause,
      });
    }
  }

  return {
    readAll: () =>
      attempt(async (): Promise<StoredItem[]> => {
        const all = await entries<string, unknown>(database);
        return all.map(([id, value]) => ({ id, text: textOf(value) ?? '' }));
      }),
    read: (id) => attempt(async () => textOf(await get(id, database))),
    update: (id, change) =>
      attempt(() =>
        database('readwrite', async (items) => {
          const text = change(textOf(await promisifyRequest(items.get(id))));
          if (text !== undefined) items.put(text, id);
          await promisifyRequest(items.transaction);
          if (text !== undefined) otherTabs.postMessage(id);
        }),
      ),
    remove: (id) => attempt(() => del(id, database).then(() => otherTabs.postMessage(id))),
  };
}

export const saveStore: SaveStore = browserStore('parlour');

/**
 * Calls back, while a component lives, once another tab has changed a game. It also calls back when this tab comes
 * into view, as a sleeping one hears nothing. A burst of changes, such as an import, is told as few.
 */
export function onChangeElsewhere(callback: () => Promise<unknown>): void {
  let running: Promise<unknown> = Promise.resolve();
  let isDue = false;
  function notice(): void {
    if (isDue) return;
    isDue = true;
    running = running.then(() => ((isDue = false), callback()));
  }
  const scope = new AbortController();
  otherTabs.addEventListener('message', notice, scope);
  document.addEventListener('visibilitychange', () => document.hidden || notice(), scope);
  onScopeDispose(() => scope.abort());
}
