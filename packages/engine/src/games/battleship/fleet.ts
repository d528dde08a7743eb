import { msg, t } from '../../core/message.ts';
import type { Random } from '../../core/random.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import type { BattleshipOptions } from './options.ts';
import { DIRECTIONS, gapBetween, layShip, type Placement, type Ship, type ShipKind } from './ship.ts';
import { isSquare, SQUARES } from './square.ts';

/** The codes with which a placement is refused. */
export type PlacementRefusal = 'off-board' | 'overlap' | 'touching';

function kinds(name: string, length: number, count = 1): ShipKind[] {
  return Array.from({ length: count }, () => ({ name, length }));
}

const FLEETS: Readonly<Record<BattleshipOptions['fleet'], readonly ShipKind[]>> = {
  classic: [
    kinds(msg('carrier'), 5),
    kinds(msg('battleship'), 4),
    kinds(msg('cruiser'), 3),
    kinds(msg('submarine'), 3),
    kinds(msg('destroyer'), 2),
  ].flat(),
  russian: [
    kinds(msg('battleship'), 4),
    kinds(msg('cruiser'), 3, 2),
    kinds(msg('destroyer'), 2, 3),
    kinds(msg('submarine'), 1, 4),
  ].flat(),
};

/** The ships that each player has, largest first. */
export function fleetOf(options: BattleshipOptions): readonly ShipKind[] {
  return FLEETS[options.fleet];
}

/** Lays a ship beside others if the rules allow it. No refusal names a square, as the other player may see it. */
export function placeShip(
  options: BattleshipOptions,
  others: readonly Ship[],
  kind: ShipKind,
  placement: Placement,
): Result<Ship, PlacementRefusal> {
  const ship =
    isSquare(placement.stern) && DIRECTIONS.includes(placement.direction) && layShip(kind, placement);
  if (!ship || ship.squares.length < kind.length) {
    return refuse('off-board', 'The {ship} would run off the board.', { ship: t(kind.name) });
  }
  const crossed = others.find((other) => gapBetween(ship, other) === 0);
  if (crossed)
    return refuse('overlap', 'The {ship} would overlap the {other}.', {
      ship: t(kind.name),
      other: t(crossed.name),
    });
  const touched = options.noTouch && others.find((other) => gapBetween(ship, other) === 1);
  if (touched)
    return refuse('touching', 'The {ship} would touch the {other}.', {
      ship: t(kind.name),
      other: t(touched.name),
    });
  return ok(ship);
}

const shipsOnOpenSea = new Map<ShipKind, readonly Ship[]>();

/** Every way to lay a ship on an empty sea. */
function allShips(kind: ShipKind): readonly Ship[] {
  const ships =
    shipsOnOpenSea.get(kind) ??
    SQUARES.flatMap((stern) => DIRECTIONS.map((direction) => layShip(kind, { stern, direction }))).filter(
      (ship) => ship.squares.length === kind.length,
    );
  shipsOnOpenSea.set(kind, ships);
  return ships;
}

function fitsBeside(options: BattleshipOptions, others: readonly Ship[], ship: Ship): boolean {
  return others.every((other) => gapBetween(ship, other) > (options.noTouch ? 1 : 0));
}

/** Every legal way to lay a ship of the fleet beside others. */
export function possibleShips(options: BattleshipOptions, others: readonly Ship[], kind: ShipKind): Ship[] {
  return allShips(kind).filter((ship) => fitsBeside(options, others, ship));
}

/** A whole fleet, drawn uniformly from all the layouts that begin with the ships already placed. */
export function randomFleet(
  options: BattleshipOptions,
  random: Random,
  placed: readonly Ship[] = [],
): Ship[] {
  const choices = fleetOf(options)
    .slice(placed.length)
    .map((kind) => (placed.length === 0 ? allShips(kind) : possibleShips(options, placed, kind)));
  // Any clash starts the draw again. Retrying just that ship would favour some layouts over others.
  for (;;) {
    const drawn: Ship[] = [];
    for (const ships of choices) {
      const ship = random.pick(ships);
      if (!fitsBeside(options, drawn, ship)) break;
      drawn.push(ship);
    }
    if (drawn.length === choices.length) return [...placed, ...drawn];
  }
}

const FILLING_TRIES = 200;

/** Fills a fleet's empty slots at random. It gives up if the ships that are down leave no room. */
export function completeFleet(
  options: BattleshipOptions,
  random: Random,
  slots: readonly (Ship | undefined)[],
): Ship[] | undefined {
  const fleet = fleetOf(options);
  for (let tries = 0; tries < FILLING_TRIES; tries++) {
    const filled = [...slots];
    const down = (): Ship[] => filled.filter((ship) => ship !== undefined);
    for (const [slot, kind] of fleet.entries()) {
      const choices = filled[slot] ? [] : possibleShips(options, down(), kind);
      if (choices.length > 0) filled[slot] = random.pick(choices);
    }
    if (down().length === fleet.length) return down();
  }
  return undefined;
}
