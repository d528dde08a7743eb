import { countEmpties, discAt, playMove, type Position, type Square } from '@parlour/engine/othello';
import { compareDiscs, SYMMETRIES, turnPosition, turnSquare, type Symmetry } from '../openings/symmetry.ts';

/** The position after a move and any pass that must come before it, if the move is legal. */
export function afterMove(position: Position, move: Square): Position | undefined {
  return playMove(position, move) ?? playMove(playMove(position, 'pass') ?? position, move);
}

export const afterAnyPass = (position: Position): Position => playMove(position, 'pass') ?? position;

/** A position that some games have been followed to. Thousands of games share a beginning, which is played once. */
interface ReachedPosition {
  readonly position: Position | undefined;
  readonly next: (ReachedPosition | undefined)[];
  /** How it must be turned to match: `null` if it cannot be, and missing until that is asked. */
  symmetry?: Symmetry | null;
}

function follow({ position }: ReachedPosition, move: Square): ReachedPosition {
  return { position: position && afterMove(position, move), next: [] };
}

/** Past this many moves few games share a line, and it is not worth remembering. */
const SHARED_MOVES = 12;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A byte that is the same however a board is turned: a mix of Black's discs in all, and in three symmetrical sets. */
export function fingerprintOf({ blackLow: low, blackHigh: high }: Position): number {
  const all = countBits(low) + countBits(high);
  const edges = countBits(low & 0x818181ff) + countBits(high & 0xff818181);
  const nextRing = countBits(low & 0x42427e00) + countBits(high & 0x007e4242);
  const diagonals = countBits(low & 0x18244281) + countBits(high & 0x81422418);
  return (all + 37 * edges + 101 * nextRing + 59 * diagonals) & 0xff;
}

/**
 * A position to look for in games. A game reaches it only if its first moves fill just the squares that are
 * filled there, so few games have to be played through.
 */
export class Target {
  readonly position: Position;
  readonly empties: number;
  /** The position as it would look in a game that must be turned by each symmetry to match it. */
  readonly #images: readonly Position[];
  /** For each square, a bit for each image in which it is filled. Any other byte has none. */
  readonly #filled: Uint8Array;
  readonly #starts = new Map<Position, ReachedPosition>();

  constructor(position: Position) {
    this.position = position;
    this.empties = countEmpties(position);
    this.#images = SYMMETRIES.map((symmetry) => turnPosition(position, inverseOf(symmetry)));
    this.#filled = Uint8Array.from({ length: 256 }, (_, square) =>
      this.#images.reduce((bits, image, symmetry) => bits | (discAt(image, square) ? 1 << symmetry : 0), 0),
    );
  }

  /** How a game must be turned for its `count` moves, which begin at `from`, to end here. Nothing if they do not. */
  match(start: Position, moves: ArrayLike<Square>, from: number, count: number): Symmetry | undefined {
    const filled = this.#filled;
    let possible = count < 0 ? 0 : 0xff;
    for (let at = from + count - 1; at >= from && possible !== 0; at--)
      possible &= filled[moves[at] ?? 64] ?? 0;
    if (possible === 0) return undefined;
    let reached = this.#starts.get(start);
    if (!reached) this.#starts.set(start, (reached = { position: start, next: [] }));
    for (let at = from; at < from + count; at++) {
      const move = moves[at] ?? 0;
      if (at - from < SHARED_MOVES) reached = reached.next[move] ??= follow(reached, move);
      else reached = follow(reached, move);
    }
    if (reached.symmetry === undefined)
      reached.symmetry = reached.position ? this.#turning(reached.position) : null;
    return reached.symmetry ?? undefined;
  }

  #turning(reached: Position): Symmetry | null {
    const symmetry = this.#images.findIndex(
      (image) =>
        compareDiscs(image, reached) === 0 && afterAnyPass(image).turn === afterAnyPass(reached).turn,
    );
    return symmetry < 0 ? null : symmetry;
  }

  /** The least of the squares that are the same move as this one, because the position is symmetrical. */
  classOf(move: Square): Square {
    const own = SYMMETRIES.filter(
      (each) => compareDiscs(turnPosition(this.position, each), this.position) === 0,
    );
    return Math.min(...own.map((symmetry) => turnSquare(move, symmetry)));
  }
}

/** The symmetry that undoes this one. */
export function inverseOf(symmetry: Symmetry): Symmetry {
  return SYMMETRIES.find((other) => turnSquare(turnSquare(1, symmetry), other) === 1) ?? 0;
}
