import type { Placement, Square } from '@parlour/engine/battleship';
import { columnOf, layShip, rowOf, SIZE, squareAt, SQUARES } from '@parlour/engine/battleship/internal';

/** How a ship lies to the border: clear of it, with one end on it, or wholly along it. */
export type Shore = 'clear' | 'end' | 'along';

/** All that a placement style cares about. */
export interface Lie {
  readonly shore: Shore;
  readonly direction: 'right' | 'down';
}

export const LIES: readonly Lie[] = (['clear', 'end', 'along'] as const).flatMap((shore) => [
  { shore, direction: 'right' },
  { shore, direction: 'down' },
]);

/** A place where a ship could lie, whichever way it faces. */
export interface Berth extends Placement {
  readonly squares: readonly Square[];
  /** The squares that touch it, corners included. */
  readonly halo: readonly Square[];
  /** An index into {@link LIES}. */
  readonly lie: number;
}

export function isOnBorder(square: Square): boolean {
  return columnOf(square) % (SIZE - 1) === 0 || rowOf(square) % (SIZE - 1) === 0;
}

export function shoreOf(squares: readonly Square[]): Shore {
  if (squares.every(isOnBorder)) return 'along';
  return squares.some(isOnBorder) ? 'end' : 'clear';
}

/** The squares that touch a straight run of squares, corners included. */
export function haloOf(squares: readonly Square[]): Square[] {
  const first = Math.min(...squares);
  const last = Math.max(...squares);
  const halo: Square[] = [];
  for (let row = rowOf(first) - 1; row <= rowOf(last) + 1; row++) {
    for (let column = columnOf(first) - 1; column <= columnOf(last) + 1; column++) {
      const square = squareAt(column, row);
      if (square !== undefined && !squares.includes(square)) halo.push(square);
    }
  }
  return halo;
}

function listBerths(length: number): Berth[] {
  const berths: Berth[] = [];
  for (const direction of length === 1 ? (['right'] as const) : (['right', 'down'] as const)) {
    for (const stern of SQUARES) {
      const { squares } = layShip({ name: '', length }, { stern, direction });
      if (squares.length < length) continue;
      const shore = shoreOf(squares);
      const lie = LIES.findIndex((each) => each.shore === shore && each.direction === direction);
      berths.push({ stern, direction, squares, halo: haloOf(squares), lie });
    }
  }
  return berths;
}

const LONGEST_SHIP = 5;

// Listed as the module loads, so that the first shot does not pay for it.
const BERTHS = Array.from({ length: LONGEST_SHIP }, (_, index) => listBerths(index + 1));

/** Every berth for a ship of this length on an empty sea. */
export function berthsOf(length: number): readonly Berth[] {
  const berths = BERTHS[length - 1];
  if (!berths) throw new RangeError(`No ship is ${length} squares long.`);
  return berths;
}
