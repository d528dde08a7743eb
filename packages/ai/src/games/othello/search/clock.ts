/** How long to think about one move. */
export interface Allowance {
  /** No new pass starts after about this: see {@link patienceFor}. */
  readonly softMs: number;
  /** The search stops here, even in the middle of a pass. */
  readonly hardMs: number;
}

/** Thinking stops between half of this and all of it, so a move takes about a second. */
const DEFAULT_MOVE_MS = 1300;
/** Kept back for the last moves, and for pauses that are not ours to control. */
const RESERVE_MS = 10;
/** By this many empty squares the game is solved, and moves cost next to nothing. */
const FREE_EMPTIES = 16;

/** Mistakes cost most just before the game can be solved, so the weight of a move grows until this many are empty. */
const CRITICAL_EMPTIES = 24;
/** The opening's moves weigh this much less for each further empty square. */
const WEIGHT_STEP = 0.02;
/** By the number of passes since the best move last changed. */
const PATIENCE = [1.6, 1.3, 1.1, 0.9];
const LEAST_PATIENCE = 0.75;

/** The limits on `master`'s thinking. With neither, a move takes about a second. */
export interface Clock {
  /** The thinking time left for the rest of the game. */
  readonly budgetMs?: number;
  /** The most that this one move may take. */
  readonly moveMs?: number;
}

function spendable(ms: number): number {
  // This also turns a broken clock's NaN into no time at all.
  return Math.max(0, 0.95 * ms - RESERVE_MS) || 0;
}

function weightOf(empties: number): number {
  return 1 - WEIGHT_STEP * Math.max(0, empties - CRITICAL_EMPTIES);
}

/** The part of the time left that this move deserves. It is never more than half. */
function portionFor(empties: number): number {
  let total = 0;
  for (let later = empties; later > FREE_EMPTIES; later -= 2) total += weightOf(later);
  return Math.min(0.5, weightOf(empties) / total);
}

/** What to multiply `softMs` by. More time goes where the best move keeps changing. */
export function patienceFor(steadyPasses: number): number {
  return PATIENCE[steadyPasses] ?? LEAST_PATIENCE;
}

/** Shares the time left for the game among the moves that still need thought. */
export function allowanceFor(empties: number, { budgetMs = Infinity, moveMs = Infinity }: Clock): Allowance {
  const forMove = budgetMs === Infinity && moveMs === Infinity ? DEFAULT_MOVE_MS : spendable(moveMs);
  const forGame = spendable(budgetMs);
  const share = forGame * portionFor(empties);
  return {
    softMs: Math.min(0.7 * share, 0.55 * forMove),
    hardMs: Math.min(2 * share, 0.6 * forGame, forMove),
  };
}
