import type { Colour, Square } from '@parlour/engine/othello';

/** How good a move was. `forced` is the only legal move. */
export type Grade = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A move beside the best one. Scores are final disc differences for the side that moves, in whole discs. */
export interface Judgement {
  readonly move: Square;
  /** It is the move itself whenever that lost nothing. */
  readonly best: Square;
  readonly score: number;
  readonly bestScore: number;
  readonly loss: number;
  /** Whether the scores are proven. Otherwise they are estimates. */
  readonly exact: boolean;
  readonly grade: Grade;
  /** Given where the opening book has the position, and so `bestScore`: whether the move is in it and is no error. */
  readonly book?: 'followed' | 'left';
}

/** Something that a move did and the best move would not have done. */
export interface Reason {
  readonly kind:
    | 'gave-corner'
    | 'missed-corner'
    | 'x-square'
    | 'few-moves'
    | 'freed-opponent'
    | 'opened-edge'
    | 'frontier';
  /** The squares to point at. */
  readonly squares: readonly Square[];
  /** One sentence, which does not name the best move. */
  readonly text: string;
}

/** One move of a reviewed game. */
export interface ReviewedMove extends Judgement {
  /** Counted from 1. Passes are not counted. */
  readonly number: number;
  readonly side: Colour;
  /** Given for an inaccuracy or worse, where a simple one holds. */
  readonly reason?: Reason;
  /** The whole verdict in sentences, with the best move named. */
  readonly text: string;
}

/** What a position is worth. */
export interface GraphPoint {
  /** The final disc difference with best play, always from Black's side: from -64 to 64. */
  readonly value: number;
  readonly exact: boolean;
  /** Set if the opening book has the position. */
  readonly book?: true;
}

/** A side's first move that is not the opening book's. */
export interface BookExit {
  readonly number: number;
  readonly side: Colour;
  /** What leaving cost, in whole discs. It is 0 if the book had run out already. */
  readonly loss: number;
  /** One sentence, which does not name the best move. */
  readonly text: string;
}

/** One of the moves that did most to decide a game. */
export interface TurningPoint {
  readonly number: number;
  /** What it cost and why, in sentences that do not name the best move. */
  readonly text: string;
}

/** The review of a game, or of as much of it as has been done. It is plain data. */
export interface GameReview {
  readonly complete: boolean;
  readonly moves: readonly ReviewedMove[];
  /** Point `n` is the position after `n` moves. */
  readonly graph: readonly GraphPoint[];
  /** From 0 to 100, or `null` until the review is complete, and for a side that has not moved. */
  readonly accuracy: Readonly<Record<Colour, number | null>>;
  /** At most three, in the order of the game. There are none until the review is complete. */
  readonly turningPoints: readonly TurningPoint[];
  /** At most one for each side, in the order of the game. */
  readonly bookExits: readonly BookExit[];
}
