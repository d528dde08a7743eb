import { makePuzzle } from '@parlour/ai/othello';
import { MAX_PUZZLE_EMPTIES, MIN_PUZZLE_EMPTIES, puzzleCode } from '@parlour/ai/othello/learn/internal';
import { deriveSeed, freshSeed } from '@parlour/engine/internal';
import { countEmpties, formatPosition, squareName } from '@parlour/engine/othello';
import { chooseSeed, SEED_FLAG } from '../../../args/choices.ts';
import { JSON_FLAG, type Command } from '../../../args/command.ts';
import { breathe, print, printJson } from '../../../io/output.ts';

const MAX_COUNT = 100_000;

export const command: Command = {
  flags: [
    {
      name: 'count',
      value: 'N',
      help: `How many to make, up to ${MAX_COUNT.toLocaleString('en')}; one unless told.`,
    },
    {
      name: 'empties',
      value: 'N',
      help: `The empty squares in each, from ${MIN_PUZZLE_EMPTIES} to ${MAX_PUZZLE_EMPTIES}. They vary unless told.`,
    },
    SEED_FLAG,
    JSON_FLAG,
  ],
  notes: [
    'Black is to move in each, and all differ. A line gives the position, the only winning move, its exact score, a difficulty from 1 to 10, and a code that "parlour othello learn" opens.',
  ],
  examples: ['parlour othello puzzles --count 20 --empties 8 --seed 1 --json'],
  async run(call) {
    const count = call.integer('count', 1, MAX_COUNT) ?? 1;
    const empties = call.integer('empties', MIN_PUZZLE_EMPTIES, MAX_PUZZLE_EMPTIES);
    const seed = chooseSeed(call) ?? freshSeed();
    const made = new Set<string>();
    for (let index = 0; made.size < count; index++) {
      const puzzle = await makePuzzle({ seed: deriveSeed(seed, index), empties });
      const code = puzzleCode(puzzle.position);
      if (made.has(code)) continue;
      made.add(code);
      const { score, grade } = puzzle;
      const [position, move] = [formatPosition(puzzle.position), squareName(puzzle.move)];
      if (call.has('json'))
        printJson({ position, move, score, empties: countEmpties(puzzle.position), grade, code });
      else print(`${position}; ${move} wins by ${score}; difficulty ${grade}; code ${code}`);
      await breathe();
    }
  },
};
