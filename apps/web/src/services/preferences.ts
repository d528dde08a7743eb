import * as v from 'valibot';
import { reactive, watch, watchEffect } from 'vue';
import { recall, remember } from './storage.ts';

export interface Preferences {
  theme: 'auto' | 'light' | 'dark';
  pace: 'relaxed' | 'brisk' | 'instant';
  sound: boolean;
  shortcuts: boolean;
  /** Whether a blunder in Othello is held back for a second thought. */
  warnings: boolean;
}

const schema = v.object({
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  pace: v.fallback(v.picklist(['relaxed', 'brisk', 'instant']), 'relaxed'),
  sound: v.fallback(v.boolean(), true),
  shortcuts: v.fallback(v.boolean(), true),
  warnings: v.fallback(v.boolean(), false),
});

function recallPreferences(): Preferences {
  const stored = v.safeParse(schema, recall('preferences'));
  return stored.success ? stored.output : v.parse(schema, {});
}

/** The person's settings. Changing one stores it alone, and every other tab follows. */
export const preferences: Preferences = reactive(recallPreferences());
for (const name of Object.keys(schema.entries) as (keyof Preferences)[]) {
  watch(
    () => preferences[name],
    (value) => remember('preferences', { ...recallPreferences(), [name]: value }),
  );
}
addEventListener('storage', () => Object.assign(preferences, recallPreferences()));

const PACES: Readonly<Record<Preferences['pace'], number>> = { relaxed: 1, brisk: 0.5, instant: 0 };

/** A pause that lets people follow the game, shortened as they have asked. */
export function paced(ms: number): number {
  return ms * PACES[preferences.pace];
}

const DARK_WHEN: Readonly<Record<Preferences['theme'], string>> = {
  auto: '(prefers-color-scheme: dark)',
  light: 'not all',
  dark: 'all',
};

/** Keeps the page, and the browser's own bars, in the chosen theme. */
export function applyTheme(): void {
  watchEffect(() => {
    document.documentElement.dataset.theme = preferences.theme;
    document
      .querySelector('meta[name=theme-color][media]')
      ?.setAttribute('media', DARK_WHEN[preferences.theme]);
  });
}
