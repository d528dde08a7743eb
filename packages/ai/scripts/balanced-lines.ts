// Remakes the lines behind `balancedOpening`. Run it after the weights change.
import { fileURLToPath } from 'node:url';
import { createRandom, type Random } from '@parlour/engine';
import { legalMoves, playMove, squareName, START, type Position, type Square } from '@parlour/engine/othello';
import { writeFileSync } from 'atomically';
import { analyse, compareMove } from '../src/games/othello/index.ts';
import { positionKey } from '../src/games/othello/openings/symmetry.ts';

const WANTED = 3000;
const LENGTH = 8;
const F5 = 37;
/** Cheap searches turn most lines away. The last leaves a margin, since a deeper one will differ a little. */
const SIEVES = [
  { depth: 4, within: 3 },
  { depth: 8, within: 1.75 },
  { depth: 14, within: 1.25 },
];

/** Every line starts with f5, since the other first moves are its reflections. */
function randomLine(random: Random): { moves: Square[]; end: Position } | undefined {
  const moves: Square[] = [];
  let end = START;
  while (moves.length < LENGTH) {
    const move = moves.length === 0 ? F5 : random.pick(legalMoves(end));
    moves.push(move);
    end = playMove(end, move) ?? end;
    if (legalMoves(end).length === 0) return undefined;
  }
  return { moves, end };
}

async function isEven(position: Position): Promise<boolean> {
  let likely = (await analyse(position, { depth: 2 })).moves[0]?.move ?? 'pass';
  for (const { depth, within } of SIEVES) {
    const { best } = await compareMove(position, likely, { depth });
    if (Math.abs(best.score) > within) return false;
    likely = best.move;
  }
  return true;
}

const random = createRandom(1);
const seen = new Set<string>();
const lines: string[] = [];
while (lines.length < WANTED) {
  const line = randomLine(random);
  if (!line || seen.has(positionKey(line.end))) continue;
  seen.add(positionKey(line.end));
  if (!(await isEven(line.end))) continue;
  lines.push(line.moves.map(squareName).join(''));
  if (lines.length % 250 === 0) console.log(`${lines.length} even positions among ${seen.size}`);
}

writeFileSync(
  fileURLToPath(new URL('../src/games/othello/openings/balanced-lines.ts', import.meta.url)),
  `// Written by scripts/balanced-lines.ts.\nexport const BALANCED_LINES: string =\n  '${lines.sort().join(' ')}';\n`,
);
