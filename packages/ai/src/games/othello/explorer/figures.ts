import type { Colour, Position, Square } from '@parlour/engine/othello';
import type { GameRecord } from '@parlour/engine/othello/records';

/** How some games ended. One with no known result counts only among the `games`. */
export interface Results {
  readonly games: number;
  readonly blackWins: number;
  readonly draws: number;
  readonly whiteWins: number;
}

/** The games in which a move was chosen. Moves that are reflections of each other are counted as one. */
export interface MoveFigures extends Results {
  readonly move: Square;
}

/** A game that reaches a position, turned so that it reaches it the same way up. */
export interface FoundGame {
  readonly record: GameRecord;
  /** How many of its moves lead there. */
  readonly reachedAfter: number;
}

/** The games that reach a position, however the board is turned and in whatever order. */
export interface Exploration extends Results {
  /** The commonest first. If a pass is due, they are the moves that follow it. */
  readonly moves: readonly MoveFigures[];
  /** One of the games, counted from 0 and newest first. The built-in figures have none to give. */
  readonly game: (index: number) => FoundGame | undefined;
}

/** Which games count. Case and accents never matter. */
export interface GameFilter {
  /** Parts of the names or the event, a year, years such as `1990-1999`, or `opening:tiger`. */
  readonly words?: string;
  /** Whole words of one person's name, in any order. */
  readonly player?: string;
  /** The colour that the player had. Without it, both count. */
  readonly side?: Colour;
}

/** Anything that can be explored. */
export interface Figures {
  /** A filter that is text is its `words`. The built-in figures have no games to filter. */
  explore(position: Position, filter?: string | GameFilter): Exploration;
}

export const NO_GAMES: Exploration = {
  games: 0,
  blackWins: 0,
  draws: 0,
  whiteWins: 0,
  moves: [],
  game: () => undefined,
};

/** The percentage of the points that a side took, a draw being half a point. There is none if no result is known. */
export function scoreShare({ blackWins, draws, whiteWins }: Results, side: Colour): number | undefined {
  const decided = blackWins + draws + whiteWins;
  const wins = side === 'black' ? blackWins : whiteWins;
  return decided === 0 ? undefined : Math.round((100 * (wins + draws / 2)) / decided);
}

export function addResults(a: Results, b: Results): Results {
  return {
    games: a.games + b.games,
    blackWins: a.blackWins + b.blackWins,
    draws: a.draws + b.draws,
    whiteWins: a.whiteWins + b.whiteWins,
  };
}

export const byGames = (a: MoveFigures, b: MoveFigures): number => b.games - a.games || a.move - b.move;
