import {
  countEmpties,
  moveName,
  playMove,
  type OthelloMove,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import { shareOut, type Sharing } from '../../core/helpers.ts';
import { canShareMemory } from './kernel/platform.ts';
import { withSearcher, type Searcher, type Stage } from './kernel/searcher.ts';
import {
  rootOf,
  scoreAll,
  scoreBest,
  scoreCandidate,
  toDiscs,
  type Candidate,
  type Root,
} from './search/root.ts';
import { isExact, isSolved, stagesFor, tableFor, type Reach } from './search/stages.ts';
import { expectedLine, perfectLine } from './search/variation.ts';

/** A legal move and what it is worth. */
export interface ScoredMove {
  readonly move: OthelloMove;
  /** The final disc difference for the side that plays it, with best play from both. */
  readonly score: number;
  /** Whether the score is proven. Otherwise it is an estimate. */
  readonly exact: boolean;
  /** Set if the estimate is the opening book's. */
  readonly book?: true;
}

/** A scored move, and the play that its score rests on. */
export interface AnalysedMove extends ScoredMove {
  /** The move and the best play after it, with passes left out. It reaches the end of the game if the score is exact. */
  readonly variation: readonly Square[];
}

/** The scores of a position's moves. */
export interface Analysis {
  /** How many moves ahead the search looked. */
  readonly depth: number;
  /** Whether every score is proven. */
  readonly exact: boolean;
  /** How many positions the search visited. */
  readonly nodes: number;
  /** Best first. A forced pass is the only move, and a finished game has none. */
  readonly moves: readonly AnalysedMove[];
}

/** How far to look, and how to follow or stop the search. */
export interface AnalyseOptions extends Sharing {
  /** How many moves to look ahead, from 1 to 60. Each extra one nearly doubles the time. */
  readonly depth?: number;
  /** Solve exactly when at most this many squares are empty, from 0 to 60. */
  readonly exactEmpties?: number;
  /** Stops the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called with the scores so far each time the search has gone deeper. */
  readonly onProgress?: (analysis: Analysis) => void;
}

/** One move beside the best one, which may be the same. */
export interface Comparison {
  readonly best: ScoredMove;
  /** It never scores more than `best`. */
  readonly played: ScoredMove;
  readonly nodes: number;
}

const PREVIEW: Reach = { depth: 12, exactEmpties: 0 };

function checkRange(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least && value <= 60) return value;
  throw new RangeError(`The option ${name} must be a whole number from ${least} to 60, not ${value}.`);
}

function reachOf({ depth = 14, exactEmpties = 20 }: AnalyseOptions): Reach {
  return { depth: checkRange('depth', depth, 1), exactEmpties: checkRange('exactEmpties', exactEmpties, 0) };
}

function legalCandidate({ candidates }: Root, move: OthelloMove): Candidate {
  const candidate = candidates.find((each) => each.move === move);
  if (!candidate) throw new RangeError(`The move ${moveName(move)} is not legal in this position.`);
  return candidate;
}

function scored({ move, score }: Pick<Candidate, 'move' | 'score'>, exact: boolean): ScoredMove {
  return { move, score: toDiscs(score), exact };
}

async function withVariation(
  searcher: Searcher,
  position: Position,
  candidate: Candidate,
  stage: Stage,
  exact: boolean,
): Promise<AnalysedMove> {
  const { move, estimate: score } = candidate;
  const after = playMove(position, move) ?? position;
  const rest = exact
    ? await perfectLine(searcher, after, -score)
    : expectedLine(searcher, after, stage.depth - 1);
  return { ...scored({ move, score }, exact), variation: move === 'pass' ? rest : [move, ...rest] };
}

/** One move of an analysis, which is a unit of work for a thread that cannot share a table. */
export interface MoveToScore {
  readonly position: Position;
  readonly move: OthelloMove;
  readonly reach: Reach;
}

