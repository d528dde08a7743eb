import { createRandom, t } from '@parlour/engine';
import { squareName, type FleetDraft, type Ship } from '@parlour/engine/battleship';
import { haloOf, shoreOf } from './berths.ts';
import { hideShip } from './hiding.ts';

/** A good place for the ship in hand. */
export interface PlacingHint {
  readonly ship: Ship;
  /** It names the place, so it is as secret as the fleet. */
  readonly text: string;
}

function describePlace(ship: Ship, others: readonly Ship[]): string {
  const square = squareName(ship.stern);
  const place =
    ship.length > 1
      ? t('{square} {direction, select, left {left} right {right} up {up} other {down}}', {
          square,
          direction: ship.direction,
        })
      : square;
  const values = { ship: t(ship.name), place };
  if (shoreOf(ship.squares) !== 'clear')
    return t('Try the {ship} at {place}: a good shooter starts in the middle.', values);
  const halo = haloOf(ship.squares);
  const alone =
    others.length > 0 && !others.some(({ squares }) => squares.some((square) => halo.includes(square)));
  return alone
    ? t('Try the {ship} at {place}: shots round your other ships will not find it.', values)
    : t('Try the {ship} at {place}: a fleet with no pattern is hard to guess.', values);
}

/** Suggests where `expert` might hide the ship in hand. There is no hint with none in hand, or no room for it. */
export function placingHint({ options, ships, heldKind }: FleetDraft, seed: number): PlacingHint | undefined {
  const ship = heldKind && hideShip(options, ships, heldKind, createRandom(seed));
  return ship && { ship, text: describePlace(ship, ships) };
}
