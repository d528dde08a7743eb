import type { Square } from '@parlour/engine/battleship';
import { SQUARES } from '@parlour/engine/battleship/internal';

// Built from a fraction so that JavaScript engines hold every grid as floats, and its loops see one kind of array.
const BLANK = SQUARES.map(() => 0.5).fill(0);

/** A zero for each square. */
export function blankGrid(): number[] {
  return BLANK.slice();
}

export function addTo(grid: number[], squares: readonly Square[], amount: number): void {
  for (let index = 0; index < squares.length; index++) {
    const square = squares[index] ?? 0;
    grid[square] = (grid[square] ?? 0) + amount;
  }
}
