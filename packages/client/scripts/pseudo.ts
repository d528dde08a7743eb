// A pseudo-language, with which the apps' tests find text that does not go through a catalogue.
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
