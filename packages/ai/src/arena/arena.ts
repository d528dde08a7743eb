import { Match, unwrap, type Bot, type Game, type Shape } from '@parlour/engine';
import { deriveSeed, freshSeed, withSeatCount } from '@parlour/engine/internal';
import { inOrder } from '../core/in-order.ts';
import { bySide, playBout } from './bout.ts';
import { scoreInterval } from './interval.ts';
import type { ArenaGame, ArenaOptions, ArenaResult, BySide, Contender, Opening } from './types.ts';

/** The sums over the games so far. */
type Totals = Omit<ArenaResult, 'score' | 'scores' | 'interval'> & Pick<ArenaGame, 'points'>;

function withGame(totals: Totals, { verdict, thinkingMs, points, forfeiter }: ArenaGame): Totals {
  return {
    games: totals.games + 1,
    wins: totals.wins + Number(verdict === 'win'),
    draws: totals.draws + Number(verdict === 'draw'),
    losses: totals.losses + Number(verdict === 'loss'),
    points: bySide(totals.points, (sum, side) => sum + (points[side] ?? 0)),
    thinkingMs: bySide(totals.thinkingMs, (sum, side) => sum + (thinkingMs[side] ?? 0)),
    forfeits: bySide(totals.forfeits, (sum, side) => sum + Number(side === forfeiter)),
  };
}

function resultOf({ points, ...totals }: Totals): ArenaResult {
  const scores = bySide(points, (sum) => sum / totals.games);
  const [score] = scores;
  return { ...totals, score, scores, interval: scoreInterval(score, totals.games) };
}

function playOpening<T extends Shape>(start: Match<T>, moves: Opening<T>['moves']): Match<T> {
  const afterMove = (match: Match<T>, move: T['move']): Match<T> => {
    const played = match.play(move);
    // A forced move may be written or left out.
    return unwrap(played.ok ? played : match.playForced().play(move));
  };
  return moves.reduce(afterMove, start).playForced();
}

function toContender<T extends Shape>(side: Bot<T> | Contender<T>): Contender<T> {
  return typeof side === 'function' ? { bot: side } : side;
}

function* upTo(count: number): Generator<number> {
  for (let index = 0; index < count; index++) yield index;
}

/**
 * Plays A against B, and as many more as the game seats. Everyone moves one seat on after each game. A bot that throws or moves illegally
 * forfeits that game, and the rest are still played.
 *
 * @example
 * const { score, interval } = await runArena(othello, [myBot, createBot('othello', 'easy')], { games: 200 });
 */
export async function runArena<T extends Shape>(
  game: Game<T>,
  sides: BySide<Bot<NoInfer<T>> | Contender<NoInfer<T>>>,
  {
    games,
    seed = freshSeed(),
    options,
    openings = [],
    copies = [],
    signal,
    onGame,
  }: ArenaOptions<NoInfer<T>>,
): Promise<ArenaResult> {
  const counted = unwrap(withSeatCount(game, options ?? {}, sides.length));
  if (!Number.isInteger(games) || games < 1)
    throw new RangeError(`An arena needs at least one game, not ${games}.`);

  const freeSets = [sides, ...copies];
  async function play(index: number): Promise<ArenaGame<T>> {
    const opening = openings[Math.floor(index / sides.length) % openings.length];
    const rules = { ...counted, ...opening?.options } as Partial<T['options']>;
    const setup = { options: rules, seed: deriveSeed(seed, index) };
    const start = playOpening(Match.start(game, setup), opening?.moves ?? []);
    const [a, b, ...others] = freeSets.pop() ?? sides;
    const contenders = [toContender(a), toContender(b), ...others.map(toContender)] as const;
    const bout = await playBout(start, contenders, index % sides.length, signal);
    freeSets.push(contenders);
    return { number: index + 1, ...bout };
  }

  const zeros = bySide(sides, () => 0);
  let totals: Totals = {
    games: 0,
    wins: 0,
    draws: 0,
    losses: 0,
    points: zeros,
    thinkingMs: zeros,
    forfeits: zeros,
  };
  for await (const played of inOrder(upTo(games), freeSets.length, play)) {
    totals = withGame(totals, played);
    onGame?.(played, resultOf(totals));
  }
  return resultOf(totals);
}
