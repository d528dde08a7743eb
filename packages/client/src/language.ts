import type { GamePlugin, SpawnWorker } from '@parlour/ai';
import { setTranslator, type Translator } from '@parlour/engine';

/** Each language, in its own words. All but English have a catalogue in `locales/`. */
export const LANGUAGES = { en: 'English', ja: '日本語', fr: 'Français' } as const;

export type Language = keyof typeof LANGUAGES;

/** One language's translations, as plain data that can be posted to a worker. */
export interface Catalogue {
  readonly locale: string;
  /** The text of its PO file. */
  readonly po: string;
  /** What the games bring, by the English message. */
  readonly own: Readonly<Record<string, string>>;
}

/** The language of the first of these locales, such as `fr-CA` or `ja_JP.UTF-8`, that Parlour has. */
export function languageFor(locales: readonly string[]): Language {
  const codes = locales.map((locale) => /^[a-z]+/.exec(locale.toLowerCase())?.[0] ?? '');
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

export function catalogueOf(locale: string, po: string, games: readonly GamePlugin[]): Catalogue {
  const own = games.flatMap(({ translations }) => Object.entries(translations?.[locale] ?? {}));
  return { locale, po, own: Object.fromEntries(own) };
}

let inUse: Catalogue | undefined;

/** Words all later sentences from this catalogue, or in English with none. Only a catalogue loads any library. */
export async function switchCatalogue(
  catalogue: Catalogue | undefined,
  install: (translator: Translator | undefined) => void = setTranslator,
): Promise<void> {
  const translator = catalogue && (await import('./translator.ts')).createTranslator(catalogue);
  inUse = catalogue;
  install(translator);
}

/** Starts each worker in the language that is in use. Close a `Computer` to make it follow a change. */
export function inLanguage(spawn: SpawnWorker): SpawnWorker {
  return (onMessage, onError) => {
    const worker = spawn(onMessage, onError);
    if (inUse) worker.postMessage({ catalogue: inUse });
    return worker;
  };
}

/** The worker's end of {@link inLanguage}. Jobs wait until the language has loaded, or has failed to. */
export function afterLanguage(receive: (message: unknown) => void): (message: unknown) => void {
  let loading: Promise<void> | undefined;
  return (message) => {
    const { catalogue } = message as { readonly catalogue?: Catalogue };
    if (catalogue) loading = switchCatalogue(catalogue).catch(() => undefined);
    else if (loading) void loading.then(() => receive(message));
    else receive(message);
  };
}
