// The three kinds of page from which lessons are written.
import { t, unwrap } from '@parlour/engine';
import { allOf } from '@parlour/engine/internal';
import {
  flanks,
  legalMoves,
  parsePosition,
  parseSquare,
  playMove,
  squareName,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import { isCorner } from '../habits.ts';
import type { Wanted } from './exercises.ts';

/** One board and what is said of it. The learner always has Black. Its sentences are English until they are shown. */
export interface Page {
  readonly position: Position;
  readonly text: string;
  readonly marked: readonly Square[];
  /** Moves to watch. */
  readonly shows?: readonly Square[];
  /** A move to find. */
  readonly wanted?: Wanted;
  /** Set on an ending to be won. */
  readonly isToWin?: true;
  readonly moral?: string;
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly pages: readonly [Page, ...Page[]];
}

function squaresOf(names = ''): Square[] {
  return names.split(' ').flatMap((name) => parseSquare(name) ?? []);
}

/** Eight rows from the top, with Black to move. */
function positionOf(rows: string): Position {
  return unwrap(parsePosition(`${rows} X`));
}

/** A board to look at. Its marks appear once any moves have been played on it. */
export function show(
  rows: string,
  text: string,
  { mark, play }: { mark?: string; play?: string } = {},
): Page {
  return { position: positionOf(rows), text, marked: squaresOf(mark), shows: squaresOf(play) };
}

interface Finding {
  readonly answers: string;
  readonly praise: string;
  readonly fault: (before: Position, move: Square, after: Position) => string;
  readonly mark?: string;
  readonly then?: string;
  readonly isRule?: boolean;
}

export function find(
  rows: string,
  text: string,
  { answers, praise, fault, mark, then, isRule = false }: Finding,
): Page {
  const position = positionOf(rows);
  const [answer = 0, ...others] = squaresOf(answers);
  const wanted: Wanted = {
    answers: [answer, ...others],
    praise,
    fault: (move) => fault(position, move, playMove(position, move) ?? position),
    isRule,
    sequel: squaresOf(then),
  };
  return { position, text, marked: squaresOf(mark), wanted };
}

export function win(rows: string, text: string, moral: string): Page {
  return { position: positionOf(rows), text, marked: [], isToWin: true, moral };
}

// What to say of a wrong try. Each sentence is worked out from the board, so it cannot be untrue.
export const movesLeft = (_before: Position, _move: Square, after: Position): string =>
  t('That leaves White {moves, plural, one {# move} other {# moves}}.', { moves: legalMoves(after).length });
export const flipsAndMoves = (before: Position, move: Square, after: Position): string =>
  t(
    'That flips {discs, plural, one {# disc} other {# discs}}, and leaves White {moves, plural, one {# move} other {# moves}}.',
    { discs: flanks(before, move).flatMap(({ discs }) => discs).length, moves: legalMoves(after).length },
  );
export const cornerGiven = (_before: Position, _move: Square, after: Position): string =>
  t('That lets White reach {corners}.', {
    corners: allOf(legalMoves(after).filter(isCorner).map(squareName)),
  });
