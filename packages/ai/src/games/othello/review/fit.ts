import type { Colour } from '@parlour/engine/othello';
import type { GraphPoint } from './types.ts';

/** A move, and the discs that it lost beside the best one when both were searched together. */
export interface SearchedLoss {
  readonly side: Colour;
  readonly loss: number;
}

const LIMIT = 64;
const VALUES: readonly number[] = Array.from({ length: 2 * LIMIT + 1 }, (_, index) => index - LIMIT);
/** Two moves of one search share most of its error, so their difference is trusted more than either score. */
const LOSS_WEIGHT = 12;
/** A book value rests on many deeper searches. */
const BOOK_WEIGHT = 8;
/** A search is less sure of the size of a large loss. At this many discs it is trusted half as much. */
const HALF_TRUSTED_LOSS = 4;

/** The cheapest way found to give the positions so far their values. */
interface Fit {
  readonly value: number;
  readonly cost: number;
  readonly before?: Fit;
}

function pointCost({ value, exact, book }: GraphPoint, fitted: number): number {
  return exact && fitted !== value ? Infinity : (book ? BOOK_WEIGHT : 1) * (fitted - value) ** 2;
}

function stepCost({ side, loss }: SearchedLoss, from: number, to: number): number {
  const step = side === 'black' ? from - to : to - from;
  if (step < 0 || (step > 0 && loss === 0)) return Infinity;
  return (LOSS_WEIGHT * (step - loss) ** 2) / (1 + loss / HALF_TRUSTED_LOSS);
}

function extend(fits: readonly Fit[], move: SearchedLoss, point: GraphPoint): Fit[] {
  return (point.exact ? [point.value] : VALUES).map((value) => {
    let best: Fit = { value, cost: Infinity };
    for (const before of fits) {
      const cost = before.cost + stepCost(move, before.value, value) + pointCost(point, value);
      if (cost < best.cost) best = { value, cost, before };
    }
    return best;
  });
}

/**
 * Gives each position of a game one value. Every position has a search of its own, and neighbours disagree by a
 * few discs, so this finds the whole numbers closest to them all, by least squares, in which no move gains, a best
 * move loses nothing and every proven value stands. There is one more point than there are moves.
 */
export function fitGraph(points: readonly GraphPoint[], moves: readonly SearchedLoss[]): GraphPoint[] {
  let fits: Fit[] = [];
  for (const [index, point] of points.entries()) {
    const move = moves[index - 1];
    fits = move
      ? extend(fits, move, point)
      : VALUES.map((value) => ({ value, cost: pointCost(point, value) }));
  }
  const values: number[] = [];
  for (let fit = fits.sort((a, b) => a.cost - b.cost)[0]; fit; fit = fit.before) values.unshift(fit.value);
  return points.map((point, index) => ({ ...point, value: values[index] ?? point.value }));
}
