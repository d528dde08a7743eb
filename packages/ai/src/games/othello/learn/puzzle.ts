import { ok, refuse, type Result } from '@parlour/engine';
import { deriveSeed } from '@parlour/engine/internal';
import type { Position, Square } from '@parlour/engine/othello';

export const MIN_PUZZLE_EMPTIES = 4;
export const MAX_PUZZLE_EMPTIES = 16;
export const HARDEST_GRADE = 10;

/** An ending in which Black is to move, and exactly one move wins. */
export interface Puzzle {
  readonly position: Position;
  readonly move: Square;
  /** Black's final lead after that move, with best play from both. */
  readonly score: number;
  /** How hard it is, from 1 to 10. */
  readonly grade: number;
}

/** Which puzzle to make. The same request gives the same position on every device. */
export interface PuzzleRequest {
  readonly seed: number;
  /** How many squares are empty, from 4 to 16. Unless it is given, it follows from the grade or else the seed. */
  readonly empties?: number | undefined;
  /** The grade to aim at. The choice then depends on the opponents too, and so may differ between releases. */
  readonly grade?: number | undefined;
}

/** The discs of a position in 32 hexadecimal digits, for a link or an id. */
export function puzzleCode({ blackHigh, blackLow, whiteHigh, whiteLow }: Position): string {
  return [blackHigh, blackLow, whiteHigh, whiteLow]
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** The position of a code, with Black to move. Only the solver can tell whether it is a puzzle. */
export function parsePuzzleCode(code: string): Result<Position, 'bad-puzzle'> {
  if (!/^[0-9a-f]{32}$/.test(code)) {
    return refuse(
      'bad-puzzle',
      "A puzzle's code has 32 characters from 0-9 and a-f, and this has {length}: it may be cut off.",
      { length: code.length },
    );
  }
  const word = (index: number): number => Number.parseInt(code.slice(8 * index, 8 * index + 8), 16) | 0;
  const [blackHigh, blackLow, whiteHigh, whiteLow] = [word(0), word(1), word(2), word(3)];
  return (blackHigh & whiteHigh) !== 0 || (blackLow & whiteLow) !== 0
    ? refuse('bad-puzzle', "That puzzle's code is garbled: it puts two discs on one square.")
    : ok({ blackLow, blackHigh, whiteLow, whiteHigh, turn: 'black' });
}

export const DAY_MS = 86_400_000;
/** By weekday, from Thursday, as day 0 was one. Monday's is the shortest and Sunday's the longest. */
const DAILY_EMPTIES: readonly number[] = [8, 9, 10, 12, 5, 6, 7];

/** Days are counted in UTC, so that the whole world has one puzzle at any moment. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function dailyRequest(day: number): PuzzleRequest {
  return { seed: deriveSeed(day), empties: DAILY_EMPTIES[day % DAILY_EMPTIES.length] };
}
