import { Explorer } from '@parlour/ai/othello/explorer';
import { createStore, del, get, set } from 'idb-keyval';
import { library } from '../../../services/library.ts';

const database = createStore('parlour-explorer', 'indexes');
const KEY = 'files';

/** One lasts for the life of the page, so that its games are read only once. */
export const explorer: Explorer = new Explorer({
  async read() {
    const kept = await get<unknown>(KEY, database);
    return kept instanceof Uint8Array ? kept : undefined;
  },
  write: (bytes) =>
    (bytes ? set(KEY, bytes, database) : del(KEY, database)).catch((cause: unknown) => {
      throw new Error("this browser's storage is full, or not allowed", { cause });
    }),
  saves: async () => (await library.list()).saves,
});
