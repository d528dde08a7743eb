import { expect, test } from 'vitest';
import { games, unwrap } from '../src/index.ts';
import { parseName, playerNames } from '../src/session/players.ts';
import { person } from './support/table.ts';

test.each([
  ...[
    '\u200b',
    '\u200f',
    '\u3164',
    '\u2800 \u2800',
    '\u200d\ufe0f',
    '\u00ad',
    '\u0301',
    '\u{e0041}',
    '\ufff9',
  ].map((name) => [name, '']),
  ['\u200f A\u200bnn\u2060 \u3164', 'Ann'],
  ...['👩‍👩‍👧', '❤️', 'علی\u200cرضا', 'Zoe\u0308', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'].map((name) => [name, name]),
])('the name %j is read as %j', (typed, name) => expect(unwrap(parseName(typed))).toBe(name));

test('names that read alike are told apart, and a stored name that shows nothing is no name', () => {
  const names = (...given) => playerNames(games.othello, given.map(person));
  expect(names('Zoë', 'zoe\u0308\u200d')).toEqual(['Zoë (Black)', 'zoe\u0308\u200d (White)']);
  expect(names('Ann', '\u200b')).toEqual(['Ann', 'White']);
});
