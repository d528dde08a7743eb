import { deriveSeed } from '@parlour/engine/internal';
import { formatPosition, legalMoves } from '@parlour/engine/othello';
import { transcriptOf, turnsOf, type GameRecord } from '@parlour/engine/othello/records';
import type { SaveStore } from '@parlour/engine/saves';
import { assemble, type Decision } from './assemble.ts';
import type { ReviewDepth } from './review.ts';
import type { GameReview } from './types.ts';

type ReviewedGame = Pick<GameRecord, 'start' | 'moves'> & ReviewDepth;

/** Raise it when the weights, the search or the book change, so that games are reviewed afresh. */
const EDITION = 3;
/** A game has one place among this many, and takes it over, so the store never needs clearing out. */
const PLACES = 4096;

/** The least from which a review can be assembled again: about 600 bytes. */
interface Kept {
  readonly key: string;
  readonly best: readonly number[];
  readonly values: readonly number[];
  /** The first proven value. All later ones are proven too. */
  readonly exactFrom: number;
  /** The places of the values whose positions are in the book, and of the moves that left it there. */
  readonly inBook: readonly number[];
  readonly leftBook: readonly number[];
}

const keyOf = ({ start, moves, depth }: ReviewedGame): string =>
  [EDITION, depth ?? '', formatPosition(start), transcriptOf({ moves })].join(' ');

const placeOf = (key: string): string => String(deriveSeed(...new TextEncoder().encode(key)) % PLACES);

/** It throws if what was kept does not fit the game. */
function restore(game: ReviewedGame, kept: Kept): GameReview {
  const valueAt = (index: number): number => {
    const value = kept.values[index] ?? NaN;
    if (!Number.isInteger(value) || Math.abs(value) > 64) throw new RangeError('A value is missing.');
    return value;
  };
  const placements = turnsOf(game).flatMap(({ move, before }) => (move === 'pass' ? [] : { move, before }));
  const decisions = placements.map(({ move, before: position }, index): Decision => {
    const sign = position.turn === 'black' ? 1 : -1;
    const [bestScore, score] = [sign * valueAt(index) + 0, sign * valueAt(index + 1) + 0];
    const best = kept.best[index] ?? NaN;
    if (score > bestScore || !legalMoves(position).includes(best)) throw new RangeError('A move is wrong.');
    const exact = index >= kept.exactFrom;
    const book = kept.leftBook.includes(index) ? 'left' : 'followed';
    const judgement = { move, best, bestScore, score, loss: bestScore - score, exact };
    return { position, judgement: kept.inBook.includes(index) ? { ...judgement, book } : judgement };
  });
  const end = decisions.length;
  return assemble(decisions, {
    value: valueAt(end),
    exact: end >= kept.exactFrom,
    ...(kept.inBook.includes(end) && { book: true }),
  });
}

/** Finished reviews, in a store of their own. It only saves time, so no failure is reported and no method rejects. */
export class ReviewCache {
  readonly #store: SaveStore;

  constructor(store: SaveStore) {
    this.#store = store;
  }

  async find(game: Pick<GameRecord, 'start' | 'moves'> & ReviewDepth): Promise<GameReview | undefined> {
    const key = keyOf(game);
    try {
      const kept = JSON.parse((await this.#store.read(placeOf(key))) ?? '{}') as Kept;
      return kept.key === key ? restore(game, kept) : undefined;
    } catch {
      return undefined;
    }
  }

  async keep(
    game: Pick<GameRecord, 'start' | 'moves'> & ReviewDepth,
    { moves, graph }: GameReview,
  ): Promise<void> {
    const kept: Kept = {
      key: keyOf(game),
      best: moves.map(({ best }) => best),
      values: graph.map(({ value }) => value),
      exactFrom: graph.findLastIndex(({ exact }) => !exact) + 1,
      inBook: graph.flatMap(({ book }, index) => (book ? index : [])),
      leftBook: moves.flatMap(({ book }, index) => (book === 'left' ? index : [])),
    };
    await this.#store.update(placeOf(kept.key), () => JSON.stringify(kept)).catch(() => undefined);
  }
}