export async function scoreMove(
  { position, move, reach }: MoveToScore,
  { signal }: Sharing = {},
): Promise<{ readonly move: AnalysedMove; readonly nodes: number }> {
  const root = rootOf(position);
  const candidate = legalCandidate(root, move);
  const stages = stagesFor(root.empties, reach);
  const last = stages.reduce((_, stage) => stage);
  // One move needs only a share of the table that all would.
  return withSearcher(tableFor(root.empties, reach).bits - 1, signal, async (searcher) => {
    for (const stage of stages) await scoreCandidate(searcher, root, candidate, stage);
    const analysed = await withVariation(searcher, position, candidate, last, isExact(root.empties, last));
    return { move: analysed, nodes: searcher.nodes };
  });
}

/** Equal scores go by their squares, so that an exact order owes nothing to the estimates before it. */
const byScore = (a: Pick<Candidate, 'move' | 'score'>, b: typeof a): number =>
  b.score - a.score || Number(a.move) - Number(b.move);

/** Where threads cannot share memory, each takes a move at a time. Quick scores come first. */
async function analyseApart(position: Position, reach: Reach, options: AnalyseOptions): Promise<Analysis> {
  const preview = await analyse(position, { ...options, ...PREVIEW });
  const parts = preview.moves.map(({ move }) => ({ position, move, reach }));
  const moves: AnalysedMove[] = [];
  let { nodes } = preview;
  for await (const part of shareOut('scoreMove', scoreMove, parts, options)) {
    moves.push(part.move);
    nodes += part.nodes;
  }
  const empties = countEmpties(position);
  const { depth } = stagesFor(empties, reach).reduce((_, stage) => stage);
  const analysis = { depth, exact: isSolved(empties, reach), nodes, moves: moves.sort(byScore) };
  options.onProgress?.(analysis);
  return analysis;
}

/**
 * Scores every legal move, within about a second by default. The same input gives the same result, except that where
 * threads share a long search, only exact scores and their order are sure to repeat.
 */
export async function analyse(position: Position, options: AnalyseOptions = {}): Promise<Analysis> {
  const { signal, helpers, onProgress } = options;
  const reach = reachOf(options);
  const root = rootOf(position);
  let analysis: Analysis = { depth: 0, exact: true, nodes: 0, moves: [] };
  signal?.throwIfAborted();
  if (root.candidates.length === 0) return analysis;
  const table = tableFor(root.empties, reach, helpers);
  if (table.helpers && !canShareMemory()) return analyseApart(position, reach, options);

  await withSearcher(table, signal, async (searcher) => {
    for (const stage of stagesFor(root.empties, reach)) {
      await scoreAll(searcher, root, stage);
      const exact = isExact(root.empties, stage);
      if (exact) root.candidates.sort(byScore);
      const moves: AnalysedMove[] = [];
      for (const candidate of root.candidates)
        moves.push(await withVariation(searcher, position, candidate, stage, exact));
      analysis = { depth: stage.depth, exact, nodes: searcher.nodes, moves };
      signal?.throwIfAborted();
      onProgress?.(analysis);
    }
  });
  return analysis;
}

/** Scores only the best move and one other, which is several times as quick as {@link analyse}. */
export async function compareMove(
  position: Position,
  move: OthelloMove,
  options: Omit<AnalyseOptions, 'onProgress'> = {},
): Promise<Comparison> {
  const reach = reachOf(options);
  const root = rootOf(position);
  const played = legalCandidate(root, move);

  return withSearcher(tableFor(root.empties, reach), options.signal, async (searcher) => {
    let exact = false;
    for (const stage of stagesFor(root.empties, reach)) {
      await scoreBest(searcher, root, stage);
      if (root.candidates[0] !== played) await scoreCandidate(searcher, root, played, stage);
      exact = isExact(root.empties, stage);
    }
    const [leader = played] = root.candidates;
    const best = leader.score > played.score ? leader : played;
    return { best: scored(best, exact), played: scored(played, exact), nodes: searcher.nodes };
  });
}
