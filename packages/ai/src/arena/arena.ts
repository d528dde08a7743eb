import { deriveSeed, freshSeed, Match, unwrap, type Bot, type Game, type Shape } from '@parlour/engine';
import { inOrder } from '../core/in-order.ts';
import { playBout } from './bout.ts';
import { scoreInterval } from './interval.ts';
import type { ArenaGame, ArenaOptions, ArenaResult, Contender, Opening } from './types.ts';

const NO_GAMES: ArenaResult = {
  games: 0,
  wins: 0,
  draws: 0,
  losses: 0,
  score: 0.5,
  interval: [0, 1],
  thinkingMs: [0, 0],
  forfeits: [0, 0],
};

function withGame(tally: ArenaResult, { verdict, thinkingMs, forfeit }: ArenaGame): ArenaResult {
  const [won, lost] = [Number(verdict === 'win'), Number(verdict === 'loss')];
  const games = tally.games + 1;
  const wins = tally.wins + won;
  const losses = tally.losses + lost;
  const draws = games - wins - losses;
  const score = (wins + draws / 2) / games;
  return {
    games,
    wins,
    draws,
    losses,
    score,
    interval: scoreInterval(score, games),
    thinkingMs: [tally.thinkingMs[0] + thinkingMs[0], tally.thinkingMs[1] + thinkingMs[1]],
    forfeits: forfeit === undefined ? tally.forfeits : [tally.forfeits[0] + lost, tally.forfeits[1] + won],
  };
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
 * Plays A against B at any game for two, swapping seats after each game. A bot that throws or moves illegally
 * forfeits that game, and the rest are still played.
 *
 * @example
 * const { score, interval } = await runArena(othello, [myBot, createBot('othello', 'easy')], { games: 200 });
 */
export async function runArena<T extends Shape>(
  game: Game<T>,
  [a, b]: readonly [a: Bot<NoInfer<T>> | Contender<NoInfer<T>>, b: Bot<NoInfer<T>> | Contender<NoInfer<T>>],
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
  if (game.seats.length !== 2) throw new RangeError(`${game.title} is not a game for two.`);
  if (!Number.isInteger(games) || games < 1)
    throw new RangeError(`An arena needs at least one game, not ${games}.`);

  const freePairs = [[a, b] as const, ...copies];
  async function play(index: number): Promise<ArenaGame<T>> {
    const opening = openings[Math.floor(index / 2) % openings.length];
    const rules = { ...options, ...opening?.options } as Partial<T['options']>;
    const setup = { options: rules, seed: deriveSeed(seed, index) };
    const start = playOpening(Match.start(game, setup), opening?.moves ?? []);
    const pair = freePairs.pop() ?? [a, b];
    const bout = await playBout(start, [toContender(pair[0]), toContender(pair[1])], index % 2, signal);
    freePairs.push(pair);
    return { number: index + 1, ...bout };
  }

  let tally = NO_GAMES;
  for await (const played of inOrder(upTo(games), freePairs.length, play)) {
    tally = withGame(tally, played);
    onGame?.(played, tally);
  }
  return tally;
}
