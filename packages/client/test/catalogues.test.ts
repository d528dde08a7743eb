import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { t } from '@parlour/engine';
import { IntlMessageFormat } from 'intl-messageformat';
import { parsePo } from 'pofile-ts';
import { describe, expect, test } from 'vitest';
import { extractMessages, LOCALES } from '../scripts/messages.ts';
import { languageFor, LANGUAGES, settingFields } from '../src/index.ts';
import { createTranslator, keyOf } from '../src/translator.ts';

const { messages, joined } = extractMessages();

function placeholdersIn(elements) {
  return elements
    .filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound)
    .flatMap((each) => [
      each,
      ...Object.values(each.options ?? {}).flatMap(({ value }) => placeholdersIn(value)),
    ]);
}
const placeholdersOf = (text) => placeholdersIn(parse(text, { ignoreTag: true }));
/** `{Name}` and `{name}` are one value, at the start of a sentence and within it. */
const valuesOf = (text) =>
  [...new Set(placeholdersOf(text).map(({ value }) => value.toLowerCase()))].sort().join();

test('no message is put together from pieces', () => {
  expect(joined).toEqual([]);
});

test('the engine words every English message as the library does', () => {
  const differing = [...messages.values()].filter(({ text }) =>
    [0, 1, 2].some((count) => {
      const values = Object.fromEntries(
        placeholdersOf(text)
          .sort((a, b) => a.type - b.type)
          .map(({ value, type, options }) => [
            value,
            type === TYPE.select ? (Object.keys(options)[count] ?? 'x') : count,
          ]),
      );
      return (
        t(text, values) !==
        String(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).format(values))
      );
    }),
  );
  expect(differing).toEqual([]);
});

describe.each(Object.keys(LANGUAGES).filter((code) => code !== 'en'))('the catalogue for %s', (code) => {
  const { items } = parsePo(readFileSync(join(LOCALES, `${code}.po`), 'utf8'));
  const texts = new Map(items.map(({ msgid, msgctxt, msgstr }) => [keyOf(msgid, msgctxt), msgstr[0]]));

  test('lacks no message', () => {
    expect([...messages.keys()].filter((key) => !texts.get(key))).toEqual([]);
  });

  test('holds no unused message', () => {
    expect([...texts.keys()].filter((key) => !messages.has(key))).toEqual([]);
  });

  test('gives each message the values of its English', () => {
    const differing = items.filter(({ msgid, msgstr: [text] }) => text && valuesOf(msgid) !== valuesOf(text));
    expect(differing.map(({ msgid }) => msgid)).toEqual([]);
  });
});

test('every language can be chosen, and is found from a locale', () => {
  const { choices } = settingFields('web').find(({ name }) => name === 'language');
  expect(choices).toEqual(['auto', ...Object.keys(LANGUAGES)]);
  const locales = [['de', 'fr-CA', 'en'], ['ja_JP.UTF-8'], ['C'], ['constructor'], []];
  expect(locales.map(languageFor)).toEqual(['fr', 'ja', 'en', 'en', 'en']);
});

test("a game's own translations are used, a broken one is passed over, and a value stays text", () => {
  const own = { '{name} leads.': '{name} mène.', 'A trick.': 'Un {pli' };
  const { translate } = createTranslator({ locale: 'fr', po: '', own });
  expect(translate('{name} leads.', { name: '\\x1b<b>{x}' })).toBe('\\x1b<b>{x} mène.');
  expect(translate('A trick.')).toBeUndefined();
});
