// Multi-ProbCut: a shallow search that is far enough outside the window stands in for the deep one.
import { count } from './board';
import { evaluateWithMoves } from './evaluate';
import { DISC, MAX_SCORE } from './score';
import { search } from './search';

// A cut needs this many standard deviations at selectivity 0, and a step more at each wider one.
const MIDGAME_CONFIDENCE: f32 = 1;
const SOLVING_CONFIDENCE: f32 = 0.8;
const CONFIDENCE_STEP: f32 = 0.5;
/** How many more the evaluation needs to cut by itself, with no search at all. */
const STATIC_CONFIDENCE: f32 = 0.5;
const MAX_STATIC_DEPTH: i32 = 8;
/** A probe is not worth trying unless the evaluation is already this share of the way to the margin. */
const PROMISING_SHARE: f32 = 0.3;

/** About half the depth, or less when solving, with the same side to move at the leaves. */
function probeDepth(depth: i32, solving: bool): i32 {
  return 2 * (solving ? (depth - 8) / 5 : depth / 4) + (depth & 1);
}

/** The standard deviation between a search to `probe` and one to `depth`, as fitted by train/fit-probcut.ts. */
function deviation(empties: f32, depth: f32, probe: f32): f32 {
  const logDiscs: f32 =
    depth === empties
      ? 2.155 - 0.014 * empties - 0.089 * probe
      : 1.812 - 0.024 * empties + 0.059 * depth - 0.169 * probe;
  return Mathf.exp(logDiscs) * f32(DISC);
}

/** 1 if the score is very likely above `alpha`, -1 if it very likely is not, and 0 if it must be searched. */
export function probCut(own: u64, other: u64, moves: u64, alpha: i32, depth: i32, selectivity: i32): i32 {
  const empties = count(~(own | other));
  const solving = depth === empties;
  const confidence = (solving ? SOLVING_CONFIDENCE : MIDGAME_CONFIDENCE) + CONFIDENCE_STEP * f32(selectivity);
  const lead = evaluateWithMoves(own, other, moves) - alpha;
  const side = lead > 0 ? 1 : -1;
  if (solving || depth <= MAX_STATIC_DEPTH) {
    if (f32(abs(lead)) > (confidence + STATIC_CONFIDENCE) * deviation(f32(empties), f32(depth), 0))
      return side;
  }

  const probe = probeDepth(depth, solving);
  const margin = confidence * deviation(f32(empties), f32(depth), f32(probe));
  const bar = alpha + side * i32(margin);
  if (f32(abs(lead)) < PROMISING_SHARE * margin || abs(bar) >= MAX_SCORE) return 0;
  const score = probe === 0 ? alpha + lead : search(own, other, bar, bar + 1, probe, selectivity);
  return (score > bar ? 1 : -1) === side ? side : 0;
}
