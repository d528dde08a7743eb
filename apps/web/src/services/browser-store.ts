import type { SaveStore, StoredItem } from '@parlour/engine/saves';
import { createStore, del, entries, get, promisifyRequest } from 'idb-keyval';
import { onScopeDispose } from 'vue';

let database = createStore('parlour', 'saves');
const otherTabs = new BroadcastChannel('parlour:saves');

/** Anything but text was not written by Parlour, and reads as a garbled save so that it is never replaced. */
function textOf(value: unknown): string | undefined {
  return value === undefined || typeof value === 'string' ? value : '?';
}

/** Browsers word these failures for developers, or not at all. */
async function explaining<Value>(action: () => Promise<Value>): Promise<Value> {
  try {
    return await action().catch(() => {
      // A browser may close the database without a word, as iOS does. A failed transaction changed nothing.
      database = createStore('parlour', 'saves');
      return action();
    });
  } catch (cause) {
    const full = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    throw new Error(full ? "this browser's storage is full" : 'this browser does not allow storage', {
      cause,
    });
  }
}

/** Saves in IndexedDB, as text by id. One transaction covers each read and write, so tabs cannot interleave. */
export const browserStore: SaveStore = {
  readAll: () =>
    explaining(async (): Promise<StoredItem[]> => {
      const all = await entries<string, unknown>(database);
      return all.map(([id, value]) => ({ id, text: textOf(value) ?? '' }));
    }),
  read: (id) => explaining(async () => textOf(await get(id, database))),
  update: (id, change) =>
    explaining(() =>
      database('readwrite', async (saves) => {
        const text = change(textOf(await promisifyRequest(saves.get(id))));
        if (text !== undefined) saves.put(text, id);
        await promisifyRequest(saves.transaction);
        if (text !== undefined) otherTabs.postMessage(id);
      }),
    ),
  remove: (id) => explaining(() => del(id, database).then(() => otherTabs.postMessage(id))),
};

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
