import { Explorer, type ExplorerSource } from '@parlour/ai/othello/explorer';
import { EXPLORER_SOURCES } from '@parlour/ai/othello/explorer/internal';
import { t } from '@parlour/engine';
import { createStore, del, get, set } from 'idb-keyval';
import { library } from '../../../services/library.ts';
import { recall, remember } from '../../../services/storage.ts';

const database = createStore('parlour-explorer', 'indexes');
const KEY = 'files';
const SOURCE_KEY = 'explorer:source';

/** One lasts for the life of the page, so that its games are read only once. */
export const explorer: Explorer = new Explorer({
  async read() {
    const kept = await get<unknown>(KEY, database);
    return kept instanceof Uint8Array ? kept : undefined;
  },
  write: (bytes) =>
    (bytes ? set(KEY, bytes, database) : del(KEY, database)).catch((cause: unknown) => {
      throw new Error(t("this browser's storage is full, or not allowed"), { cause });
    }),
  saves: async () => (await library.list()).saves,
});

// A reload returns to the same games.
const source = recall(SOURCE_KEY, 'sessionStorage');
if (
  typeof source === 'string' &&
  source !== explorer.snapshot().source &&
  Object.hasOwn(EXPLORER_SOURCES, source)
)
  void explorer.choose(source as ExplorerSource);
explorer.subscribe((now) => remember(SOURCE_KEY, now.source, 'sessionStorage'));
