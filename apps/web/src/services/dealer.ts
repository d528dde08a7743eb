import type { Setup } from '@parlour/ai';
import { Dealer, type Dealt } from '@parlour/client';
import type { Save } from '@parlour/engine/saves';
import type { Router } from 'vue-router';
import { gameOf } from '../games/installed.ts';
import { library } from './library.ts';
import { notifyLoadFailure } from './notices.ts';
import { tableFor } from './stash.ts';
import { setupMemory } from './storage.ts';

export const dealer: Dealer = new Dealer({
  memory: setupMemory,
  saves: async () => (await library.list()).saves,
});

/** Goes to the table of a game once it is dealt, unless the person has gone elsewhere meanwhile. */
export async function sitDown(router: Router, how: 'push' | 'replace', dealing: Dealt): Promise<void> {
  const { path } = router.currentRoute.value;
  const dealt = await dealing;
  if (!dealt.ok) notifyLoadFailure();
  // The router reports a table that cannot be loaded.
  else if (dealt.value && router.currentRoute.value.path === path)
    await router[how](tableFor(dealt.value)).catch(() => undefined);
}

export function startGame(router: Router, setup: Setup, how: 'push' | 'replace'): Promise<void> {
  return sitDown(router, how, dealer.start(setup));
}

/** The new game takes this one's place in the browser's history, so that Back still leads home. */
export function startRematch(router: Router, save: Save, level?: string): Promise<void> {
  return sitDown(router, 'replace', dealer.rematch(gameOf(save.game), save, level));
}
