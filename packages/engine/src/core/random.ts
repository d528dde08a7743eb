import { ok, refuse, type Result } from './result.ts';
import { quote } from './text.ts';

/** A seeded source of chance. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound` (at most 2^32). */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** One item of a list that is not empty. */
  pick<Item>(items: readonly Item[]): Item;
  /** The same items in a new list, with every order equally likely. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

const WORD = 2 ** 32;

// Saved games replay through these few lines, so their output may never change. A library's could.
function absorb(hash: number, word: number): number {
  let mixed = (hash ^ word) + 0x9e3779b9;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Hashes whole numbers into one 32-bit seed. Neighbouring inputs give unrelated seeds. */
export function deriveSeed(...parts: readonly number[]): number {
  return parts.reduce((hash, part) => absorb(absorb(hash, part), part / WORD), parts.length);
}

/** The same seed always gives the same numbers, on every platform and in every release. */
export function createRandom(seed: number): Random {
  const inner = deriveSeed(seed, 0);
  const outer = deriveSeed(seed, 1);
  let drawn = 0;
  const nextWord = (): number => absorb(absorb(inner, drawn++), outer);

  function below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD) {
      throw new RangeError(`There is nothing to choose from below ${bound}.`);
    }
    const fairLimit = WORD - (WORD % bound);
    let word = nextWord();
    while (word >= fairLimit) word = nextWord();
    return word % bound;
  }

  function shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const chosen = below(last + 1);
      [shuffled[last], shuffled[chosen]] = [shuffled[chosen] as Item, shuffled[last] as Item];
    }
    return shuffled;
  }

  return {
    below,
    shuffle,
    fraction: () => nextWord() / WORD,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item,
  };
}

/** An unguessable seed from the platform's `crypto`. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint8Array(6)).reduce((seed, byte) => seed * 256 + byte, 0);
}

/** Reads a seed that a person typed. */
export function parseSeed(text: string): Result<number, 'bad-seed'> {
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text))
    ? ok(Number(text))
    : refuse('bad-seed', 'A seed is a whole number from 0 to {max}, not {text}.', {
        max: Number.MAX_SAFE_INTEGER,
        text: quote(text),
      });
}
