import type { Square } from './square.ts';

/** What is said about a position, and the moves that were tried from it. It is plain, immutable data. */
export interface MoveTree {
  /** Printable text, which may hold line breaks. */
  readonly comment?: string;
  /** The first is the main line and the others are its variations. No two have the same move. */
  readonly children: readonly MoveNode[];
}

/** A legal move, and the tree of the position after it. Passes are left out, since they follow from the rules. */
export interface MoveNode extends MoveTree {
  readonly move: Square;
}
