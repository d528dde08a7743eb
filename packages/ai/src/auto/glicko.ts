// Mark Glickman's Glicko-2 rating system. The names follow the symbols of his description.

/** What is believed of a player's strength. */
export interface Strength {
  readonly rating: number;
  /** The standard deviation of the rating. */
  readonly deviation: number;
  /** How fast the strength is thought to change. */
  readonly volatility: number;
}

/** One game: the opponent, and 1, 0.5 or 0 for a win, a draw or a loss. */
export interface Encounter extends Omit<Strength, 'volatility'> {
  readonly score: number;
}

const SCALE = 400 / Math.LN10;
/** Limits how fast the volatility changes. */
const TAU = 0.5;
const HALVINGS = 40;

/** Finds the root of Glickman's equation by bisection, within a range that no run of games can leave in one period. */
function nextVolatility(sigma: number, phi: number, variance: number, delta: number): number {
  const before = Math.log(sigma ** 2);
  const slope = (x: number): number => {
    const spread = phi ** 2 + variance + Math.exp(x);
    return (Math.exp(x) * (delta ** 2 - spread)) / (2 * spread ** 2) - (x - before) / TAU ** 2;
  };
  let [low, high] = [before - 2, before + 2];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (slope(middle) > 0) low = middle;
    else high = middle;
  }
  return Math.exp(low / 2);
}

/** A strength after one rating period, which has at least one game. */
export function glicko2(before: Strength, games: readonly Encounter[]): Strength {
  let information = 0;
  let surprise = 0;
  for (const { rating, deviation, score } of games) {
    const weight = 1 / Math.sqrt(1 + (3 * (deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-weight * (before.rating - rating)) / SCALE));
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const phi = before.deviation / SCALE;
  const volatility = nextVolatility(before.volatility, phi, 1 / information, surprise / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return { rating: before.rating + SCALE * nextPhi ** 2 * surprise, deviation: SCALE * nextPhi, volatility };
}
