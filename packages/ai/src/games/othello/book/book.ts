import { t } from '@parlour/engine';
import { countEmpties, legalMoves, playMove, type Position, type Square } from '@parlour/engine/othello';
import { DISC } from '../kernel/exports.ts';
import { fromBase64 } from '../kernel/platform.ts';
import { canonical, compareDiscs, SYMMETRIES, turnPosition, turnSquare } from '../openings/symmetry.ts';
import { findEntry, hashOf, LEAST_BOOK_EMPTIES } from './format.ts';

/** A move that the opening book has a value for. */
export interface BookMove {
  readonly move: Square;
  /** The estimated final disc difference for the side that plays it. */
  readonly score: number;
  /** Set on the best move to a position that the book lacks. No unlisted move is better. */
  readonly leadsOut: boolean;
}

/** Gives a position's book moves, best first, and none outside the book. */
export type Book = (position: Position) => BookMove[];

/** Reads a file that `packBook` wrote. */
export function bookOf(bytes: Uint8Array): Book {
  return (position) => {
    const turned = canonical(position);
    const entry = findEntry(bytes, hashOf(turned));
    if (!entry) return [];
    const { deviation } = entry;
    // A symmetrical position has several ways to be turned, and so the same deviation on several squares.
    const turnings = SYMMETRIES.filter((each) => compareDiscs(turnPosition(position, each), turned) === 0);
    return legalMoves(position)
      .flatMap((move) => {
        const next = findEntry(bytes, hashOf(canonical(playMove(position, move) ?? position)));
        if (next) return { move, score: 0 - next.value / DISC, leadsOut: false };
        const isDeviation = deviation && turnings.some((each) => turnSquare(move, each) === deviation.move);
        return isDeviation ? { move, score: deviation.score / DISC, leadsOut: true } : [];
      })
      .sort((a, b) => b.score - a.score);
  };
}

let loading: Promise<Book> | undefined;

/** The opening book, loaded when first needed. A failure is not remembered, so the next call tries again. */
export function loadBook(): Promise<Book> {
  loading ??= import('./entries.ts').then(
    ({ BOOK_BASE64 }) => bookOf(fromBase64(BOOK_BASE64)),
    (cause: unknown) => {
      loading = undefined;
      throw new Error(
        t('The opening book could not be loaded: the connection is down, or a file is missing.'),
        {
          cause,
        },
      );
    },
  );
  return loading;
}

/** A position's book moves, best first. There are none outside the book. */
export async function bookMoves(position: Position): Promise<BookMove[]> {
  return countEmpties(position) < LEAST_BOOK_EMPTIES ? [] : (await loadBook())(position);
}
