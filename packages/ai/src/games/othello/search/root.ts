// The root of the search lives here and not in the kernel, so that callers can watch it and stop it part-way.
import { countEmpties, legalMoves, playMove, type OthelloMove, type Position } from '@parlour/engine/othello';
import { boardOf, type Board } from '../kernel/board.ts';
import { DISC, MAX_SCORE } from '../kernel/exports.ts';
import type { Searcher, Stage } from '../kernel/searcher.ts';

/** A legal move, and what the search has learnt of it. */
export interface Candidate {
  readonly move: OthelloMove;
  readonly after: Board;
  /** How much the chooser likes the move, over and above its score. Solving ignores it. */
  bias: number;
  score: number;
  /** The score, steadied by those of the passes before. Only {@link scoreCandidate} keeps it. */
  estimate: number;
}

/** A position's moves, best first once searched. A forced pass is a move, and a finished game has none. */
export interface Root {
  readonly empties: number;
  readonly candidates: Candidate[];
}

/** Beyond any score plus any bias. */
const OPEN = 2 ** 20;
/** Passes up to this deep score every move with an open window, which costs little and gives a first order. */
const SURVEY_DEPTH = 2;
/** After this many failures a window only grows, so that selective searches cannot chase each other for ever. */
const TRUSTED_FAILURES = 4;

/** The errors of successive depths partly cancel, so this share of an estimate comes from the passes before. */
const CARRIED_SHARE = 3 / 8;

type Probe = (alpha: number, beta: number) => Promise<number>;

export function rootOf(position: Position): Root {
  const squares = legalMoves(position);
  const moves: OthelloMove[] = squares.length > 0 ? squares : ['pass'];
  const candidates = moves.flatMap((move) => {
    const after = playMove(position, move);
    return after ? [{ move, after: boardOf(after), bias: 0, score: 0, estimate: 0 }] : [];
  });
  return { empties: countEmpties(position), candidates };
}

/** A score in discs, never negative zero. */
export function toDiscs(score: number): number {
  return score / DISC + 0;
}

function probeOf(searcher: Searcher, root: Root, { move, after, bias }: Candidate, stage: Stage): Probe {
  const shift = stage.depth >= root.empties ? 0 : bias;
  const below = { ...stage, depth: move === 'pass' ? stage.depth : stage.depth - 1 };
  return async (alpha, beta) => shift - (await searcher.score(after, shift - beta, shift - alpha, below));
}

/** Searches a narrow window around a guess, and widens it until the score falls inside. */
async function aspirate(probe: Probe, guess: number, solving: boolean): Promise<number> {
  // Final scores are even, so a solve's window is centred on an even score and ends on odd ones.
  const centre = solving ? 2 * DISC * Math.round(guess / (2 * DISC)) : guess;
  let alpha = centre - DISC;
  let beta = centre + DISC;
  for (let failures = 0; ; failures++) {
    const score = await probe(alpha, beta);
    if (score > alpha && score < beta) return score;
    const reach = DISC * (solving ? 1 + 2 * ((2 ** failures) >> 2) : 2 ** (failures + 1));
    const margin = solving ? DISC : 1;
    const trusted = failures < TRUSTED_FAILURES;
    [alpha, beta] =
      score <= alpha
        ? [score - reach, trusted ? score + margin : beta]
        : [trusted ? score - margin : alpha, score + reach];
  }
}

/** Finds one move's score. */
export async function scoreCandidate(
  searcher: Searcher,
  root: Root,
  candidate: Candidate,
  stage: Stage,
): Promise<void> {
  const probe = probeOf(searcher, root, candidate, stage);
  candidate.score =
    stage.depth <= SURVEY_DEPTH
      ? await probe(-OPEN, OPEN)
      : await aspirate(probe, candidate.score, stage.depth >= root.empties);
  const { score, estimate } = candidate;
  const standsAlone =
    stage.depth <= SURVEY_DEPTH + 2 || stage.depth >= root.empties || Math.abs(score) >= MAX_SCORE;
  candidate.estimate = standsAlone ? score : Math.round(score + CARRIED_SHARE * (estimate - score));
}

/** Finds every move's score, and sorts them. */
export async function scoreAll(searcher: Searcher, root: Root, stage: Stage): Promise<void> {
  for (const candidate of root.candidates) await scoreCandidate(searcher, root, candidate, stage);
  root.candidates.sort((a, b) => b.estimate - a.estimate);
}

/**
 * Brings the best move to the front, with its score, by proving only that the rest are no better.
 * The front is the best move known at every moment, so a pass that runs out of time is not wasted.
 */
export async function scoreBest(searcher: Searcher, root: Root, stage: Stage): Promise<void> {
  const { candidates, empties } = root;
  const solving = stage.depth >= empties;
  if (stage.depth <= SURVEY_DEPTH) return scoreAll(searcher, root, stage);

  const probe: Probe = async (alpha, beta) => {
    let best = -Infinity;
    for (const [index, candidate] of [...candidates].entries()) {
      const probeMove = probeOf(searcher, root, candidate, stage);
      const bar = Math.max(alpha, best);
      let score = await probeMove(bar, index === 0 ? beta : bar + 1);
      if (index > 0 && score > bar) {
        candidates.unshift(...candidates.splice(index, 1));
        if (score < beta) score = await probeMove(bar, beta);
        // A selective search can take back its promise.
        if (score <= bar) candidates.splice(1, 0, ...candidates.splice(0, 1));
      }
      best = Math.max(best, score);
      if (best >= beta || (solving && best >= MAX_SCORE)) break;
    }
    return best;
  };
  const score = await aspirate(probe, candidates[0]?.score ?? 0, solving);
  if (candidates[0]) candidates[0].score = score;
}
