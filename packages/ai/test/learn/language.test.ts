import { setTranslator, unwrap } from '@parlour/engine';
import { START } from '@parlour/engine/othello';
import { memoryStore } from '@parlour/engine/saves';
import { afterEach, expect, test } from 'vitest';
import { queryOf } from '../../src/games/othello/explorer/query.ts';
import { openRepertoire, repertoireChoices } from '../../src/games/othello/learn/repertoire.ts';
import { openingOf, shownOpening, squaresOf } from '../../src/games/othello/openings/names.ts';
import { assemble } from '../../src/games/othello/review/assemble.ts';
import { ReviewCache } from '../../src/games/othello/review/index.ts';

const TIGER = squaresOf('f5d6c3d3c4');
const JAPANESE = {
  Tiger: '虎',
  '{name} Opening': '{name}定石',
  "{side}'s {square} was {grade, select, forced {the only move} other {best}}.": '最善手です。',
};

function speakJapanese() {
  setTranslator({
    locale: 'ja',
    translate: (message, values) => JAPANESE[message]?.replace('{name}', values?.name),
  });
}

afterEach(() => setTranslator(undefined));

test('an opening is shown in the language, but its documented name and its stored id stay English', () => {
  speakJapanese();
  expect(shownOpening(START, TIGER)).toBe('虎');
  expect(openingOf(START, TIGER)).toBe('Tiger');
  expect(repertoireChoices([]).openings).toContainEqual({ id: 'tiger', title: '虎' });
  for (const name of ['tiger', '虎']) expect(unwrap(openRepertoire('black', name, [])).id).toBe('tiger');
});

test.each(['tiger', '虎', '虎定石'])('a search finds the opening %s', (name) => {
  speakJapanese();
  expect(queryOf(`opening:${name} 1999`)).toEqual({ words: ' 1999', moves: TIGER });
});

test('a review that was cached in one language reads in the present one', async () => {
  const [move] = TIGER;
  const game = { start: START, moves: [move] };
  const judgement = { move, best: move, score: 0, bestScore: 0, loss: 0, exact: false };
  const cache = new ReviewCache(memoryStore());
  await cache.keep(game, assemble([{ position: START, judgement }], { value: 0, exact: false }));
  speakJapanese();
  expect((await cache.find(game)).moves[0].text).toBe('最善手です。');
});
