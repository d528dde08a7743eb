import { createRandom } from '@parlour/engine';
import { squareName, type Square } from '@parlour/engine/othello';
import type { Save } from '@parlour/engine/saves';
import { BALANCED_LINES } from './balanced-lines.ts';
import { squaresOf } from './names.ts';
import { START_SYMMETRIES, turnSquare } from './symmetry.ts';

/**
 * Eight moves from the standard start, with no pass among them, that leave the game within two discs of even.
 * A later release may give other moves for the same seed, so keep the moves and not the seed.
 */
export function balancedOpening(seed: number): Square[] {
  const random = createRandom(seed);
  const line = random.pick(BALANCED_LINES.split(' '));
  const symmetry = random.pick(START_SYMMETRIES);
  return squaresOf(line).map((square) => turnSquare(square, symmetry));
}

/** How many of a saved game's moves were dealt as a balanced opening. Its seed tells. */
export function dealtMoves({ seed, moves }: Pick<Save, 'seed' | 'moves'>): number {
  const opening = balancedOpening(seed);
  return opening.every((square, index) => squareName(square) === moves[index]) ? opening.length : 0;
}
