// Puts the book's values in place of a search's. They rest on deeper searches, of later positions too.
import { playMove, type Position, type Square } from '@parlour/engine/othello';
import {
  analyse,
  compareMove,
  type AnalysedMove,
  type AnalyseOptions,
  type Analysis,
  type Comparison,
} from '../analyse.ts';
import { bookMoves, type BookMove } from './book.ts';

/** What a move that the book does not list is worth. The book's searches found none better than its way out. */
function capped(score: number, listed: readonly BookMove[]): number {
  return Math.min(score, listed.find(({ leadsOut }) => leadsOut)?.score ?? score);
}

/** A move, and the book's best play after it. */
async function bookLine(position: Position, move: Square): Promise<Square[]> {
  const after = playMove(position, move);
  const [reply] = after ? await bookMoves(after) : [];
  return after && reply ? [move, ...(await bookLine(after, reply.move))] : [move];
}

/** As {@link analyse}, but a move that is in the opening book has the book's score, and is marked `book`. */
export async function analyseWithBook(position: Position, options: AnalyseOptions = {}): Promise<Analysis> {
  const listed = await bookMoves(position);
  const lines = await Promise.all(listed.map(({ move }) => bookLine(position, move)));
  const withBook = (analysis: Analysis): Analysis => {
    if (listed.length === 0 || analysis.exact) return analysis;
    const known = listed.map(({ move, score }, index): AnalysedMove => {
      const line = lines[index] ?? [];
      const searched = analysis.moves.find((each) => each.move === move)?.variation ?? line;
      return { move, score, exact: false, book: true, variation: line.length > 1 ? line : searched };
    });
    const others = analysis.moves
      .filter(({ move }) => !listed.some((each) => each.move === move))
      .map((move) => ({ ...move, score: capped(move.score, listed) }));
    return { ...analysis, moves: [...known, ...others].sort((a, b) => b.score - a.score) };
  };
  const onProgress = (analysis: Analysis): void => options.onProgress?.(withBook(analysis));
  return withBook(await analyse(position, { ...options, onProgress }));
}

/** As {@link compareMove}, with the book's scores where it has them. Two book moves need no search. */
export async function compareWithBook(
  position: Position,
  move: Square,
  options: Omit<AnalyseOptions, 'onProgress'>,
): Promise<Omit<Comparison, 'nodes'>> {
  const listed = await bookMoves(position);
  options.signal?.throwIfAborted();
  const [first] = listed;
  if (!first) return compareMove(position, move, options);
  const best = { move: first.move, score: first.score, exact: false, book: true } as const;
  const known = listed.find((each) => each.move === move);
  if (known) return { best, played: { ...best, move, score: known.score } };
  const { played } = await compareMove(position, move, options);
  return { best, played: { ...played, score: capped(played.score, listed) } };
}
