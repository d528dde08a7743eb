// A pseudo-language, with which the apps' tests find text that does not go through a catalogue.
import { readFileSync } from 'node:fs';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { parsePo, stringifyPo } from 'pofile-ts';

/** A PO file that translates every message with this function. A test keeps French's list of them complete. */
export function pseudoCatalogue(translate: (english: string) => string): string {
  const { items } = parsePo(readFileSync(new URL('../locales/fr.po', import.meta.url), 'utf8'));
  return stringifyPo({ items: items.map((item) => ({ ...item, msgstr: [translate(item.msgid)] })) });
}

function print(element: MessageFormatElement, change: (words: string) => string): string {
  if (element.type === TYPE.literal) return change(element.value);
  if (element.type === TYPE.pound) return '#';
  if (element.type !== TYPE.plural && element.type !== TYPE.select) return `{${element.value}}`;
  const cases = Object.entries(element.options).map(
    ([key, { value }]) => `${key} {${value.map((each) => print(each, change)).join('')}}`,
  );
  return `{${element.value}, ${element.type === TYPE.plural ? 'plural' : 'select'}, ${cases.join(' ')}}`;
}

/** A message in capitals, and about a fifth longer, as French is. */
export function shouted(english: string): string {
  const shout = (words: string): string =>
    words
      .toUpperCase()
      .replace(/[A-Z]{4}/g, '$&X')
      .replaceAll("'", '’');
  return parse(english, { ignoreTag: true })
    .map((element) => print(element, shout))
    .join('');
}
