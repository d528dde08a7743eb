// How people choose moves as they learn, each habit adding to the one before. None searches or uses the weights, and
// all count in whole numbers, so they choose alike on every device and in every release.
import type { Random } from '@parlour/engine';
import {
  countDiscs,
  discAt,
  legalMoves,
  playMove,
  type Position,
  type Square,
} from '@parlour/engine/othello';

/** How much someone likes a move, given the board before and after it. */
export type Habit = (before: Position, move: Square, after: Position) => number;

const CORNERS: readonly Square[] = [0, 7, 56, 63];

export function isCorner(square: Square): boolean {
  return CORNERS.includes(square);
}

/** 2 on the diagonal beside an empty corner, 1 on the edge beside one, and otherwise 0. */
export function dangerOf(position: Position, square: Square): number {
  const corner = (square % 8 < 4 ? 0 : 7) + (square < 32 ? 0 : 56);
  const across = Math.abs((square % 8) - (corner % 8));
  const down = Math.abs((square >> 3) - (corner >> 3));
  return across <= 1 && down <= 1 && !discAt(position, corner) ? across + down : 0;
}

const flipsMost: Habit = (before, _move, after) =>
  countDiscs(after)[before.turn] - countDiscs(before)[before.turn] - 1;
const takesCorners: Habit = (before, move, after) =>
  100 * Number(isCorner(move)) + flipsMost(before, move, after);
const guardsCorners: Habit = (before, move, after) =>
  takesCorners(before, move, after) - 20 * dangerOf(before, move);
const keepsMoves: Habit = (before, move, after) => {
  const replies = legalMoves(after);
  const corners =
    100 * Number(isCorner(move)) - 60 * replies.filter(isCorner).length - 20 * dangerOf(before, move);
  return corners + 2 * legalMoves(after, before.turn).length - 4 * replies.length;
};

/** Weakest first. */
export const HABITS = { flipsMost, takesCorners, guardsCorners, keepsMoves } as const;

/** The move that a habit likes best, misjudging each by less than `whim`. Chance breaks a tie. There must be a move. */
export function chooseBy(habit: Habit, position: Position, random: Random, whim = 1): Square {
  const moves = legalMoves(position);
  const appeals = moves.map(
    (move) => habit(position, move, playMove(position, move) ?? position) + random.below(whim),
  );
  const most = Math.max(...appeals);
  return random.pick(moves.filter((_, index) => appeals[index] === most));
}
