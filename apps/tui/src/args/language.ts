import { LANGUAGES, type Language } from '@parlour/client';
import { quote } from '@parlour/engine/internal';
import { isInteractive } from '../io/stdio.ts';
import { choose, type Call, type Flag } from './command.ts';

export const LANG_FLAG: Flag = {
  name: 'lang',
  value: 'L',
  help: `The language: ${Object.keys(LANGUAGES).join(', ')}.`,
};

/**
 * Loads the language that a call is to speak. Scripts read JSON and piped lines, so those are English unless `--lang`
 * is given, and JSON even then. The full-screen app has a bundle of its own, and reads `PARLOUR_LANG`.
 */
export async function speakFor(call: Call): Promise<void> {
  const typed = call.text('lang') ?? process.env.PARLOUR_LANG;
  const codes = Object.keys(LANGUAGES) as Language[];
  const given = typed ? choose(typed, codes, `There is no language ${quote(typed)}`) : undefined;
  if (given) process.env.PARLOUR_LANG = given;
  const isEnglish = given ? given === 'en' : !isInteractive();
  if (isEnglish || call.has('json')) return;
  const [{ languageOf, loadLanguage }, { SettingsFile }, { homeFolder }] = await Promise.all([
    import('../io/language.ts'),
    import('../storage/settings.ts'),
    import('../storage/home.ts'),
  ]);
  await loadLanguage(given ?? languageOf((await SettingsFile.open(homeFolder())).snapshot().language));
}
