import { FULL_WIDTH } from '../kernel/exports.ts';
import type { Stage } from '../kernel/searcher.ts';

const MIDGAME_SELECTIVITY = 0;
/** A selective solve costs about as much as a midgame search that stops this far short of the end. */
const SOLVING_LEAD = 10;
/** Where the midgame passes only prepare a solve, they stop this far short. */
const PREPARING_LEAD = 12;
/** The fewest empty squares at which each selective solve pays for itself by guiding the next. */
const SELECTIVE_SOLVE_EMPTIES = [15, 21, 26];
/** An analysis is split among threads from this depth, or if it is exact, from this many empty squares. */
const SPLIT_DEPTH = 12;
const SPLIT_EMPTIES = 17;
/** Before that, it gives first scores to this depth. */
const PREVIEW_DEPTH = 8;
/** Each round starts afresh, so they are far enough apart for the earlier ones to cost little. */
const ROUND_STEP = 4;
const MIN_TABLE_BITS = 16;
const MAX_TABLE_BITS = 26;

/** Iterative deepening to `depth`, in steps of two. It stops short of solving the position. */
export function midgameStages(empties: number, depth: number): Stage[] {
  const last = Math.max(1, Math.min(depth, empties - 1));
  const stages: Stage[] = [];
  for (let next = 2 - (last % 2); next <= last; next += 2)
    stages.push({ depth: next, selectivity: MIDGAME_SELECTIVITY });
  return stages;
}

function finalStages(empties: number): Stage[] {
  const selective = SELECTIVE_SOLVE_EMPTIES.filter((fewest) => empties >= fewest);
  return [...selective.keys(), FULL_WIDTH].map((selectivity) => ({ depth: empties, selectivity }));
}

/** Ever more careful passes, which end with the exact solve. */
export function solvingStages(empties: number): Stage[] {
  return [...midgameStages(empties, empties - PREPARING_LEAD), ...finalStages(empties)];
}

/** As {@link solvingStages}, but deeper and in steps of one, for a search that may be stopped at any of them. */
export function timedStages(empties: number): Stage[] {
  const length = Math.max(1, empties - SOLVING_LEAD);
  const midgame = Array.from({ length }, (_, index) => ({
    depth: index + 1,
    selectivity: MIDGAME_SELECTIVITY,
  }));
  return [...midgame, ...finalStages(empties)];
}

/** How far a search goes: to the end if few enough squares are empty, and otherwise to a depth. */
export interface Reach {
  readonly depth: number;
  readonly exactEmpties: number;
}

export function isSolved(empties: number, { depth, exactEmpties }: Reach): boolean {
  return empties <= Math.max(depth, exactEmpties);
}

export function stagesFor(empties: number, reach: Reach): Stage[] {
  return isSolved(empties, reach) ? solvingStages(empties) : midgameStages(empties, reach.depth);
}

/** How an analysis goes: one search of all the moves, and then rounds in which each is searched by itself. */
export interface Rounds {
  readonly together: Reach;
  readonly apart: readonly Reach[];
}

/** Only long searches are worth splitting among threads. They are split on one thread too, for the same answers. */
export function roundsFor(empties: number, reach: Reach): Rounds {
  const solved = isSolved(empties, reach);
  if (solved ? empties < SPLIT_EMPTIES : reach.depth < SPLIT_DEPTH) return { together: reach, apart: [] };
  const apart: Reach[] = [{ depth: solved ? empties : reach.depth, exactEmpties: 0 }];
  const deepest = solved ? empties - SOLVING_LEAD : reach.depth - ROUND_STEP;
  for (let depth = deepest; depth >= SPLIT_DEPTH; depth -= ROUND_STEP)
    apart.unshift({ depth, exactEmpties: 0 });
  return { together: { depth: PREVIEW_DEPTH, exactEmpties: 0 }, apart };
}

export function isExact(empties: number, stage: Stage): boolean {
  return stage.depth >= empties && stage.selectivity === FULL_WIDTH;
}

/** The table's size as a power of two. A small one is quicker to clear and stays in the processor's cache. */
export function tableBits(wanted: number): number {
  return Math.max(MIN_TABLE_BITS, Math.min(MAX_TABLE_BITS, Math.round(wanted)));
}

export function solvingTableBits(empties: number): number {
  return tableBits(1.2 * empties - 2);
}

export function tableBitsFor(empties: number, reach: Reach): number {
  return isSolved(empties, reach) ? solvingTableBits(empties) : tableBits(reach.depth + 9);
}
