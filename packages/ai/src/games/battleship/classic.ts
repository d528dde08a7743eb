import type { Random } from '@parlour/engine';
import type { BattleshipView, Square } from '@parlour/engine/battleship';
import { DIRECTIONS, squareTowards, targetSea, untriedSquares } from '@parlour/engine/battleship/internal';

/** An untried neighbour of the last hit, or any untried square when there is none. */
export function classicShot(view: BattleshipView, random: Random): Square {
  const untried = untriedSquares(view);
  const lastHit = targetSea(view).shots.findLast((shot) => shot.hit);
  const around = lastHit ? DIRECTIONS.map((direction) => squareTowards(lastHit.square, direction)) : [];
  const neighbours = untried.filter((square) => around.includes(square));
  return random.pick(neighbours.length > 0 ? neighbours : untried);
}
