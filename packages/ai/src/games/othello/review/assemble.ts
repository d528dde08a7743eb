import { t } from '@parlour/engine';
import { legalMoves, squareName, type Colour, type Position } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import { bookExitsOf } from './book-exits.ts';
import { fitGraph } from './fit.ts';
import { accuracyOf, gradeOf, isError, weightOf } from './grades.ts';
import { reasonFor } from './reasons.ts';
import { moveText, turningPointText } from './sentences.ts';
import type { GameReview, GraphPoint, Judgement, ReviewedMove, TurningPoint } from './types.ts';

const MAX_TURNING_POINTS = 3;

/** A position in which a side has a move, and how the move that it chose was judged by a search of its own. */
export interface Decision {
  readonly position: Position;
  readonly judgement: Omit<Judgement, 'grade'>;
}

// The side comes from the position and never from the move's number, so a pass cannot flip the sign.
const seenBy = (side: Colour, value: number): number => (side === 'black' ? value : 0 - value);

/** What a decision's position is worth, by its own search. */
export function pointOf({ position, judgement: { bestScore, exact, book } }: Decision): GraphPoint {
  return { value: seenBy(position.turn, bestScore), exact, ...(book && { book: true }) };
}

/** A decision's judgement, with the scores that the graph has on either side of it. */
function onGraph({ position, judgement }: Decision, [from, to]: readonly GraphPoint[]): Judgement {
  const { move, best, exact, book } = judgement;
  const bestScore = seenBy(position.turn, from?.value ?? 0);
  const score = seenBy(position.turn, to?.value ?? 0);
  const loss = bestScore - score;
  const grade = gradeOf({ score, bestScore, exact }, legalMoves(position).length);
  const judged = { move, best: loss === 0 ? move : best, score, bestScore, exact, loss, grade };
  // The book has values for common errors too, but no player would call one of those a book move.
  return book ? { ...judged, book: isError(judged) ? 'left' : book } : judged;
}

function reviewed(decisions: readonly Decision[], graph: readonly GraphPoint[]): ReviewedMove[] {
  const judged = decisions.map((decision, index) => ({
    position: decision.position,
    judgement: onGraph(decision, graph.slice(index, index + 2)),
  }));
  return judged.map(({ position, judgement }, index) => {
    const side = position.turn;
    const next = judged[index + 1];
    const reply = next?.position.turn === side ? undefined : next?.judgement.best;
    const reason = isError(judgement)
      ? reasonFor(position, judgement.move, judgement.best, reply)
      : undefined;
    const text = moveText(side, judgement, reason);
    return { number: index + 1, side, ...judgement, ...(reason && { reason }), text };
  });
}

function turningPointsOf(moves: readonly ReviewedMove[]): TurningPoint[] {
  return moves
    .filter(isError)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MAX_TURNING_POINTS)
    .sort((a, b) => a.number - b.number)
    .map((move) => ({ number: move.number, text: turningPointText(move.side, move, move.reason) }));
}

function verdictsOf(moves: readonly ReviewedMove[], complete: boolean): Omit<GameReview, 'graph'> {
  const accuracy = (colour: Colour): number | null =>
    complete ? accuracyOf(moves.filter(({ side }) => side === colour)) : null;
  return {
    complete,
    moves,
    accuracy: { black: accuracy('black'), white: accuracy('white') },
    turningPoints: complete ? turningPointsOf(moves) : [],
    bookExits: bookExitsOf(moves),
  };
}

/** The same review, with nobody blamed for the game's first moves, which were dealt. */
export function withDealt(review: GameReview, dealt: number): GameReview {
  const moves = review.moves.map((chosen, index): ReviewedMove => {
    const { number, side, move, score, exact } = chosen;
    const text = t("{side}'s {square} was dealt with the opening.", {
      side: t(colourName(side)),
      square: squareName(move),
    });
    const unchosen = { number, side, move, best: move, score, bestScore: score, exact, loss: 0, text };
    return index < dealt ? { ...unchosen, grade: 'forced' } : chosen;
  });
  return { ...review, ...verdictsOf(moves, review.complete) };
}

/** The review of a game's first decisions. It is complete once the value of the last position is given. */
export function assemble(decisions: readonly Decision[], last?: GraphPoint): GameReview {
  const afterLatest = decisions.slice(-1).map(({ position, judgement: { score, exact } }) => ({
    value: seenBy(position.turn, score),
    exact,
  }));
  const graph = fitGraph(
    [...decisions.map(pointOf), ...(last ? [last] : afterLatest)],
    decisions.map(({ position, judgement }) => ({ side: position.turn, loss: judgement.loss })),
  );
  const { complete, moves, ...verdicts } = verdictsOf(reviewed(decisions, graph), last !== undefined);
  return { complete, moves, graph: last ? graph : graph.slice(0, -1), ...verdicts };
}
