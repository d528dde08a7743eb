export { analyse, compareMove } from './analyse.ts';
export type { AnalysedMove, AnalyseOptions, Analysis, Comparison, ScoredMove } from './analyse.ts';
export { bestMove, type BestMoveOptions } from './best-move.ts';
export { makePuzzle } from './learn/make-puzzle.ts';
export type { Puzzle, PuzzleRequest } from './learn/puzzle.ts';
export type { OthelloLevel } from './levels.ts';
export type { Clock } from './search/clock.ts';
export { solve, type Solution, type SolveOptions, type SolveProgress } from './solve.ts';
export { judgeMove, reviewGame } from './review/review.ts';
