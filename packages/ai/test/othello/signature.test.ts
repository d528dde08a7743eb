import { START } from '@parlour/engine/othello';
import { expect, it } from 'vitest';
import { analyse, solve } from '../../src/games/othello/index.ts';
import { randomPosition } from './positions.ts';

// A change that only makes the kernel faster leaves these counts alone. One that alters the search or the weights
// moves them: run the benchmarks, and update the counts if they are no worse.
it('visits the same number of nodes as the benchmarked search', async () => {
  expect({
    opening: (await analyse(START, { depth: 10 })).nodes,
    midgame: (await analyse(randomPosition(1, 36), { depth: 10 })).nodes,
    endgame: (await solve(randomPosition(2, 16))).nodes,
    selectiveEndgame: (await solve(randomPosition(1, 21))).nodes,
  }).toMatchInlineSnapshot(`
    {
      "endgame": 1179681,
      "midgame": 196329,
      "opening": 5400,
      "selectiveEndgame": 19761547,
    }
  `);
});
