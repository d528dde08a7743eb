import * as v from 'valibot';
import { parseBundle } from './bundle.ts';
import type { Collection } from './collection.ts';
import type { Save } from './format.ts';
import { identityOf, relationOf } from './lines.ts';

/** As much of a save as tells its game and its moves. It may be of a game that this program does not have. */
const saveLike = v.looseObject({ id: v.string(), startedAt: v.string(), moves: v.array(v.string()) });

function keepsGames(items: readonly unknown[], saves: readonly Save[]): boolean {
  const copies = new Map<string, Save[]>();
  for (const save of saves) copies.set(identityOf(save), [...(copies.get(identityOf(save)) ?? []), save]);
  return items.every((item) => {
    if (!v.is(saveLike, item)) return false;
    const old = item as unknown as Save;
    return copies.get(identityOf(old))?.some((save) => ['same', 'ahead'].includes(relationOf(save, old)));
  });
}

/** An item is kept if merging it into its newer copy would add nothing. */
function keepsItems(items: unknown, newer: unknown, { kind }: Collection): boolean {
  if (!Array.isArray(items)) return false;
  const copies = new Map(
    (Array.isArray(newer) ? newer : []).flatMap((item) => {
      const copy = kind.parse(item);
      return copy.ok ? [[copy.value.id, copy.value] as const] : [];
    }),
  );
  return items.every((item) => {
    const old = kind.parse(item);
    const copy = old.ok ? copies.get(old.value.id) : undefined;
    return (
      old.ok && copy && JSON.stringify(kind.merge(copy, old.value)) === JSON.stringify(kind.merge(copy, copy))
    );
  });
}

/** What would be lost if an export replaced a file: some of what it exported before, or all of another kind of file. */
export function lossByReplacing(
  file: string,
  exported: string,
  collections: readonly Collection[],
): 'items' | 'other-file' | undefined {
  if (file.trim() === '' || file === exported) return undefined;
  const [old, fresh] = [parseBundle(file), parseBundle(exported)];
  if (!old.ok || !fresh.ok) return 'other-file';
  const keepsAll = Object.entries(old.value).every(([name, items]) => {
    if (name === 'format' || name === 'version') return true;
    // The new export was made from saves a moment ago.
    if (name === 'saves') return keepsGames(old.value.saves, fresh.value.saves as readonly Save[]);
    const collection = collections.find(({ kind }) => kind.name === name);
    return collection && keepsItems(items, fresh.value[name], collection);
  });
  return keepsAll ? undefined : 'items';
}
