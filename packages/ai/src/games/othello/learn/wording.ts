// The review's checked reasons, reworded for a move that is still to be played.
import { countOf } from '@parlour/engine';
import {
  colourName,
  legalMoves,
  opponent,
  playMove,
  squareName,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import type { Reason } from '../review/types.ts';

const repliesTo = (position: Position, move: Square): number =>
  legalMoves(playMove(position, move) ?? position).length;

/** What is wrong with a move, to follow "That". It does not name a better move. */
export function drawbackOf(
  { kind, squares: [square = 0] }: Reason,
  position: Position,
  move: Square,
): string {
  const rival = colourName(opponent(position.turn));
  const place = squareName(square);
  switch (kind) {
    case 'gave-corner':
      return `lets ${rival} take ${place}`;
    case 'missed-corner':
      return 'passes up a corner';
    case 'x-square':
      return `puts a disc diagonally next to the empty corner ${place}`;
    case 'few-moves':
      return `lets ${rival} answer ${place} and leave you short of moves`;
    case 'freed-opponent':
      return `leaves ${rival} as many as ${countOf(repliesTo(position, move), 'move')}`;
    case 'opened-edge':
      return `opens an edge to ${rival}, at ${place}`;
    case 'frontier':
      return 'leaves many of your discs next to empty squares';
  }
}

/** What the best move does that a worse one does not, as a sentence. The reason is the worse move's. */
export function meritOf(
  { kind, squares: [square = 0] }: Reason,
  position: Position,
  best: Square,
  worse: Square,
): string {
  const rival = colourName(opponent(position.turn));
  const [place, other] = [squareName(square), squareName(worse)];
  switch (kind) {
    case 'gave-corner':
      return `It keeps ${rival} out of the corner ${place}, which ${other} would give away.`;
    case 'missed-corner':
      return 'It takes a corner, which can never be flipped.';
    case 'x-square':
      return `It stays clear of the empty corner ${place}, unlike ${other}.`;
    case 'few-moves':
      return `It keeps you moves: after ${other}, ${rival} could answer ${place} and leave you short of them.`;
    case 'freed-opponent':
      return `It leaves ${rival} ${countOf(repliesTo(position, best), 'move')}, where ${other} leaves ${repliesTo(position, worse)}.`;
    case 'opened-edge':
      return `It keeps ${rival} off an edge, which ${other} would open at ${place}.`;
    case 'frontier':
      return `It leaves fewer of your discs next to empty squares than ${other} does.`;
  }
}
