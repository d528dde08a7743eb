import { ok, type Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { saveStore } from './browser-store.ts';
import { Library } from './saves.ts';
import { restash, stashed } from './stash.ts';

export const library: InstanceType<typeof Library> = new Library(saveStore);
for (const save of stashed('unstored')) {
  void library.keepUnstored(save).then((isStored) => isStored && restash('unstored', save.id));
}

/** A game by its id, from the library or else from those that this tab has dealt. */
export async function findSave(id: string): Promise<Result<Save>> {
  const stored = await library.get(id);
  const dealt = stashed('games').find((save) => save.id === id && save.revision === 0);
  return dealt && !stored.ok && ['not-found', 'storage'].includes(stored.error.code) ? ok(dealt) : stored;
}

export function deleteSave(id: string): Promise<Result<void>> {
  restash('games', id);
  restash('unstored', id);
  return library.remove(id);
}
