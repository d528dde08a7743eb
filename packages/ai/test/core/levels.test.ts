import { expect, test } from 'vitest';
import { brainOf } from '../../src/core/bots.ts';
import { withBrains } from '../../src/games/brains.ts';
import { levelsOf, stepsOf } from '../../src/index.ts';

test.each(Object.keys(withBrains))('every level of %s has a bot, and every bot a level', async (id) => {
  expect(Object.keys((await brainOf(withBrains[id])).bots).sort()).toEqual(
    [...levelsOf(id), ...stepsOf(id)].map((level) => level.id).sort(),
  );
});
