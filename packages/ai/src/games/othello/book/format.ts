// The book's file is a list of 12-byte entries, sorted by a 48-bit hash of the position, so it needs no unpacking.
// It names no links: a move is in the book if the position after it is.
import { deriveSeed } from '@parlour/engine/internal';
import type { Position, Square } from '@parlour/engine/othello';

/** The best move that leads out of the book, with the board as `canonical` turns it. */
export interface Deviation {
  readonly move: Square;
  readonly score: number;
  /** How far its search looked. */
  readonly depth: number;
}

/** Scores are in the kernel's units, for the side to move. */
export interface BookEntry {
  /** The best score of the deviation and of the moves that stay in the book. */
  readonly value: number;
  /** There is none if every move stays in the book. */
  readonly deviation: Deviation | undefined;
}

/** No position in the book has fewer empty squares, so later ones need not load it. */
export const LEAST_BOOK_EMPTIES: number = 30;

const ENTRY_BYTES = 12;
const HASH_LOW = 4;
const VALUE = 6;
const SCORE = 8;
const MOVE = 10;
const DEPTH = 11;
const LOW_RANGE = 2 ** 16;

/** The hash of a position that is turned as `canonical` turns it. */
export function hashOf({ blackLow, blackHigh, whiteLow, whiteHigh, turn }: Position): number {
  const parts = [blackLow, blackHigh, whiteLow, whiteHigh, Number(turn === 'black')].map(
    (part) => part >>> 0,
  );
  return (deriveSeed(...parts) >>> 0) * LOW_RANGE + ((deriveSeed(...parts.reverse()) >>> 0) % LOW_RANGE);
}

/** Takes the entries by their hashes. */
export function packBook(entries: Iterable<readonly [number, BookEntry]>): Uint8Array {
  const sorted = [...entries].sort(([a], [b]) => a - b);
  const file = new DataView(new ArrayBuffer(sorted.length * ENTRY_BYTES));
  for (const [index, [hash, { value, deviation }]] of sorted.entries()) {
    const at = index * ENTRY_BYTES;
    file.setUint32(at, Math.floor(hash / LOW_RANGE));
    file.setUint16(at + HASH_LOW, hash % LOW_RANGE);
    file.setInt16(at + VALUE, value);
    if (!deviation) continue;
    file.setInt16(at + SCORE, deviation.score);
    file.setUint8(at + MOVE, deviation.move);
    file.setUint8(at + DEPTH, deviation.depth);
  }
  return new Uint8Array(file.buffer);
}

export function findEntry(bytes: Uint8Array, hash: number): BookEntry | undefined {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let low = 0, high = bytes.length / ENTRY_BYTES; low < high;) {
    const middle = (low + high) >> 1;
    const at = middle * ENTRY_BYTES;
    const found = file.getUint32(at) * LOW_RANGE + file.getUint16(at + HASH_LOW);
    if (found < hash) low = middle + 1;
    else if (found > hash) high = middle;
    else {
      const deviation = {
        move: file.getUint8(at + MOVE),
        score: file.getInt16(at + SCORE),
        depth: file.getUint8(at + DEPTH),
      };
      return { value: file.getInt16(at + VALUE), deviation: deviation.depth > 0 ? deviation : undefined };
    }
  }
  return undefined;
}
