import { opponent, tournamentScore, type OthelloMove, type Position } from '@parlour/engine/othello';
import type { Sharing } from '../../core/helpers.ts';
import { withSearcher } from './kernel/searcher.ts';
import { rootOf, scoreBest, toDiscs } from './search/root.ts';
import { solvingStages, tableFor } from './search/stages.ts';

const NODES_BETWEEN_REPORTS = 5_000_000;

/** The result of perfect play. */
export interface Solution {
  /** A best move, or `undefined` if the game is over. */
  readonly move: OthelloMove | undefined;
  /** The final disc difference for the side to move, with empty squares going to the winner. */
  readonly score: number;
  /** How many positions the search visited. */
  readonly nodes: number;
}

/** A solve's best guess so far, which is not yet proven. */
export interface SolveProgress extends Solution {
  /** How many moves ahead the guess looked. */
  readonly depth: number;
}

/** How to follow or stop a solve. */
export interface SolveOptions extends Sharing {
  /** Stops the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called after each pass, and several times a second during a long one. */
  readonly onProgress?: (progress: SolveProgress) => void;
}

/** Plays perfectly to the end. Twenty empty squares take a blink, and each one more about three times as long. */
export async function solve(
  position: Position,
  { signal, onProgress, helpers }: SolveOptions = {},
): Promise<Solution> {
  const root = rootOf(position);
  signal?.throwIfAborted();
  if (root.candidates.length === 0) {
    const tally = tournamentScore(position);
    return { move: undefined, score: tally[position.turn] - tally[opponent(position.turn)], nodes: 0 };
  }

  const table = tableFor(root.empties, { depth: root.empties, exactEmpties: 0 }, helpers);
  return withSearcher(table, signal, async (searcher) => {
    let guess: SolveProgress = { move: undefined, score: 0, nodes: 0, depth: 0 };
    searcher.onYield = () => {
      if (searcher.nodes - guess.nodes < NODES_BETWEEN_REPORTS) return;
      guess = { ...guess, nodes: searcher.nodes };
      onProgress?.(guess);
    };
    for (const stage of solvingStages(root.empties)) {
      await scoreBest(searcher, root, stage);
      const [best] = root.candidates;
      guess = {
        move: best?.move,
        score: toDiscs(best?.score ?? 0),
        nodes: searcher.nodes,
        depth: stage.depth,
      };
      signal?.throwIfAborted();
      onProgress?.(guess);
    }
    return { move: guess.move, score: guess.score, nodes: guess.nodes };
  });
}
