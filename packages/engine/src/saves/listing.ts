import { messageOf, ok, refuse, type Problem, type Result } from '../core/result.ts';
import { printable } from '../core/text.ts';
import type { GameId } from '../games/registry.ts';
import { PARLOUR_GAMES, type Catalogue } from './catalogue.ts';
import { canContinue } from './describe.ts';
import { looksFinished, parseSaveIn, toSave, type Save, type SaveRefusal } from './format.ts';
import { orderOf } from './lines.ts';
import type { SaveStore, StoredItem } from './store.ts';

/** The codes with which a `Library` refuses. */
export type LibraryRefusal = SaveRefusal | 'not-found' | 'storage';

/** Every readable game, newest first, and a problem naming each item that is not readable. */
export interface Listing<Id extends string = GameId> {
  readonly saves: readonly Save<Id>[];
  readonly problems: readonly Problem<LibraryRefusal>[];
}

export function naming<Value>(
  what: string,
  result: Result<Value, LibraryRefusal>,
): Result<Value, LibraryRefusal> {
  return result.ok
    ? result
    : refuse(result.error.code, `Cannot open ${printable(what)}. ${result.error.message}`);
}

export function nameIn(store: SaveStore, id: string): string {
  return store.nameOf?.(id) ?? `saved game ${id}`;
}

/** Turns a store's failure into a refusal. */
export async function attempt<Value>(
  what: string,
  action: () => Promise<Value>,
): Promise<Result<Value, 'storage'>> {
  try {
    return ok(await action());
  } catch (error) {
    return refuse('storage', `Cannot ${what}: ${printable(messageOf(error)).replace(/\.$/, '')}.`);
  }
}

export function parseItem<Id extends string>(
  games: Catalogue<Id>,
  store: SaveStore,
  item: StoredItem,
): Result<Save<Id>, LibraryRefusal> {
  const name = nameIn(store, item.id);
  const save = naming(name, 'text' in item ? parseSaveIn(games, item.text) : refuse('storage', item.error));
  if (!save.ok || save.value.id === item.id) return save;
  // A file that was copied or renamed is a game of its own, and must be written back to where it was found.
  const renamed = toSave(games, { ...save.value, id: item.id });
  return naming(
    name,
    renamed.ok ? renamed : refuse('damaged', `Its name should be ${save.value.id}: rename it, or import it.`),
  );
}

/** Lists a store's games, or only those that can go on. The `unstored` stand in for the stored games of their ids. */
export async function readListing<Id extends string>(
  games: Catalogue<Id>,
  store: SaveStore,
  onlyUnfinished: boolean,
  unstored: ReadonlyMap<string, Save<Id>> = new Map(),
): Promise<Listing<Id>> {
  const items = await attempt('read the saved games', () => store.readAll());
  const isWanted = (item: StoredItem): boolean =>
    !unstored.has(item.id) && !(onlyUnfinished && 'text' in item && looksFinished(item.text));
  const stored = items.ok ? items.value.filter(isWanted).map((item) => parseItem(games, store, item)) : [];
  const saves = [...stored.flatMap((each) => (each.ok ? [each.value] : [])), ...unstored.values()]
    .filter((save) => !onlyUnfinished || canContinue(save))
    .map((save) => ({ save, at: orderOf(save) }));
  return {
    saves: saves.sort((a, b) => b.at - a.at).map(({ save }) => save),
    problems: [items, ...stored].flatMap((each) => (each.ok ? [] : [each.error])),
  };
}

/** As a `Library`'s method of this name, for a first screen that should not load the code that plays and merges games. */
export function listUnfinished(store: SaveStore): Promise<Listing> {
  return readListing(PARLOUR_GAMES, store, true);
}
