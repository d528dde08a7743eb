import type { BattleshipOptions, Sea, Square } from '@parlour/engine/battleship';
import { SIZE, SQUARES } from '@parlour/engine/battleship/internal';
import { berthsOf, type Berth } from './berths.ts';

/** The berths of one ship that would account for exactly the same hits. */
export interface Lead {
  readonly length: number;
  /** One bit for each hit. It is 0 for a ship that has not been found. */
  readonly hits: number;
  readonly berths: Berth[];
}

/** One lead for each ship whose place is not known, which together account for every hit exactly once. */
export type Explanation = readonly Lead[];

/** All that follows from the announcements, short of how ships crowd each other on untried squares. */
export interface Evidence {
  /** The sunk ships whose places are known. */
  readonly wrecks: readonly Berth[];
  /** Every lead for the other ships. */
  readonly leads: readonly Lead[];
  readonly explanations: readonly Explanation[];
}

/** Marks a miss. Each hit has a lower bit to itself, and later hits have higher bits. */
const WATER = 1 << 29;

/** Each square's bit, or 0 while it is untried. */
type Marks = readonly number[];

function markShots({ shots }: Sea): Marks {
  const marks = SQUARES.map(() => 0);
  let hits = 0;
  for (const { square, hit } of shots) marks[square] = hit ? 1 << hits++ : WATER;
  return marks;
}

function marksOn(marks: Marks, squares: readonly Square[]): number {
  let found = 0;
  for (let index = 0; index < squares.length; index++) found |= marks[squares[index] ?? 0] ?? 0;
  return found;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function touchesHit(marks: Marks, berth: Berth): boolean {
  return (marksOn(marks, berth.halo) & ~WATER) !== 0;
}

/** A sunk ship lies through the shot that sank it, wholly on hits that were made by then. */
function sunkLeads(marks: Marks, noTouch: boolean, length: number, square: Square, taken: number): Lead[] {
  const later = -2 * (marks[square] ?? 0);
  const leads: Lead[] = [];
  for (const berth of berthsOf(length)) {
    const back = square - berth.stern;
    if (back < 0 || back >= length * SIZE || !berth.squares.includes(square)) continue;
    const hits = marksOn(marks, berth.squares);
    if ((hits & (later | taken)) !== 0 || countBits(hits) < length) continue;
    if (!(noTouch && touchesHit(marks, berth))) leads.push({ length, hits, berths: [berth] });
  }
  return leads;
}

/** A ship that is afloat lies on no miss, and has a square that is untried. */
function afloatLeads(marks: Marks, noTouch: boolean, length: number, taken: number): Lead[] {
  const unfound: Berth[] = [];
  const wounded: Lead[] = [];
  for (const berth of berthsOf(length)) {
    const hits = marksOn(marks, berth.squares);
    if ((hits & (WATER | taken)) !== 0 || (noTouch && touchesHit(marks, berth))) continue;
    if (hits === 0) unfound.push(berth);
    else if (countBits(hits) < length) {
      const lead = wounded.find((each) => each.hits === hits);
      if (lead) lead.berths.push(berth);
      else wounded.push({ length, hits, berths: [berth] });
    }
  }
  return unfound.length > 0 ? [{ length, hits: 0, berths: unfound }, ...wounded] : wounded;
}

/** Shares out the hits among the ships in every possible way, by asking which ship the oldest belongs to. */
function explain(
  ships: readonly (readonly Lead[])[],
  hits: number,
  chosen: readonly Lead[],
  found: Explanation[],
): void {
  if (hits === 0) {
    const explanation = [...chosen];
    for (const [first] of ships) {
      if (first?.hits !== 0) return;
      explanation.push(first);
    }
    found.push(explanation);
    return;
  }
  const oldest = hits & -hits;
  for (let ship = 0; ship < ships.length; ship++) {
    for (const lead of ships[ship] ?? []) {
      if ((lead.hits & oldest) === 0 || (lead.hits & ~hits) !== 0) continue;
      explain(ships.toSpliced(ship, 1), hits ^ lead.hits, [...chosen, lead], found);
    }
  }
}

/** Works out where each ship could be from the shots alone. It never reads the sea's ships. */
export function gatherEvidence({ noTouch }: BattleshipOptions, sea: Sea): Evidence {
  const marks = markShots(sea);
  const ships: Lead[][] = [];
  const leads: Lead[] = [];
  const wrecks: Berth[] = [];
  let allHits = 0;
  let located = 0;
  let sinkings = 0;
  for (const { square, hit, sunk } of sea.shots) {
    if (hit) allHits |= marks[square] ?? 0;
    if (!sunk) continue;
    const possible = sunkLeads(marks, noTouch, sunk.length, square, located | sinkings);
    sinkings |= marks[square] ?? 0;
    const [only, another] = possible;
    if (only && !another) {
      located |= only.hits;
      wrecks.push(...only.berths);
    } else {
      ships.push(possible);
      leads.push(...possible);
    }
  }
  // Ships of one length are listed together, and share their leads.
  let shared: Lead[] = [];
  for (const [index, { length }] of sea.afloat.entries()) {
    if (length !== sea.afloat[index - 1]?.length) {
      shared = afloatLeads(marks, noTouch, length, located | sinkings);
      leads.push(...shared);
    }
    ships.push(shared);
  }
  const explanations: Explanation[] = [];
  explain(ships, allHits & ~located, [], explanations);
  return { wrecks, leads, explanations };
}
