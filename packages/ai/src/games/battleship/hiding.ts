import type { Random } from '@parlour/engine';
import type { BattleshipOptions, Ship, ShipKind } from '@parlour/engine/battleship';
import { layShip } from '@parlour/engine/battleship/internal';
import { berthsOf, haloOf, LIES, type Berth, type Shore } from './berths.ts';

/**
 * The odds of a berth, by the ship's length. Shooters start in the middle and find small ships last, so those
 * lean to the border. The others show no habit that would give them away, and keep any one square from overuse.
 */
const SHORE_ODDS: Readonly<Record<number, Readonly<Record<Shore, number>>>> = {
  2: { clear: 1, end: 3, along: 13 },
  3: { clear: 1, end: 2, along: 5 },
};

/** Shots round one ship tend to find its neighbour. */
const TOUCHING_ODDS = 0.1;

/** A good place for one more ship, drawn by chance. There is none if the others leave it no room. */
export function hideShip(
  options: BattleshipOptions,
  others: readonly Ship[],
  kind: ShipKind,
  random: Random,
): Ship | undefined {
  const taken = new Set(others.flatMap(({ squares }) => squares));
  const beside = new Set(others.flatMap(({ squares }) => haloOf(squares)));
  let total = 0;
  let chosen: Berth | undefined;
  for (const berth of berthsOf(kind.length)) {
    const touches = berth.squares.some((square) => beside.has(square));
    if ((touches && options.noTouch) || berth.squares.some((square) => taken.has(square))) continue;
    const shoreOdds = SHORE_ODDS[kind.length]?.[LIES[berth.lie]?.shore ?? 'clear'] ?? 1;
    const odds = shoreOdds * (touches ? TOUCHING_ODDS : 1);
    total += odds;
    if (random.fraction() * total < odds) chosen = berth;
  }
  if (!chosen) return undefined;
  if (random.below(2) === 0) return layShip(kind, chosen);
  return layShip(kind, {
    stern: Math.max(...chosen.squares),
    direction: chosen.direction === 'right' ? 'left' : 'up',
  });
}
