// Lists the lines that `balancedOpening` must pass over. Run it after the weights change.
import { fileURLToPath } from 'node:url';
import { playMove, START } from '@parlour/engine/othello';
import { writeFileSync } from 'atomically';
import { analyse, compareMove } from '../src/games/othello/index.ts';
import { BALANCED_LINES } from '../src/games/othello/openings/balanced-lines.ts';
import { squaresOf } from '../src/games/othello/openings/names.ts';

const DEPTH = 16;
/** This leaves a margin below the promised two discs, since a deeper search will differ a little. */
const MOST_DISCS = 1.5;

async function isEven(line: string): Promise<boolean> {
  const end = squaresOf(line).reduce((position, move) => playMove(position, move) ?? position, START);
  const likely = (await analyse(end, { depth: 6 })).moves[0]?.move ?? 'pass';
  const { best } = await compareMove(end, likely, { depth: DEPTH });
  return Math.abs(best.score) <= MOST_DISCS;
}

const lines = BALANCED_LINES.split(' ');
const uneven: string[] = [];
for (const line of lines) if (!(await isEven(line))) uneven.push(line);
console.log(`${uneven.length} of ${lines.length} lines are uneven`);

writeFileSync(
  fileURLToPath(new URL('../src/games/othello/openings/uneven-lines.ts', import.meta.url)),
  `// Written by scripts/uneven-lines.ts.\nexport const UNEVEN_LINES: string =\n  '${uneven.join(' ')}';\n`,
);
