import { t } from '../core/message.ts';
import { quote } from '../core/text.ts';
import { formatSave, parseJson, MAX_SAVE_LENGTH, toAnySave, type Save } from './format.ts';
import { identityOf, relationOf, rootOf } from './lines.ts';
import type { Effect } from './merge.ts';
import type { SaveStore, StoredItem } from './store.ts';

/** The save in a stored item, whatever its game. Its seats and moves are unchecked, as there are no rules to ask. */
export function anySaveIn(item: StoredItem): Save[] {
  const data = 'text' in item ? parseJson(item.text, MAX_SAVE_LENGTH) : undefined;
  const save = data?.ok ? toAnySave(data.value) : undefined;
  return save?.ok ? [save.value] : [];
}

/** A sentence for each game that has saves here, but whose file is not loaded or has changed. */
export function describeAbsent(absent: readonly Save[] = []): string[] {
  return Array.from(new Set(absent.map(({ game }) => game)), (id) =>
    t(
      '{count, plural, one {# saved game of {game} is kept, but cannot be opened without the game file that it was played with.} other {# saved games of {game} are kept, but cannot be opened without the game file that they were played with.}} Start Parlour with --add FILE.',
      { game: quote(id), count: absent.filter(({ game }) => game === id).length },
    ),
  );
}

/** Stores a save that cannot be replayed here. Nothing that is stored under its id is lost by that. */
export async function keepAbsent(store: SaveStore, save: Save, id: string = save.id): Promise<Effect> {
  const found: { effect?: Effect } = {};
  await store.update(id, (text) => {
    const [stored] = text === undefined ? [] : anySaveIn({ id, text });
    const relation = stored && identityOf(stored) === identityOf(save) ? relationOf(save, stored) : 'parted';
    if (text === undefined) found.effect = id === save.id ? 'added' : 'forked';
    else if (relation !== 'parted') found.effect = relation === 'ahead' ? 'updated' : 'known';
    const isNews = found.effect !== undefined && found.effect !== 'known';
    return isNews ? formatSave({ ...save, id, revision: (stored?.revision ?? 0) + 1 }) : undefined;
  });
  return found.effect ?? keepAbsent(store, save, `${rootOf(save.id)}-${(Number(id.split('-')[1]) || 1) + 1}`);
}
