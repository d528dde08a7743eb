import { ok, refuse, type Result } from '../../core/result.ts';
import { placeShip } from './fleet.ts';
import { createSea, fireAt, nextShip, salvoSize, targetSea, waitingSeat } from './sea.ts';
import type { Placement } from './ship.ts';
import { isSquare, squareName, type Square } from './square.ts';
import type { Battleship, BattleshipView, Sea } from './types.ts';

type Played = Result<BattleshipView, Battleship['refusal']>;

function withSea(state: BattleshipView, seat: 0 | 1, sea: Sea): BattleshipView {
  return { ...state, seas: seat === 0 ? [sea, state.seas[1]] : [state.seas[0], sea] };
}

export function place(state: BattleshipView, placement: Placement): Played {
  const { options, turn } = state;
  const kind = nextShip(state);
  if (!kind) return refuse('wrong-stage', 'Every ship is placed: name a square to fire at.');
  const { ships = [] } = state.seas[turn];
  const ship = placeShip(options, ships, kind, placement);
  if (!ship.ok) return ship;

  const placed = withSea(state, turn, createSea(options, [...ships, ship.value]));
  if (nextShip(placed)) return ok(placed);
  return ok({ ...placed, turn: waitingSeat(state), stage: turn === 0 ? 'placing' : 'firing' });
}

/** Adds a square to those aimed at. It needs no secret. */
export function aim(state: BattleshipView, square: Square): Played {
  if (state.stage === 'placing')
    return refuse('wrong-stage', 'Both fleets must be placed before anyone fires.');
  if (!isSquare(square)) return refuse('off-board', 'That square is not on the board.');
  const target = targetSea(state);
  if (state.aimed.includes(square))
    return refuse('already-fired', 'This salvo already aims at {square}.', { square: squareName(square) });
  if (target.shots.some((shot) => shot.square === square)) {
    return refuse('already-fired', 'You have already fired at {square}.', { square: squareName(square) });
  }

  return ok({ ...state, aimed: [...state.aimed, square] });
}

export function fire(state: BattleshipView, square: Square): Played {
  const aiming = aim(state, square);
  if (!aiming.ok || aiming.value.aimed.length < salvoSize(state)) return aiming;

  const struck = aiming.value.aimed.reduce(fireAt, targetSea(state));
  const landed = { ...withSea(state, waitingSeat(state), struck), aimed: [] };
  if (struck.afloat.length === 0) return ok({ ...landed, stage: 'over' });
  const again = state.options.shootAgain && struck.shots.at(-1)?.hit;
  return ok(again ? landed : { ...landed, turn: waitingSeat(state) });
}
