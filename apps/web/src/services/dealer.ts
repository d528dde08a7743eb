import { dealGame, dealRematch, type DealOptions, type Setup } from '@parlour/ai';
import type { Save } from '@parlour/engine/saves';
import type { Router } from 'vue-router';
import { library } from './library.ts';
import { tableFor } from './new-game.ts';
import { notifyLoadFailure } from './notices.ts';

const OPTIONS: DealOptions = { saves: async () => (await library.list()).saves };

/** `auto` reads the saved games, which takes a moment. A second press in that moment deals nothing. */
let isDealing = false;

/** Deals a game, and goes to its table. */
export async function sitDown(
  router: Router,
  how: 'push' | 'replace',
  deal: (options: DealOptions) => Promise<Save>,
): Promise<void> {
  if (isDealing) return;
  isDealing = true;
  const { path } = router.currentRoute.value;
  const save = await deal(OPTIONS).catch(() => notifyLoadFailure());
  isDealing = false;
  // The router reports a table that cannot be loaded.
  if (save && router.currentRoute.value.path === path)
    await router[how](tableFor(save)).catch(() => undefined);
}

export function startGame(router: Router, setup: Setup, how: 'push' | 'replace'): Promise<void> {
  return sitDown(router, how, (options) => dealGame(setup, options));
}

/** The new game takes this one's place in the browser's history, so that Back still leads home. */
export function startRematch(router: Router, save: Save, level?: string): Promise<void> {
  return sitDown(router, 'replace', (options) => dealRematch(save, options, level));
}
