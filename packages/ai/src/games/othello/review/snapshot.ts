import { t } from '@parlour/engine';
import { formatDuration } from '@parlour/engine/internal';
import { isFinished, mustPass, opponent, squareName } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import type { Colour, Position, Square } from '@parlour/engine/othello';
import { turnsOf, type GameRecord, type GameResult } from '@parlour/engine/othello/records';
import { shownOpening } from '../openings/names.ts';
import { attemptBoard, boardAfter, isOver, type AttemptState, type ReviewBoard } from './attempt.ts';
import { isError } from './grades.ts';
import { describeEnd, describeValue, turningPointText } from './sentences.ts';
import type { GameReview, GraphPoint, ReviewedMove, TurningPoint } from './types.ts';

/** One line of the move list. */
export interface MoveRow {
  readonly number: number;
  readonly side: Colour;
  readonly move: Square;
  /** Whether the other side then had to pass. */
  readonly thenPass: boolean;
  /** Missing until it has been worked out, and while it could give away the answer to an attempt. */
  readonly review: ReviewedMove | undefined;
}

/** A mistake that is being tried again. The first of its rejected moves is that of the game. */
export interface Attempt extends AttemptState {
  readonly number: number;
}

/** All that a review screen draws. */
export interface ReviewSnapshot {
  readonly status: 'working' | 'done' | 'failed';
  /** "Reviewing move 12 of 60", "Accuracy: Black 91, White 78", or why the review stopped. */
  readonly statusText: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** How many of the game's moves are on the board. It is also the index of the graph's current point. */
  readonly cursor: number;
  readonly board: ReviewBoard;
  /** The move or attempt at hand, in sentences. It suits a live region. */
  readonly caption: string;
  /** What the position at the cursor is worth, in words, or how the game ended there. It is empty until known. */
  readonly valueText: string;
  /** Whether that is how the game ended. */
  readonly isResult: boolean;
  /** The last named opening that the game had reached by the cursor. */
  readonly opening: string | undefined;
  readonly rows: readonly MoveRow[];
  /** The points so far. When the review is done there is one more than there are rows. */
  readonly graph: readonly GraphPoint[];
  readonly accuracy: GameReview['accuracy'];
  readonly turningPoints: readonly TurningPoint[];
  readonly bookExits: GameReview['bookExits'];
  /** The number of the move that `tryAgain()` would ask about, if there is one. */
  readonly nextTry: number | undefined;
  readonly attempt: Attempt | undefined;
}

/** A move of the game, with the positions on either side of it. */
export interface Step {
  readonly move: Square;
  readonly before: Position;
  readonly after: Position;
}

/** What a review screen knows, from which its snapshot follows. */
export interface ReviewState {
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly recorded: GameResult | undefined;
  /** The side of the person who is reviewing, if that is known. */
  readonly side: Colour | undefined;
  readonly times?: readonly number[];
  readonly review: GameReview;
  readonly failure: string | undefined;
  readonly cursor: number;
  readonly attempt: Attempt | undefined;
}

export function initialState(record: GameRecord, side: Colour | undefined): ReviewState {
  const steps = turnsOf(record).flatMap(({ move, before, after }) =>
    move === 'pass' ? [] : { move, before, after },
  );
  const review: GameReview = {
    complete: false,
    moves: [],
    graph: [],
    accuracy: { black: null, white: null },
    turningPoints: [],
    bookExits: [],
  };
  const { start, recorded } = record;
  return {
    start,
    steps,
    recorded,
    side,
    review,
    failure: undefined,
    cursor: steps.length,
    attempt: undefined,
  };
}

/** The error at the cursor, or else the person's next. An attempt leads on only to later errors. */
function nextTry({ review: { moves }, side, cursor, attempt }: ReviewState): number | undefined {
  const current = moves[(attempt?.number ?? cursor) - 1];
  if (!attempt && current && isError(current)) return cursor;
  const whose = side ?? (attempt && current?.side);
  const errors = moves.filter((move) => isError(move) && move.side === (whose ?? move.side));
  const later = errors.find(({ number }) => number > (attempt?.number ?? cursor));
  return (attempt ? later : (later ?? errors[0]))?.number;
}

