import { expect, onTestFinished, test } from 'vitest';
import { setTranslator } from '../../src/index.ts';
import * as S from '../support/saves.ts';
import * as T from '../support/table.ts';

/** This device wins twice, and the sides are swapped for the second game. */
function series(own, friend) {
  const won = (seats, held, verdicts) => ({
    ...S.createSave(T.othelloAfter('f5'), seats.map(T.person)),
    held: [held],
    outcome: { verdicts },
  });
  return [won([own, friend], 0, ['win', 'loss']), won([friend, own], 1, ['loss', 'win'])];
}

test.each([
  ['', '', 'Friend: 0 wins; You: 2 wins'],
  ['Ann', '', 'Ann: 2 wins; Friend: 0 wins'],
  ['Ann', 'Ann', 'Ann: 0 wins; Ann (you): 2 wins'],
  ['Ann', 'ann', 'ann: 0 wins; Ann (you): 2 wins'],
  ['Ann', 'Bob', 'Ann: 2 wins; Bob: 0 wins'],
])('a series that %j wins 2-0 against %j is one row', (own, friend, row) => {
  expect(S.rivalries(series(own, friend)).map(S.describeRivalry)).toEqual([row]);
});

test('a friend with no name is not counted with one whose name is the word for a friend', () => {
  setTranslator({ locale: 'fr', translate: (message) => ({ Friend: 'Ami' })[message] });
  onTestFinished(() => setTranslator(undefined));
  expect(S.rivalries([...series('Ann', ''), ...series('Ann', 'Ami')])).toHaveLength(2);
});
