import { t } from '../../../core/message.ts';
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

function describeTurn(position: Position): string {
  if (isFinished(position)) return t('Neither side can move.');
  const side = t(colourName(position.turn));
  return mustPass(position)
    ? t('{side} must pass, so {other} moves.', { side, other: t(colourName(opponent(position.turn))) })
    : t('{side} has {count, plural, one {# move} other {# moves}}.', {
        side,
        count: legalMoves(position).length,
      });
}

/** The count of discs and who can move, in two sentences for an editor. */
export function describeSetUp(position: Position): string {
  const { black, white } = countDiscs(position);
  const discs = t('Black {black}, White {white}, {empty} empty.', {
    black,
    white,
    empty: countEmpties(position),
  });
  return `${discs} ${describeTurn(position)}`;
}