function boardOf({ start, steps, review, cursor, attempt }: ReviewState): ReviewBoard {
  if (attempt) return attemptBoard(steps[attempt.number - 1]?.before ?? start, attempt);
  const [step, current] = [steps[cursor - 1], review.moves[cursor - 1]];
  return {
    ...boardAfter(step?.before ?? start, step?.move),
    best: current?.loss ? current.best : undefined,
    marked: current?.reason?.squares ?? [],
  };
}

function captionOf({ start, steps, times, review, cursor, attempt }: ReviewState): string {
  if (attempt) return attempt.text;
  const step = steps[cursor - 1];
  const position = step?.after ?? start;
  const pass = mustPass(position) ? ` ${t('{side} must pass.', { side: t(colourName(position.turn)) })}` : '';
  if (!step) return t('The start.') + pass;
  const verdict =
    review.moves[cursor - 1]?.text ??
    t('{side} played {square}.', {
      side: t(colourName(opponent(position.turn))),
      square: squareName(step.move),
    });
  const tookMs = times?.[cursor - 1];
  const caption = tookMs
    ? t('Move {number} ({time}): {verdict}', { number: cursor, time: formatDuration(tookMs), verdict })
    : t('Move {number}: {verdict}', { number: cursor, verdict });
  return caption + pass;
}

function resultText({ start, steps, recorded, cursor }: ReviewState): string | undefined {
  const position = steps[cursor - 1]?.after ?? start;
  if (isFinished(position)) return describeEnd(position);
  if (cursor === steps.length && recorded?.by && recorded.winner !== 'draw')
    return t(recorded.by === 'time' ? '{side} wins on time' : '{side} wins by resignation', {
      side: t(colourName(recorded.winner)),
    });
  return undefined;
}

/** A reason such as "It passed up a corner" can leave only one move to guess. */
function withoutReasons({ moves, turningPoints }: GameReview): TurningPoint[] {
  return moves
    .filter((move) => turningPoints.some(({ number }) => number === move.number))
    .map((move) => ({ number: move.number, text: turningPointText(move.side, move) }));
}

function statusOf({ steps, review, failure }: ReviewState): Pick<ReviewSnapshot, 'status' | 'statusText'> {
  if (failure !== undefined)
    return { status: 'failed', statusText: t('The review stopped. {cause}', { cause: failure }) };
  if (steps.length === 0) {
    return {
      status: review.complete ? 'done' : 'working',
      statusText: t('This game has no moves to review'),
    };
  }
  if (!review.complete) {
    const number = Math.min(review.moves.length + 1, steps.length);
    return {
      status: 'working',
      statusText: t('Reviewing move {number} of {count}', { number, count: steps.length }),
    };
  }
  const { black, white } = review.accuracy;
  return {
    status: 'done',
    statusText: t('Accuracy: Black {black}, White {white}', { black: black ?? '-', white: white ?? '-' }),
  };
}

export function snapshotOf(state: ReviewState): ReviewSnapshot {
  const { steps, review, cursor, attempt } = state;
  // The best move of one turn is often the best of its neighbours too, so no verdict is shown during an attempt.
  const hiding = attempt !== undefined && !isOver(attempt);
  const [result, point] = [resultText(state), review.graph[cursor]];
  const played = steps.slice(0, cursor).map(({ move }) => move);
  return {
    ...statusOf(state),
    progress: review.graph.length / (steps.length + 1),
    cursor,
    board: boardOf(state),
    caption: captionOf(state),
    valueText: result ?? (point ? describeValue(point) : ''),
    isResult: result !== undefined,
    opening: shownOpening(state.start, played),
    rows: steps.map(({ move, before, after }, index) => ({
      number: index + 1,
      side: before.turn,
      move,
      thenPass: mustPass(after),
      review: hiding ? undefined : review.moves[index],
    })),
    graph: review.graph,
    accuracy: review.accuracy,
    turningPoints: hiding ? withoutReasons(review) : review.turningPoints,
    bookExits: review.bookExits,
    nextTry: nextTry(state),
    attempt,
  };
}
