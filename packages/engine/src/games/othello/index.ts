export type { MoveTree } from './move-tree.ts';
export { COLOURS, othello, seatOf } from './game.ts';
export type { Othello, OthelloEvent, OthelloOptions, OthelloView } from './game.ts';
export { canMove, flanks, isFinished, legalMoves, mustPass, playMove } from './moves.ts';
export type { Flank, OthelloMove } from './moves.ts';
export { colourName, formatPosition, moveName, parsePosition } from './notation.ts';
export { countDiscs, countEmpties, discAt, opponent, START, tournamentScore } from './position.ts';
export type { Colour, Position, Tally } from './position.ts';
export { isOnBoard, parseSquare, SIZE, squareName, type Square } from './square.ts';
