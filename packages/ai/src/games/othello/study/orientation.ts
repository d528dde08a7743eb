// How a board is drawn when it is turned or mirrored. Only the drawing changes: each square keeps its name.
import { ok, type Result } from '@parlour/engine';
import { squareName, type Square } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import type { GameRecord } from '@parlour/engine/othello/records';
import type { Mark, Path } from '@parlour/engine/othello/study';
import { inverseOf } from '../explorer/target.ts';
import { SYMMETRIES, turnSquare, type Symmetry } from '../openings/symmetry.ts';
import { turningTo, turnMark, turnRecord } from '../openings/turn-record.ts';

const MIRROR: Symmetry = 1;
const QUARTER_TURN: Symmetry = 6;
const F5: Square = 37;
/** Each symmetry takes this square somewhere different. */
const B1: Square = 1;

/** One of the eight ways up. A place is a square of the drawing, counted from 0 at its top left. */
export class Orientation {
  /** It is 0 for the usual way up, and is all that needs to be stored. */
  readonly symmetry: Symmetry;
  /** The coordinates along the top, and down the side. A quarter turn exchanges letters with numbers. */
  readonly columns: string;
  readonly rows: readonly string[];
  readonly #inverse: Symmetry;

  /** Anything but an earlier `symmetry` gives the usual way up. */
  constructor(stored?: unknown) {
    this.symmetry = SYMMETRIES.find((each) => each === stored) ?? 0;
    this.#inverse = inverseOf(this.symmetry);
    const nameAt = (place: number): string => squareName(this.squareAt(place));
    const across = nameAt(0).startsWith(nameAt(1).charAt(0)) ? 1 : 0;
    this.columns = Array.from({ length: SIZE }, (_, column) => nameAt(column).charAt(across)).join('');
    this.rows = Array.from({ length: SIZE }, (_, row) => nameAt(row * SIZE).charAt(1 - across));
  }

  placeOf(square: Square): number {
    return turnSquare(square, this.symmetry);
  }

  squareAt(place: number): Square {
    return turnSquare(place, this.#inverse);
  }

  /** Marks with places in the stead of squares, ready to draw. */
  placeMarks(marks: readonly Mark[]): Mark[] {
    return marks.map((mark) => turnMark(mark, this.symmetry));
  }

  /** What is on show, turned a quarter clockwise. */
  turned(): Orientation {
    return this.#then(QUARTER_TURN);
  }

  /** What is on show, with left and right exchanged. */
  mirrored(): Orientation {
    return this.#then(MIRROR);
  }

  #then(next: Symmetry): Orientation {
    const place = turnSquare(this.placeOf(B1), next);
    return new Orientation(SYMMETRIES.find((each) => turnSquare(B1, each) === place));
  }
}

/** A copy of a game that starts with f5, as books write them, and the same place in it. */
export function startedWithF5(record: GameRecord, path: Path): Result<{ record: GameRecord; path: Path }> {
  const turned = turnRecord(record, F5);
  if (!turned.ok) return turned;
  const symmetry = turningTo(record, F5) ?? 0;
  return ok({ record: turned.value, path: path.map((move) => turnSquare(move, symmetry)) });
}

/** Whether {@link startedWithF5} would change a game, and could. */
export function canStartWithF5(record: Pick<GameRecord, 'start' | 'moves' | 'tree'>): boolean {
  return (turningTo(record, F5) ?? 0) !== 0;
}
