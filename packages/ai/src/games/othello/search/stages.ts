import type { Helpers } from '../../../core/helpers.ts';
import { FULL_WIDTH } from '../kernel/exports.ts';
import type { Stage, Table } from '../kernel/searcher.ts';

const MIDGAME_SELECTIVITY = 0;
/** A selective solve costs about as much as a midgame search that stops this far short of the end. */
const SOLVING_LEAD = 10;
/** Where the midgame passes only prepare a solve, they stop this far short. */
const PREPARING_LEAD = 12;
/** The fewest empty squares at which each selective solve pays for itself by guiding the next. */
const SELECTIVE_SOLVE_EMPTIES = [15, 21, 26];
/** A search is worth sharing among threads from this depth, or if it is exact, from this many empty squares. */
const SHARED_DEPTH = 16;
const SHARED_EMPTIES = 18;
/**
 * Leaves with this few empty squares are judged no better than earlier ones, so a deep search that would stop among
 * them solves selectively instead.
 */
const NOISY_EMPTIES = 6;
const DEEP = 16;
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
  if (isSolved(empties, reach)) return solvingStages(empties);
  if (reach.depth < DEEP || empties - reach.depth > NOISY_EMPTIES) return midgameStages(empties, reach.depth);
  return [
    ...midgameStages(empties, empties - SOLVING_LEAD),
    { depth: empties, selectivity: MIDGAME_SELECTIVITY },
  ];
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

/** The table for a search, which a long one shares with any helpers. */
export function tableFor(empties: number, reach: Reach, helpers?: Helpers): Table {
  return isSolved(empties, reach)
    ? { bits: solvingTableBits(empties), helpers: empties >= SHARED_EMPTIES ? helpers : undefined }
    : { bits: tableBits(reach.depth + 9), helpers: reach.depth >= SHARED_DEPTH ? helpers : undefined };
}
