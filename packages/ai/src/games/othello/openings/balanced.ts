import { createRandom } from '@parlour/engine';
import { squareName, type Square } from '@parlour/engine/othello';
import type { Save } from '@parlour/engine/saves';
import { BALANCED_LINES } from './balanced-lines.ts';
import { squaresOf } from './names.ts';
import { START_SYMMETRIES, turnSquare } from './symmetry.ts';
import { UNEVEN_LINES } from './uneven-lines.ts';

/** Enough that some draw is even, for all but about one seed in 10^16. */
const DRAWS = 24;
let lines: readonly string[] | undefined;

function drawsOf(seed: number): { line: string; moves: Square[] }[] {
  const random = createRandom(seed);
  return Array.from({ length: DRAWS }, () => {
    const line = random.pick((lines ??= BALANCED_LINES.split(' ')));
    const symmetry = random.pick(START_SYMMETRIES);
    return { line, moves: squaresOf(line).map((square) => turnSquare(square, symmetry)) };
  });
}

/**
 * Eight moves from the standard start, with no pass among them, that leave the game within two discs of even.
 * A later release may give other moves for the same seed, so keep the moves and not the seed.
 */
export function balancedOpening(seed: number): Square[] {
  return drawsOf(seed).find(({ line }) => !UNEVEN_LINES.includes(line))?.moves ?? [];
}

/** How many of a saved game's moves were dealt as a balanced opening. Its seed tells, whichever release dealt it. */
export function dealtMoves({ seed, moves }: Pick<Save, 'seed' | 'moves'>): number {
  const isPlayed = (square: Square, index: number): boolean => squareName(square) === moves[index];
  return drawsOf(seed).find((draw) => draw.moves.every(isPlayed))?.moves.length ?? 0;
}
