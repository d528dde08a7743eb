import { expect, test } from 'vitest';
import { ok } from '../../src/index.ts';
import { saveOfRecord } from '../../src/games/othello/records/index.ts';
import { formatBundle } from '../../src/saves/bundle.ts';
import { Collection, memoryStore } from '../../src/saves/index.ts';
import { lossByReplacing } from '../../src/saves/replace.ts';
import { recordOf } from '../records/support.ts';

const merge = (a, b) => ({ id: a.id, words: [...new Set([...a.words, ...b.words])].sort() });
const notes = new Collection({ name: 'notes', maxLength: 100, parse: ok, merge }, memoryStore());
const game = saveOfRecord(recordOf('f5d6'));
const after = (...moves) => ({ ...game, moves });
const file = (saves, words, name = 'notes') =>
  formatBundle(saves, { [name]: words ? [{ id: 'a', words }] : [] }).text;

test.each([
  ['nothing', '', undefined],
  ['the same game, less far on', file([after('f5')]), undefined],
  ['an item that has grown since', file([], ['x']), undefined],
  ['the same game, further on', file([after('f5', 'd6', 'c3')]), 'items'],
  ['another line of the game', file([after('f5', 'f6')]), 'items'],
  ['a damaged game', file([{ id: 1 }]), 'items'],
  ['more in an item', file([], ['x', 'z']), 'items'],
  ['a list that is not known here', file([], ['x'], 'others'), 'items'],
  ['an export that is cut short', file([game]).slice(0, -9), 'other-file'],
])('replacing a file that holds %s', (_, old, loss) => {
  expect(lossByReplacing(old, file([game], ['x', 'y']), [notes])).toBe(loss);
});
