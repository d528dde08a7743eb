import { columnOf, rowOf, squareAt, type Square } from './square.ts';

/** The way that a ship's bow points. */
export type Direction = 'left' | 'right' | 'up' | 'down';

/** What a sinking announces. */
export interface ShipKind {
  readonly name: string;
  readonly length: number;
}

/** Where a ship lies: the square of its stern and the direction of its bow. */
export interface Placement {
  readonly stern: Square;
  readonly direction: Direction;
}

/** A ship on a sea. */
export interface Ship extends ShipKind, Placement {
  /** From the stern to the bow. */
  readonly squares: readonly Square[];
}

/** The directions in the order in which typed placements number them, from 1. */
export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

const STEPS: Readonly<Record<Direction, readonly [across: number, down: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The square some steps away in a direction, if it is on the sea. */
export function squareTowards(square: Square, direction: Direction, steps = 1): Square | undefined {
  const [across, down] = STEPS[direction];
  return squareAt(columnOf(square) + across * steps, rowOf(square) + down * steps);
}

/** Lays a ship down with no check of the rules. Any part that is off the sea is missing from its `squares`. */
export function layShip({ name, length }: ShipKind, { stern, direction }: Placement): Ship {
  const squares: Square[] = [];
  for (let step = 0; step < length; step++) {
    const square = squareTowards(stern, direction, step);
    if (square !== undefined) squares.push(square);
  }
  return { name, length, stern, direction, squares };
}

/** How far the top left of one ship lies to the right of another's bottom right, or below it. */
function leadOf({ stern, squares }: Ship, behind: Ship): number {
  const first = Math.min(stern, squares.at(-1) ?? stern);
  const last = Math.max(behind.stern, behind.squares.at(-1) ?? 0);
  return Math.max(columnOf(first) - columnOf(last), rowOf(first) - rowOf(last));
}

/** How many king's moves separate two ships: 0 if they overlap, and 1 if they touch. */
export function gapBetween(one: Ship, other: Ship): number {
  return Math.max(0, leadOf(one, other), leadOf(other, one));
}
