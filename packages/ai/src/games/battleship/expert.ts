// `expert` lists every way to share the hits among the ships (evidence.ts), and weighs each under some habits of placing
// (beliefs.ts, styles.ts). The game lasts until the last ship is found, so it also values what a miss would rule out
// (cover.ts). This file blends those into one score for each square.
import type { Random } from '@parlour/engine';
import type { BattleshipOptions, BattleshipView, Square } from '@parlour/engine/battleship';
import { SQUARES, targetSea } from '@parlour/engine/battleship/internal';
import { formBeliefs, type Unfound } from './beliefs.ts';
import { blankGrid } from './grid.ts';
import { coverValues, LONGEST_COVERED } from './cover.ts';
import { gatherEvidence } from './evidence.ts';

/** The numbers behind `expert`'s choice of shot. `bench:battleship-tune` measures a change to each. */
export interface Tuning {
  /** Finding a ship is worth its length to the power of minus this, as the smallest are the last to be found. */
  readonly smallness: number;
  /** The worth of hunting against that of finishing a wounded ship. */
  readonly hunting: number;
  /** Hunting is worth more by the number of unfound ships to this power. */
  readonly plenty: number;
  /** The share of a hunt that goes by the cover and not by chance: for ships of length 2, and for longer ones. */
  readonly shortCover: number;
  readonly longCover: number;
  /** What is left of those shares for the last ship, when an early hit ends the game. */
  readonly lastCover: number;
  /** See {@link coverValues}. */
  readonly pressure: number;
}

export const TUNING: Tuning = {
  smallness: 3.1,
  hunting: 1.7,
  plenty: 0.5,
  shortCover: 0.57,
  longCover: 0.42,
  lastCover: 0.5,
  pressure: 13,
};

/** Squares within about this share of the best are picked between by chance. */
const WHIM = 0.01;

/** A sure hit must be fired some time, and may announce something now. */
const SURE = 0.999;

/** A salvo's later shots round a wound are often wasted. Where ships never touch, a sinking clears water for free. */
function eagernessToHunt({ salvo, noTouch }: BattleshipOptions): number {
  return (salvo ? 2.2 : 1) * (noTouch ? 0.25 : 1);
}

function coverShare(length: number, isLast: boolean, tuning: Tuning): number {
  if (length === 1 || length > LONGEST_COVERED) return 0;
  return (length === 2 ? tuning.shortCover : tuning.longCover) * (isLast ? tuning.lastCover : 1);
}

/** What a shot at each square does towards finding the ships that have not been hit. */
function huntValues(unfound: readonly Unfound[], isLast: boolean, random: Random, tuning: Tuning): number[] {
  const values = blankGrid();
  let ships = 0;
  let totalWorth = 0;
  for (const { length, count } of unfound) {
    ships += count;
    totalWorth += count * length ** -tuning.smallness;
  }
  for (const { length, count, chances, evenChances } of unfound) {
    const worth = (tuning.hunting * ships ** (1 + tuning.plenty) * length ** -tuning.smallness) / totalWorth;
    const share = coverShare(length, isLast, tuning);
    const cover = share > 0 ? coverValues(length, chances, tuning.pressure, random) : chances;
    for (const square of SQUARES) {
      const chance = chances[square] ?? 0;
      if (chance === 0) continue;
      // The cover knows nothing of styles, so it stands in for the even chance and the styles' tilt is kept.
      const gain = (count * length * (cover[square] ?? 0)) / (evenChances[square] ?? 1);
      values[square] = (values[square] ?? 0) + worth * chance * (1 - share + share * gain);
    }
  }
  return values;
}

/** The square that does most to end the game soon, given all that has been announced. */
export function expertShot(view: BattleshipView, random: Random, tuning: Tuning = TUNING): Square {
  const sea = targetSea(view);
  const { wounded, unfound } = formBeliefs(gatherEvidence(view.options, sea), view.aimed);
  const values = huntValues(unfound, sea.afloat.length === 1, random, tuning);
  for (const { square } of sea.shots) values[square] = -Infinity;
  for (const square of view.aimed) values[square] = -Infinity;

  const eagerness = eagernessToHunt(view.options);
  let best = 0;
  let bestValue = -1;
  for (const square of SQUARES) {
    const chance = wounded[square] ?? 0;
    let value = eagerness * (values[square] ?? 0) + (chance > SURE ? SQUARES.length : chance);
    if (value * (1 + WHIM) < bestValue) continue;
    value *= 1 + WHIM * random.fraction();
    if (value > bestValue) {
      best = square;
      bestValue = value;
    }
  }
  return best;
}
