export { othello, type Othello, type OthelloEvent, type OthelloOptions, type OthelloView } from './game.ts';
export type { MoveTree } from './move-tree.ts';
export {
  canMove,
  flanks,
  isFinished,
  legalMoves,
  mustPass,
  playMove,
  type Flank,
  type OthelloMove,
} from './moves.ts';
export { formatPosition, moveName, parsePosition } from './notation.ts';
export {
  countDiscs,
  countEmpties,
  discAt,
  opponent,
  START,
  tournamentScore,
  type Colour,
  type Position,
  type Tally,
} from './position.ts';
export { isOnBoard, parseSquare, squareName, type Square } from './square.ts';
