import { asRecord, pacedMs, readSettings, settingFields, type Settings } from '@parlour/client';
import { reactive, watch, watchEffect } from 'vue';
import { recall, remember } from './storage.ts';

/** The person's settings. Changing one stores it alone, and every other tab follows. */
export const preferences: { -readonly [Name in keyof Settings]: Settings[Name] } = reactive(
  readSettings(recall('preferences')),
);
for (const { name } of settingFields('web')) {
  watch(
    () => preferences[name],
    (value) => remember('preferences', { ...asRecord(recall('preferences')), [name]: value }),
  );
}
addEventListener('storage', () => Object.assign(preferences, readSettings(recall('preferences'))));

export function paced(steadyMs: number): number {
  return pacedMs(preferences, steadyMs);
}

const DARK_WHEN: Readonly<Record<Settings['theme'], string>> = {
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
