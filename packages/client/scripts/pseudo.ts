// A pseudo-language, with which the apps' tests find text that does not go through a catalogue.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { createItem, stringifyPo } from 'pofile-ts';
import { extractMessages } from './messages.ts';

/** A PO file that translates every message with this function. */
export function pseudoCatalogue(translate: (english: string) => string): string {
  const items = Array.from(extractMessages().messages.values(), ({ text, context }) => ({
    ...createItem(),
    msgid: text,
    msgctxt: context ?? null,
    msgstr: [translate(text)],
  }));
  return stringifyPo({ items });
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
