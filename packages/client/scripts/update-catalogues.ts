// Brings each language's PO file into step with the source. New messages are left empty, and unused ones go.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createItem, parsePo, stringifyPo } from 'pofile-ts';
import { LANGUAGES } from '../src/language.ts';
import { keyOf } from '../src/translator.ts';
import { extractMessages, LOCALES } from './messages.ts';

const { messages } = extractMessages();

for (const language of Object.keys(LANGUAGES).filter((code) => code !== 'en')) {
  const path = join(LOCALES, `${language}.po`);
  const old = parsePo(existsSync(path) ? readFileSync(path, 'utf8') : '');
  const known = new Map(old.items.map((item) => [keyOf(item.msgid, item.msgctxt), item]));
  const items = Array.from(messages, ([key, { text, context, file }]) => ({
    ...(known.get(key) ?? createItem()),
    msgid: text,
    msgctxt: context ?? null,
    references: [file],
  }));
  const headers = { Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  writeFileSync(path, stringifyPo({ comments: old.comments, headers, items }, { foldLength: 0 }));
  const missing = items.filter(({ msgstr }) => !msgstr[0]).length;
  console.log(`${language}: ${items.length} messages, ${missing} not translated.`);
}
