import type { Translator } from '@parlour/engine';
import { IntlMessageFormat } from 'intl-messageformat';
import { parsePo } from 'pofile-ts';
import type { Catalogue } from './language.ts';

/** Tells a message from any other, as gettext does. */
export function keyOf(message: string, context: string | null | undefined): string {
  return context ? `${context}\u0004${message}` : message;
}

export function createTranslator({ locale, po, own }: Catalogue): Translator {
  const texts = new Map([
    ...parsePo(po).items.map(({ msgid, msgctxt, msgstr }) => [keyOf(msgid, msgctxt), msgstr[0]] as const),
    ...Object.entries(own),
  ]);
  const formats = new Map<string, IntlMessageFormat>();
  return {
    locale,
    translate(message, values, context) {
      const text = texts.get(keyOf(message, context));
      if (!text) return undefined;
      try {
        const format =
          formats.get(text) ?? new IntlMessageFormat(text, locale, undefined, { ignoreTag: true });
        formats.set(text, format);
        return String(format.format(values));
      } catch {
        // A game file's own translation may be broken, and English is better than no sentence.
        return undefined;
      }
    },
  };
}
