import { msg, t, type MessageValues } from '../core/message.ts';
import { messageOf, ok, refuse, type Problem, type Result } from '../core/result.ts';
import { printable } from '../core/text.ts';
import { anySaveIn } from './absent.ts';
import type { Catalogue } from './catalogue.ts';
import { canContinue, describeSaveIn, type SaveDescription } from './describe.ts';
import { looksFinished, parseSaveIn, toSave, type Save, type SaveRefusal } from './format.ts';
import { orderOf } from './lines.ts';
import type { SaveStore, StoredItem } from './store.ts';

/** The codes with which a `Library` refuses. */
export type LibraryRefusal = SaveRefusal | 'not-found' | 'storage';

/** Every readable game, newest first, and a problem naming each item that is not readable. */
export interface Listing {
  readonly saves: readonly Save[];
  readonly problems: readonly Problem<LibraryRefusal>[];
  /** The saves of games that are not loaded, if there are any. They are kept and exported, but cannot be opened. */
  readonly absent?: readonly Save[];
}

export function naming<Value>(
  what: string,
  result: Result<Value, LibraryRefusal>,
): Result<Value, LibraryRefusal> {
  return result.ok
    ? result
    : refuse(result.error.code, 'Cannot open {name}. {cause}', {
        name: printable(what),
        cause: result.error.message,
      });
}

export function nameIn(store: SaveStore, id: string): string {
  return store.nameOf?.(id) ?? t('saved game {id}', { id });
}

/** Turns a store's failure into a refusal. `failure` is a message with a `{cause}`. */
export async function attempt<Value>(
  failure: string,
  action: () => Promise<Value>,
  values?: MessageValues,
): Promise<Result<Value, 'storage'>> {
  try {
    return ok(await action());
  } catch (error) {
    return refuse('storage', failure, { ...values, cause: printable(messageOf(error)).replace(/\.$/, '') });
  }
}

export function parseItem(
  games: Catalogue,
  store: SaveStore,
  item: StoredItem,
): Result<Save, LibraryRefusal> {
  const name = nameIn(store, item.id);
  const save = naming(name, 'text' in item ? parseSaveIn(games, item.text) : refuse('storage', item.error));
  if (!save.ok || save.value.id === item.id) return save;
  // A file that was copied or renamed is a game of its own, and must be written back to where it was found.
  const renamed = toSave(games, { ...save.value, id: item.id });
  return naming(
    name,
    renamed.ok
      ? renamed
      : refuse('damaged', 'Its name should be {id}: rename it, or import it.', { id: save.value.id }),
  );
}

/** Lists a store's games, or only those that can go on. The `unstored` stand in for the stored games of their ids. */
export async function readListing(
  games: Catalogue,
  store: SaveStore,
  onlyUnfinished: boolean,
  unstored: ReadonlyMap<string, Save> = new Map(),
): Promise<Listing> {
  const items = await attempt(msg('Cannot read the saved games: {cause}.'), () => store.readAll());
  const isWanted = (item: StoredItem): boolean =>
    !unstored.has(item.id) && !(onlyUnfinished && 'text' in item && looksFinished(item.text));
  const absent: Save[] = [];
  const stored = (items.ok ? items.value.filter(isWanted) : []).flatMap((item) => {
    const save = parseItem(games, store, item);
    if (save.ok || save.error.code !== 'unknown-game') return [save];
    absent.push(...anySaveIn(item));
    return [];
  });
  const saves = [...stored.flatMap((each) => (each.ok ? [each.value] : [])), ...unstored.values()]
    .filter((save) => !onlyUnfinished || canContinue(save))
    .map((save) => ({ save, at: orderOf(save) }));
  return {
    saves: saves.sort((a, b) => b.at - a.at).map(({ save }) => save),
    problems: [items, ...stored].flatMap((each) => (each.ok ? [] : [each.error])),
    ...(absent.length > 0 && { absent }),
  };
}

/** The part of `savesFor` that only reads. A first screen can use it without loading the code that plays and merges games. */
export interface SaveReaders {
  /** Reads a save's text. This is enough to list it; `openSave` goes on to check its moves. */
  readonly parseSave: (text: string) => Result<Save, SaveRefusal>;
  /** Describes a save without replaying it. */
  readonly describeSave: (save: Save) => SaveDescription;
  /** Lists the stored games that a person can go on with. */
  readonly listUnfinished: (store: SaveStore) => Promise<Listing>;
}

/** Reads and describes the saves of these games. */
export function saveReadersFor(games: Catalogue): SaveReaders {
  return {
    parseSave: (text) => parseSaveIn(games, text),
    describeSave: (save) => describeSaveIn(games, save),
    listUnfinished: (store) => readListing(games, store, true),
  };
}
