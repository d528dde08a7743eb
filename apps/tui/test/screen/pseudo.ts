import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pseudoCatalogue, shouted } from '../../../../packages/client/scripts/pseudo.ts';
import { scratch } from './parlour.ts';

/** The names of the app, its keys and its commands, and links, are the same in every language. */
const SAME = /\b(esc|enter|tab|space|arrows|home|end|ctrl|del|help|Parlour|parlour \w+)\b|http\S+|--\w+/g;

/** The environment in which `--lang fr` is a longer pseudo-language. */
export function inPseudoLanguage() {
  const path = join(scratch(), 'pseudo.po');
  writeFileSync(
    path,
    pseudoCatalogue((english) => (english === 'help' ? english : shouted(english))),
  );
  return { PARLOUR_CATALOGUE: path, LANG: 'fr_FR.UTF-8', LC_ALL: undefined };
}

/** Waits for the footer to show the way out, and gives the English words on the screen. */
export async function untranslated(terminal) {
  await terminal.until(() => /\b(esc|q|n) \S/i.test(terminal.lines.slice(-2).join(' ')));
  // A footer may lower a label's case, but the pseudo-language's fifth letter is always an x.
  return [...new Set(terminal.text.replace(SAME, '').match(/\b[A-Za-z][a-z]{3}(?!x)[a-z]*\b/g))];
}
