import { legalMoves, playMove, tournamentScore, type Position, type Square } from '@parlour/engine/othello';
import { turnsOf, type GameRecord } from '@parlour/engine/othello/records';
import type { TaskControls } from '../../../core/brain.ts';
import { shareOut, type Sharing } from '../../../core/helpers.ts';
import { compareWithBook } from '../book/analysis.ts';
import { assemble, pointOf, type Decision } from './assemble.ts';
import { gradeOf } from './grades.ts';
import type { GameReview, Judgement } from './types.ts';

/** How thorough a review is. */
export interface ReviewDepth {
  /** How many moves to look ahead before the ending, from 1 to 60. It is 14 unless given. */
  readonly depth?: number;
}

const DEPTH = 14;
const ALWAYS_EXACT_EMPTIES = 18;
/** An ending with this many more empty squares than the depth takes about as long to solve as a search does. */
const SOLVING_REACH = 6;

// Math.round takes halves upwards, which would favour one side, and can give negative zero.
const whole = (score: number): number => Math.sign(score) * Math.round(Math.abs(score)) + 0;

/** Scores one move beside the best. It throws if the move is not legal. */
export async function judgeMove(
  { position, move, depth = DEPTH }: { readonly position: Position; readonly move: Square } & ReviewDepth,
  { signal }: TaskControls = {},
): Promise<Judgement> {
  const exactEmpties = Math.min(60, Math.max(ALWAYS_EXACT_EMPTIES, depth + SOLVING_REACH));
  const { best, played } = await compareWithBook(position, move, { depth, exactEmpties, signal });
  const bestScore = whole(best.score);
  const score = Math.max(-64, bestScore - whole(best.score - played.score));
  const scores = { score, bestScore, exact: best.exact && played.exact };
  return {
    move,
    best: score === bestScore || best.move === 'pass' ? move : best.move,
    ...scores,
    loss: bestScore - score,
    grade: gradeOf(scores, legalMoves(position).length),
    ...(best.book && { book: played.book ? 'followed' : 'left' }),
  };
}

/**
 * Grades every move of a game, reporting the review so far after each. The same game always gets the same review.
 * It throws if a move is not legal.
 */
export async function reviewGame(
  { start, moves, depth }: Pick<GameRecord, 'start' | 'moves'> & ReviewDepth,
  { signal, onProgress, helpers }: TaskControls<GameReview> & Sharing = {},
): Promise<GameReview> {
  signal?.throwIfAborted();
  const turns = turnsOf({ start, moves });
  const played = turns.flatMap(({ before, move }) =>
    move === 'pass' ? [] : [{ position: before, move, depth }],
  );
  // An unfinished game's last value is that of the best move from where it stopped, which judging any move finds.
  const end = turns.at(-1)?.after ?? start;
  const last = playMove(end, 'pass') ?? end;
  const [anyMove] = legalMoves(last);
  const questions = anyMove === undefined ? played : [...played, { position: last, move: anyMove, depth }];

  const decisions: Decision[] = [];
  for await (const judgement of shareOut('judge', judgeMove, questions, { signal, helpers })) {
    const position = played[decisions.length]?.position;
    if (!position) return assemble(decisions, pointOf({ position: last, judgement }));
    decisions.push({ position, judgement });
    onProgress?.(assemble(decisions));
  }
  const { black, white } = tournamentScore(end);
  return assemble(decisions, { value: black - white, exact: true });
}
