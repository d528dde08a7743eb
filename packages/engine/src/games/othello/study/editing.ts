import { countOf } from '../../../core/text.ts';
import { isFinished, legalMoves, mustPass } from '../moves.ts';
import { colourName } from '../notation.ts';
import { countDiscs, countEmpties, opponent, type Colour, type Position } from '../position.ts';
import type { Square } from '../square.ts';

/** No discs, and Black to move. */
export const EMPTY_BOARD: Position = { blackLow: 0, blackHigh: 0, whiteLow: 0, whiteHigh: 0, turn: 'black' };

/** The position with a disc put on a square, or with that square emptied. Nothing flips. */
export function withDisc(position: Position, square: Square, disc: Colour | undefined): Position {
  const [low, high] = square < 32 ? [1 << square, 0] : [0, 1 << square];
  const set = (half: number, bit: number, colour: Colour): number =>
    disc === colour ? half | bit : half & ~bit;
  return {
    blackLow: set(position.blackLow, low, 'black'),
    blackHigh: set(position.blackHigh, high, 'black'),
    whiteLow: set(position.whiteLow, low, 'white'),
    whiteHigh: set(position.whiteHigh, high, 'white'),
    turn: position.turn,
  };
}

/** The count of discs and who can move, in two sentences for an editor. */
export function describeSetUp(position: Position): string {
  const { black, white } = countDiscs(position);
  const discs = `Black ${black}, White ${white}, ${countEmpties(position)} empty.`;
  const side = colourName(position.turn);
  if (isFinished(position)) return `${discs} Neither side can move.`;
  if (mustPass(position))
    return `${discs} ${side} must pass, so ${colourName(opponent(position.turn))} moves.`;
  return `${discs} ${side} has ${countOf(legalMoves(position).length, 'move')}.`;
}
