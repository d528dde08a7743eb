import { t } from '@parlour/engine';
import { countEmpties, discAt, isOnBoard, legalMoves, playMove, squareName } from '@parlour/engine/othello';
import { colourName, SIZE } from '@parlour/engine/othello/internal';
import type { Colour, Position, Square } from '@parlour/engine/othello';
import type { Reason } from './types.ts';

/** A move and the best move, side by side. */
interface Contrast {
  readonly before: Position;
  readonly move: Square;
  readonly best: Square;
  readonly afterMove: Position;
  readonly afterBest: Position;
  /** The best answer to the move, if it is known. */
  readonly reply: Square | undefined;
  readonly mover: string;
  readonly rival: string;
}

const CORNERS: readonly Square[] = [0, 7, 56, 63];
/** The corner that each X-square is diagonally next to. */
const X_SQUARES: ReadonlyMap<Square, Square> = new Map([
  [9, 0],
  [14, 7],
  [49, 56],
  [54, 63],
]);
const EDGES: Readonly<Record<string, (square: Square) => boolean>> = {
  top: (square) => square < 8,
  bottom: (square) => square >= 56,
  left: (square) => square % 8 === 0,
  right: (square) => square % 8 === 7,
};
const FEW_MOVES = 3;
const STEPS: readonly number[] = [-1, 0, 1];
const SQUARES: readonly Square[] = Array.from({ length: SIZE * SIZE }, (_, square) => square);
/** From here on, discs next to empty squares are no longer a burden. */
const ENDING_EMPTIES = 20;
/** A smaller difference in the number of moves or discs explains nothing. */
const TELLING_GAP = 3;

function gaveCorner({ afterMove, afterBest, reply, rival }: Contrast): Reason | undefined {
  const anyway = legalMoves(afterBest);
  const given = legalMoves(afterMove).filter(
    (square) => CORNERS.includes(square) && !anyway.includes(square),
  );
  const corner = given.find((square) => square === reply) ?? given[0];
  if (corner === undefined) return undefined;
  return {
    kind: 'gave-corner',
    squares: [corner],
    text: t('It let {rival} take the corner {corner}.', { rival, corner: squareName(corner) }),
  };
}

function missedCorner({ move, best, afterMove, rival }: Contrast): Reason | undefined {
  if (!CORNERS.includes(best) || CORNERS.includes(move)) return undefined;
  const text = legalMoves(afterMove).includes(best)
    ? t('It passed up a corner, which {rival} could then take.', { rival })
    : t('It passed up a corner.');
  return { kind: 'missed-corner', squares: [], text };
}

function emptyCornerBy(position: Position, square: Square): Square | undefined {
  const corner = X_SQUARES.get(square);
  return corner !== undefined && !discAt(position, corner) ? corner : undefined;
}

function xSquare({ before, move, best }: Contrast): Reason | undefined {
  const corner = emptyCornerBy(before, move);
  if (corner === undefined || emptyCornerBy(before, best) !== undefined) return undefined;
  const text = t('It put a disc diagonally next to the empty corner {corner}.', {
    corner: squareName(corner),
  });
  return { kind: 'x-square', squares: [corner], text };
}

/** The answer that leaves the side that has just moved with the fewest moves. */
function tightestReply(position: Position): { square: Square; left: number } | undefined {
  const replies = legalMoves(position).map((square) => ({
    square,
    left: legalMoves(playMove(position, square) ?? position).length,
  }));
  return replies.sort((a, b) => a.left - b.left)[0];
}

function fewMoves({ afterMove, afterBest, mover, rival }: Contrast): Reason | undefined {
  const [tight, kept] = [tightestReply(afterMove), tightestReply(afterBest)];
  if (!tight || !kept || tight.left > FEW_MOVES || kept.left - tight.left < TELLING_GAP) return undefined;
  const text = t(
    '{rival} could answer {square} and leave {mover} {left, plural, =0 {no move} one {only # move} other {only # moves}}; the best move keeps at least {kept}.',
    { rival, mover, square: squareName(tight.square), left: tight.left, kept: kept.left },
  );
  return { kind: 'few-moves', squares: [tight.square], text };
}

function freedOpponent({ afterMove, afterBest, rival }: Contrast): Reason | undefined {
  const [given, needed] = [legalMoves(afterMove).length, legalMoves(afterBest).length];
  if (given - needed < TELLING_GAP || given < 1.5 * needed) return undefined;
  const text = t(
    'It left {rival} {given} moves, where the best move leaves {needed, plural, =0 {none} other {#}}.',
    { rival, given, needed },
  );
  return { kind: 'freed-opponent', squares: [], text };
}

function openedEdge({ before, afterMove, afterBest, reply, rival }: Contrast): Reason | undefined {
  // An open edge is a reason only if going there is the best that the other side can do.
  if (reply === undefined || !legalMoves(afterMove).includes(reply)) return undefined;
  const anyway = [...legalMoves(before, afterMove.turn), ...legalMoves(afterBest)];
  const [edge] = Object.entries(EDGES).find(([, holds]) => holds(reply) && !anyway.some(holds)) ?? [];
  if (edge === undefined) return undefined;
  const text = t(
    'It opened the {edge, select, top {top} bottom {bottom} left {left} other {right}} edge to {rival}, at {square}.',
    { edge, rival, square: squareName(reply) },
  );
  return { kind: 'opened-edge', squares: [reply], text };
}

/** A side's discs that touch an empty square. They are what gives the other side moves later. */
function frontierOf(position: Position, side: Colour): Square[] {
  const isEmpty = (column: number, row: number): boolean =>
    isOnBoard(column, row) && !discAt(position, row * SIZE + column);
  const touchesEmpty = (square: Square): boolean =>
    STEPS.some((across) =>
      STEPS.some((down) => isEmpty((square % SIZE) + across, Math.floor(square / SIZE) + down)),
    );
  return SQUARES.filter((square) => discAt(position, square) === side && touchesEmpty(square));
}

function grewFrontier({ before, afterMove, afterBest, mover }: Contrast): Reason | undefined {
  if (countEmpties(before) <= ENDING_EMPTIES) return undefined;
  const [exposed, needed] = [frontierOf(afterMove, before.turn), frontierOf(afterBest, before.turn)];
  if (exposed.length - needed.length < TELLING_GAP) return undefined;
  const text = t(
    'It left {mover} {exposed} discs next to empty squares, where the best move leaves {needed}.',
    { mover, exposed: exposed.length, needed: needed.length },
  );
  return {
    kind: 'frontier',
    squares: exposed.filter((square) => discAt(before, square) !== before.turn),
    text,
  };
}

/** The plainest fact that is true of a move and not of the best one, if there is any. */
export function reasonFor(before: Position, move: Square, best: Square, reply?: Square): Reason | undefined {
  const [afterMove, afterBest] = [playMove(before, move), playMove(before, best)];
  if (!afterMove || !afterBest) return undefined;
  const [mover, rival] = [t(colourName(before.turn)), t(colourName(afterMove.turn))];
  const contrast: Contrast = { before, move, best, afterMove, afterBest, reply, mover, rival };
  for (const find of [gaveCorner, missedCorner, xSquare, fewMoves, freedOpponent, openedEdge, grewFrontier]) {
    const reason = find(contrast);
    // One that points at the best move's square would spoil a second try.
    if (reason && !reason.squares.includes(best)) return reason;
  }
  return undefined;
}
