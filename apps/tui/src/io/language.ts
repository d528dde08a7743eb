/// <reference types="vite/client" />
import { readFile } from 'node:fs/promises';
import { catalogueOf, languageFor, switchCatalogue, type Language, type Settings } from '@parlour/client';
import { games } from '../games/installed.ts';

const FILES = import.meta.glob<string>('../../../../packages/client/locales/*.po', {
  query: '?raw',
  import: 'default',
});

/** The language that a setting stands for on this machine. */
export function languageOf(setting: Settings['language']): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  if (setting !== 'auto') return setting;
  const locale = LC_ALL || LC_MESSAGES || LANG || '';
  // A terminal in another encoding could not show the translations.
  return /\.(?!utf-?8)/i.test(locale) ? 'en' : languageFor([locale]);
}

/** Words all later sentences in this language. A translator can try a PO file by naming it in `PARLOUR_CATALOGUE`. */
export async function loadLanguage(language: Language): Promise<void> {
  const [, load] = Object.entries(FILES).find(([path]) => path.endsWith(`/${language}.po`)) ?? [];
  const trial = process.env.PARLOUR_CATALOGUE;
  const po = load && (await (trial ? readFile(trial, 'utf8') : load()));
  await switchCatalogue(po === undefined ? undefined : catalogueOf(language, po, games));
}
