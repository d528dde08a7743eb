import { createRandom, type Random } from '@parlour/engine';
import type { BattleshipOptions, Sea, Square } from '@parlour/engine/battleship';
import type { Berth } from './berths.ts';
import { addTo, blankGrid } from './grid.ts';
import { gatherEvidence, type Explanation } from './evidence.ts';

/** How many berths one map may try. It bounds the work, and gives about half a percentage point of error. */
const BUDGET = 600_000;

/** A set of squares as bits, in four words, since nearly all the work is asking whether two sets meet. */
type Bits = readonly [number, number, number, number];

function bitsOf(squares: readonly Square[]): Bits {
  const word = (index: number): number =>
    squares.reduce((bits, square) => (square % 4 === index ? bits | (1 << (square >> 2)) : bits), 0);
  return [word(0), word(1), word(2), word(3)];
}

/** A berth in a census: where it lies, where it keeps other ships from, and how many layouts it has been part of. */
interface Tally {
  readonly covers: Bits;
  readonly bars: Bits;
  layouts: number;
}

/** The berths that each ship may take. */
type Choices = readonly (readonly Tally[])[];

/** Adds up layouts in which the ships keep clear of each other. `a` to `d` are the bits that earlier ships bar. */
class Census {
  /** How many berths a sample tries for each ship: more where most would clash. */
  readonly tries: number;
  readonly #noTouch: boolean;
  readonly #tallies = new Map<Berth, Tally>();
  readonly #random: Random = createRandom(0);

  constructor({ noTouch }: BattleshipOptions) {
    this.#noTouch = noTouch;
    this.tries = noTouch ? 6 : 2;
  }

  choicesOf(ships: Explanation): Choices {
    return ships.map(({ berths }) => berths.map((berth) => this.#tallies.get(berth) ?? this.#add(berth)));
  }

  /** Counts every layout of the ships from this one on. */
  countAll(ships: Choices, ship = 0, a = 0, b = 0, c = 0, d = 0): number {
    const berths = ships[ship];
    if (!berths) return 1;
    let all = 0;
    for (const berth of berths) {
      const { covers, bars } = berth;
      if ((covers[0] & a) | (covers[1] & b) | (covers[2] & c) | (covers[3] & d)) continue;
      const layouts = this.countAll(ships, ship + 1, a | bars[0], b | bars[1], c | bars[2], d | bars[3]);
      berth.layouts += layouts;
      all += layouts;
    }
    return all;
  }

  /** Draws one layout, weighted by the share of tries that fitted, which keeps the estimate unbiased. */
  sample(ships: Choices, weight: number, ship = 0, a = 0, b = 0, c = 0, d = 0): number {
    const berths = ships[ship];
    if (!berths) return weight;
    let chosen: Tally | undefined;
    let fitted = 0;
    for (let tried = 0; tried < this.tries; tried++) {
      const berth = berths[Math.floor(this.#random.fraction() * berths.length)];
      if (!berth) continue;
      const { covers } = berth;
      if ((covers[0] & a) | (covers[1] & b) | (covers[2] & c) | (covers[3] & d)) continue;
      chosen = berth;
      fitted++;
    }
    if (!chosen) return 0;
    const { bars } = chosen;
    const share = (weight * fitted) / this.tries;
    const layouts = this.sample(ships, share, ship + 1, a | bars[0], b | bars[1], c | bars[2], d | bars[3]);
    chosen.layouts += layouts;
    return layouts;
  }

  /** How many of the layouts so far cover each square. */
  covered(): number[] {
    const grid = blankGrid();
    for (const [{ squares }, { layouts }] of this.#tallies) addTo(grid, squares, layouts);
    return grid;
  }

  #add(berth: Berth): Tally {
    const covers = bitsOf(berth.squares);
    const bars = this.#noTouch ? bitsOf([...berth.squares, ...berth.halo]) : covers;
    const tally = { covers, bars, layouts: 0 };
    this.#tallies.set(berth, tally);
    return tally;
  }
}

function combinations(ships: Explanation): number {
  return ships.reduce((product, { berths }) => product * berths.length, 1);
}

/**
 * The chance that a shot at each square hits, if every layout that agrees with the announcements is equally
 * likely. It is 0 where a shot has landed. Layouts are counted when they are few, and otherwise sampled from a
 * fixed seed, so the same shots always give the same chances.
 */
export function hitChances(options: BattleshipOptions, sea: Sea): number[] {
  const { explanations } = gatherEvidence(options, sea);
  const census = new Census(options);
  const all = explanations.reduce((sum, ships) => sum + combinations(ships), 0);
  let total = 0;
  for (const ships of explanations) {
    const choices = census.choicesOf(ships);
    const size = combinations(ships);
    const budget = (BUDGET * size) / all;
    if (size <= budget) total += census.countAll(choices);
    else {
      const samples = Math.ceil(budget / (ships.length * census.tries));
      for (let drawn = 0; drawn < samples; drawn++) total += census.sample(choices, size / samples);
    }
  }
  const chances = census.covered().map((layouts) => (layouts > 0 ? Math.min(1, layouts / total) : 0));
  for (const { square } of sea.shots) chances[square] = 0;
  return chances;
}
