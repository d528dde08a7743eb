import type { Bot, Match, Outcome, Seat, Shape, Verdict } from '@parlour/engine';

/** One side of an arena, where a bare bot is not enough. */
export interface Contender<T extends Shape = Shape> {
  readonly bot: Bot<T>;
  /** Its thinking time for each game. What is left reaches the bot as `budgetMs`; overrunning does not lose. */
  readonly clockMs?: number;
  /** Called before each game, off the clock. A failure forfeits that game. */
  readonly prepare?: (seating: {
    readonly seat: Seat;
    readonly options: T['options'];
  }) => void | Promise<void>;
  /** Called after each game, forfeited or not. */
  readonly finish?: (outcome: Outcome) => void | Promise<void>;
}

/** One for each side: A, B and any others. */
export type BySide<Each> = readonly [a: Each, b: Each, ...others: Each[]];

/** Where a game starts: the moves already made, and any options beyond those of the arena. */
export interface Opening<T extends Shape = Shape> {
  readonly options?: Partial<T['options']>;
  readonly moves: readonly T['move'][];
}

/** One game of an arena, from A's side. */
export interface ArenaGame<T extends Shape = Shape> {
  /** Counted from 1. */
  readonly number: number;
  /** Where A sat. */
  readonly seat: Seat;
  readonly verdict: Verdict;
  /** The game as it ended, or as it stood when it was forfeited. */
  readonly match: Match<T>;
  readonly thinkingMs: BySide<number>;
  /** Each side's share of the game's one point. */
  readonly points: BySide<number>;
  /** Why a side forfeited, if it threw or chose an illegal move, and which it was. A is 0. */
  readonly forfeit?: string;
  readonly forfeiter?: number;
}

/** The tally of an arena, from A's side. */
export interface ArenaResult {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** A's share of the points, from 0 to 1. Those who draw a game share its point. */
  readonly score: number;
  /** The same for every side. */
  readonly scores: BySide<number>;
  /** Wilson's 95% confidence interval for the score. */
  readonly interval: readonly [low: number, high: number];
  /** The time that each side took over all its moves. */
  readonly thinkingMs: BySide<number>;
  /** How many of each side's losses were forfeits. */
  readonly forfeits: BySide<number>;
}

/** How {@link runArena} plays. */
export interface ArenaOptions<T extends Shape = Shape> {
  readonly games: number;
  /** With the same seed, bots that use no clock play the same games. */
  readonly seed?: number;
  readonly options?: Partial<T['options']>;
  /** Each is played once from each seat. The list starts again if it runs out. */
  readonly openings?: readonly Opening<T>[];
  /**
   * More copies of the sides, each set to play one more game at the same time. That is quicker only if they think in
   * other threads. Games are still seeded and reported in order.
   */
  readonly copies?: readonly BySide<Bot<T> | Contender<T>>[];
  readonly signal?: AbortSignal;
  /** Called after each game, with the tally so far. */
  readonly onGame?: (game: ArenaGame<T>, tally: ArenaResult) => void;
}
