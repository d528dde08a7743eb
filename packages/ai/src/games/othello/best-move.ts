import { createRandom, oneOf } from '@parlour/engine';
import { freshSeed, quote } from '@parlour/engine/internal';
import type { OthelloMove, Position } from '@parlour/engine/othello';
import type { Sharing } from '../../core/helpers.ts';
import { bookMoves } from './book/book.ts';
import { boardOf } from './kernel/board.ts';
import { OutOfTime, withSearcher, type Searcher } from './kernel/searcher.ts';
import type { OthelloLevel } from './levels.ts';
import { allowanceFor, patienceFor, type Allowance, type Clock } from './search/clock.ts';
import { rootOf, scoreBest, type Root } from './search/root.ts';
import { solvingTableBits, stagesFor, tableBits, tableFor, timedStages } from './search/stages.ts';
import { applyStyle, STYLES } from './styles.ts';

/** Who chooses the move, and how to stop them. */
export interface BestMoveOptions extends Clock, Sharing {
  /** `master` unless given. */
  readonly level?: OthelloLevel;
  /** Makes the choice repeat, at every level but `master`, which thinks by the clock. */
  readonly seed?: number;
  /** Whether `master` plays from the opening book, as it does unless told. No other level has one. */
  readonly book?: boolean;
  /** Stops the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Book moves that are within this many discs of the best count as its equals. */
const BOOK_MARGIN = 0.5;

async function chooseFromBook(position: Position, seed: number): Promise<OthelloMove | undefined> {
  const moves = await bookMoves(position);
  const [best] = moves;
  return best && createRandom(seed).pick(moves.filter(({ score }) => score > best.score - BOOK_MARGIN)).move;
}

async function deepenInTime(
  searcher: Searcher,
  root: Root,
  started: number,
  allowance: Allowance,
): Promise<void> {
  searcher.deadline = started + allowance.hardMs;
  let steadyPasses = 0;
  try {
    for (const stage of timedStages(root.empties)) {
      const [favourite] = root.candidates;
      await scoreBest(searcher, root, stage);
      steadyPasses = root.candidates[0] === favourite ? steadyPasses + 1 : 0;
      if (searcher.isPast(started + allowance.softMs * patienceFor(steadyPasses))) return;
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
}

/** The move that a level would play: `'pass'` if it must, and `undefined` if the game is over. */
export async function bestMove(
  position: Position,
  options: BestMoveOptions = {},
): Promise<OthelloMove | undefined> {
  const started = performance.now();
  const { level = 'master', seed = freshSeed(), book = true, signal, helpers } = options;
  if (!Object.hasOwn(STYLES, level)) {
    throw new RangeError(`Othello has no level ${quote(level)}: choose ${oneOf(Object.keys(STYLES))}.`);
  }
  signal?.throwIfAborted();
  const root = rootOf(position);
  if (root.candidates.length <= 1) return root.candidates[0]?.move;

  const style = STYLES[level];
  const { reach } = style;
  const known = !reach && book ? await chooseFromBook(position, seed) : undefined;
  signal?.throwIfAborted();
  if (known !== undefined) return known;
  applyStyle(root, position, style, seed);
  if (reach) {
    await withSearcher(tableFor(root.empties, reach), signal, async (searcher) => {
      for (const stage of stagesFor(root.empties, reach)) await scoreBest(searcher, root, stage);
    });
  } else {
    const allowance = allowanceFor(root.empties, options);
    const bits = Math.min(tableBits(15 + Math.log2(allowance.hardMs)), solvingTableBits(root.empties));
    const { own, other } = boardOf(position);
    await withSearcher({ bits, filled: own | other, helpers }, signal, (searcher) =>
      deepenInTime(searcher, root, started, allowance),
    );
  }
  return root.candidates[0]?.move;
}
