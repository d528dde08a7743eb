import { afterEach, expect, test } from 'vitest';
import { oneOf, refuse, setTranslator, t } from '../src/index.ts';

afterEach(() => setTranslator(undefined));

const DISCS = '{name} has {count, plural, =0 {no disc} one {# disc} other {# discs, says {name}}}.';

test.each([
  [DISCS, { name: 'Ann', count: 0 }, 'Ann has no disc.'],
  [DISCS, { name: 'Ann', count: 1 }, 'Ann has 1 disc.'],
  [DISCS, { name: 'Ann', count: 2 }, 'Ann has 2 discs, says Ann.'],
  [DISCS, { name: '{count} #', count: 2 }, '{count} # has 2 discs, says {count} #.'],
  ['{side, select, black {Black} other {White}} wins', { side: 'black' }, 'Black wins'],
  ['{side, select, black {Black} other {White}} wins', { side: 'white' }, 'White wins'],
  ['A game file may say {anything}.', undefined, 'A game file may say {anything}.'],
])('%s is filled from %j', (message, values, expected) => {
  expect(t(message, values)).toBe(expected);
});

test('a refusal has the same code and values in any language', () => {
  const refused = () => refuse('taken', '{square} is taken.', { square: 'f5' }).error;
  expect(refused()).toEqual({ code: 'taken', message: 'f5 is taken.', values: { square: 'f5' } });
  setTranslator({ locale: 'fr', translate: (_, values) => values && `${values.square} est prise.` });
  expect(refused()).toEqual({ code: 'taken', message: 'f5 est prise.', values: { square: 'f5' } });
  expect([t('Not in the catalogue'), oneOf(['a', 'b', 'c'])]).toEqual(['Not in the catalogue', 'a, b ou c']);
});
