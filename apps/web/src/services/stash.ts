import { formatSave, type Save } from '@parlour/engine/saves';
import * as v from 'valibot';
import type { RouteLocationRaw } from 'vue-router';
import { parseSave } from './save-readers.ts';
import { recall, remember } from './storage.ts';

/** Enough for Back to find the tables that were left before their first move. */
const MOST_STASHED = 8;

/** `games` have never been stored, as nobody has moved. `unstored` have moves that storage has not taken yet. */
type Stash = 'games' | 'unstored';

function recallStash(name: Stash): Save[] {
  const texts = v.safeParse(v.array(v.string()), recall(name, 'sessionStorage'));
  return (texts.success ? texts.output : []).map(parseSave).flatMap((save) => (save.ok ? [save.value] : []));
}

const stashes: Partial<Record<Stash, Save[]>> = {};

export function stashed(name: Stash): Save[] {
  return (stashes[name] ??= recallStash(name));
}

export function restash(name: Stash, id: string, save?: Save): void {
  const others = stashed(name).filter((each) => each.id !== id);
  if (!save && others.length === stashed(name).length) return;
  stashes[name] = [...(save ? [save] : []), ...others].slice(0, MOST_STASHED);
  remember(name, stashed(name).map(formatSave), 'sessionStorage');
}

let hasStored = false;

/** Whether a game has been stored since this page was loaded. */
export function hasPlayed(): boolean {
  return hasStored;
}

/** Keeps a game with this tab for as long as the library lacks it, so that it opens and survives a reload. */
export function stash(save: Save, hasUnstoredChanges = false): void {
  hasStored ||= save.revision > 0;
  restash('games', save.id, save.revision === 0 ? save : undefined);
  restash('unstored', save.id, hasUnstoredChanges ? save : undefined);
}

/** Where a game is seen: its replay once it is over, and its table until then. */
export function routeOf(save: Save): RouteLocationRaw {
  return `/${save.outcome ? 'replay' : 'play'}/${save.id}`;
}

/** Puts a game on the table, whether or not it is stored yet, and gives the route to it. */
export function tableFor(save: Save): RouteLocationRaw {
  stash(save);
  return `/play/${save.id}`;
}
