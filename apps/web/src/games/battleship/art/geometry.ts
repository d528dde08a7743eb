import type { Direction, Placement, Square } from '@parlour/engine/battleship';
import { columnOf, rowOf } from '@parlour/engine/battleship/internal';

/** The width of a square, in the units of every drawing of a sea. */
export const UNIT = 40;

const ANGLES: Readonly<Record<Direction, number>> = { right: 0, down: 90, left: 180, up: 270 };

/** The transform that puts the origin at the middle of a square. */
export function centreOf(square: Square): string {
  return `translate(${(columnOf(square) + 0.5) * UNIT} ${(rowOf(square) + 0.5) * UNIT})`;
}

/** The transform that lays a ship's drawing on a sea. */
export function berthOf({ stern, direction }: Placement): string {
  return `${centreOf(stern)} rotate(${ANGLES[direction]})`;
}
