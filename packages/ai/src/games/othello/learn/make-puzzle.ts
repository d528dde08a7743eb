// A puzzle's position comes from scripted habits and the exact solver alone, so new weights cannot change it.
import { createRandom, ok, refuse, type Random, type Result } from '@parlour/engine';
import { deriveSeed } from '@parlour/engine/internal';
import {
  countEmpties,
  canMove,
  legalMoves,
  playMove,
  START,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import type { TaskControls } from '../../../core/brain.ts';
import { analyse } from '../analyse.ts';
import { bestMove } from '../best-move.ts';
import { chooseBy, HABITS } from '../habits.ts';
import type { StepId } from '../levels.ts';
import { solve } from '../solve.ts';
import {
  HARDEST_GRADE,
  MAX_PUZZLE_EMPTIES,
  MIN_PUZZLE_EMPTIES,
  type Puzzle,
  type PuzzleRequest,
} from './puzzle.ts';

/** How unsteadily the two sides play: by about two moves of mobility. */
const WHIM = 9;
/** A bigger win is seldom the only one, so it is not worth the cost of scoring every move. */
const WIDEST_WIN = 14;
const EMPTIES_SPAN = MAX_PUZZLE_EMPTIES - MIN_PUZZLE_EMPTIES;
/** The steps that try each puzzle, twice each. */
const TRIERS: readonly StepId[] = ['step-2', 'step-4', 'step-6', 'step-8', 'step-10', 'step-12'];
/** Of the nine grades above the first, this many come from fooling them, and the rest from the empty squares. */
const GRADES_FOR_FOOLING = 4;
/** How many puzzles may be made in search of one grade. */
const MOST_TRIES = 5;

/** A game between two club players, stopped with Black to move. There is none if it ends too soon. */
function lifelikeEnding(random: Random, empties: number): Position | undefined {
  let position: Position | undefined = START;
  while (position && (countEmpties(position) > empties || !canMove(position))) {
    position = playMove(
      position,
      canMove(position) ? chooseBy(HABITS.keepsMoves, position, random, WHIM) : 'pass',
    );
  }
  if (position?.turn !== 'white') return position;
  const { blackLow, blackHigh, whiteLow, whiteHigh } = position;
  return {
    blackLow: whiteLow,
    blackHigh: whiteHigh,
    whiteLow: blackLow,
    whiteHigh: blackHigh,
    turn: 'black',
  };
}

async function gradeOf(position: Position, move: Square, signal: AbortSignal | undefined): Promise<number> {
  let fooled = 0;
  for (const [seed, level] of [...TRIERS, ...TRIERS].entries()) {
    if ((await bestMove(position, { level, seed, signal })) !== move) fooled++;
  }
  const length = (countEmpties(position) - MIN_PUZZLE_EMPTIES) / EMPTIES_SPAN;
  const trickiness = fooled / (2 * TRIERS.length);
  return Math.round(1 + (HARDEST_GRADE - 1 - GRADES_FOR_FOOLING) * length + GRADES_FOR_FOOLING * trickiness);
}

/** Solves a position from outside, and grades it if it is a puzzle. */
export async function checkPuzzle(
  position: Position,
  { signal }: TaskControls = {},
): Promise<Result<Puzzle, 'bad-puzzle'>> {
  const empties = countEmpties(position);
  if (empties < MIN_PUZZLE_EMPTIES || empties > MAX_PUZZLE_EMPTIES) {
    return refuse(
      'bad-puzzle',
      'That is not a puzzle: it has {empties, plural, one {# empty square} other {# empty squares}}, not {least} to {most}.',
      { empties, least: MIN_PUZZLE_EMPTIES, most: MAX_PUZZLE_EMPTIES },
    );
  }
  const { moves } = await analyse(position, { exactEmpties: MAX_PUZZLE_EMPTIES, signal });
  const winners = moves.flatMap(({ move, score }) => (move !== 'pass' && score > 0 ? [{ move, score }] : []));
  const [winner] = winners;
  if (!winner || winners.length > 1) {
    return refuse(
      'bad-puzzle',
      'That is not a puzzle: it has {count, plural, one {# winning move} other {# winning moves}}, not one.',
      { count: winners.length },
    );
  }
  return ok({ position, ...winner, grade: await gradeOf(position, winner.move, signal) });
}

async function findPuzzle(seed: number, empties: number, signal: AbortSignal | undefined): Promise<Puzzle> {
  const random = createRandom(seed);
  for (;;) {
    const position = lifelikeEnding(random, empties);
    if (!position || legalMoves(position).length < 3) continue;
    const { score } = await solve(position, { signal });
    if (score <= 0 || score > WIDEST_WIN) continue;
    const puzzle = await checkPuzzle(position, { signal });
    if (puzzle.ok) return puzzle.value;
  }
}

/** Makes a "Black to play and win" with at least three moves to choose from. */
export async function makePuzzle(
  { seed, empties, grade }: PuzzleRequest,
  { signal }: TaskControls = {},
): Promise<Puzzle> {
  const share = grade === undefined ? createRandom(seed).fraction() : (grade - 1) / (HARDEST_GRADE - 1);
  const length = empties ?? MIN_PUZZLE_EMPTIES + Math.round(share * EMPTIES_SPAN);
  if (!Number.isInteger(length) || length < MIN_PUZZLE_EMPTIES || length > MAX_PUZZLE_EMPTIES) {
    throw new RangeError(
      `A puzzle has ${MIN_PUZZLE_EMPTIES} to ${MAX_PUZZLE_EMPTIES} empty squares, and a grade from 1 to ${HARDEST_GRADE}.`,
    );
  }

  const miss = (puzzle: Puzzle): number => Math.abs(puzzle.grade - (grade ?? puzzle.grade));
  let nearest = await findPuzzle(deriveSeed(seed, 0), length, signal);
  for (let attempt = 1; attempt < MOST_TRIES && miss(nearest) > 0.5; attempt++) {
    const other = await findPuzzle(deriveSeed(seed, attempt), length, signal);
    if (miss(other) < miss(nearest)) nearest = other;
  }
  return nearest;
}
