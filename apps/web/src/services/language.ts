import { catalogueOf, languageFor, switchCatalogue, type Catalogue, type Language } from '@parlour/client';
import { setTranslator, type Translator } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import { shallowRef, watch } from 'vue';
import { games } from '../games/installed.ts';
import { notifyLoadFailure } from './notices.ts';
import { preferences } from './preferences.ts';

const FILES = import.meta.glob<string>('../../../../packages/client/locales/*.po', {
  eager: true,
  query: '?url',
  import: 'default',
});
/** The service worker reads this cache too. */
const CACHE = 'languages';

const translator = shallowRef<Translator>();

async function fetchCatalogue(language: Language): Promise<Catalogue | undefined> {
  const [, url] = Object.entries(FILES).find(([path]) => path.endsWith(`/${language}.po`)) ?? [];
  if (url === undefined) return undefined;
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  // On a first visit there is no service worker yet to keep it. Over plain http there is no cache.
  const copy = response.clone();
  if ('caches' in window)
    void caches
      .open(CACHE)
      .then((cache) => cache.put(url, copy))
      .catch(() => undefined);
  return catalogueOf(language, await response.text(), games);
}

const chosenLanguage = (): Language =>
  preferences.language === 'auto' ? languageFor(navigator.languages) : preferences.language;

async function load(language: Language): Promise<void> {
  try {
    const catalogue = await fetchCatalogue(language);
    if (language === chosenLanguage()) await switchCatalogue(catalogue, (made) => (translator.value = made));
    document.documentElement.lang = currentLocale();
  } catch {
    notifyLoadFailure();
  }
}

/** Keeps the app in the person's language, and resolves once it is. Whatever calls `t` is drawn again on a change. */
export function followLanguage(): Promise<void> {
  const english = currentLocale();
  setTranslator({
    get locale() {
      return translator.value?.locale ?? english;
    },
    translate: (...asked) => translator.value?.translate(...asked),
  });
  watch(chosenLanguage, load);
  return load(chosenLanguage());
}
