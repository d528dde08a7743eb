import { readFileSync } from 'node:fs';
import { parseSquare, type Othello, type Square } from '@parlour/engine/othello';
import { balancedOpening } from '../../src/games/othello/openings/balanced.ts';
import type { Opening } from '../../src/index.ts';

export function squareOf(name: string): Square {
  const square = parseSquare(name.toLowerCase());
  if (square === undefined) throw new Error(`"${name}" is not a square.`);
  return square;
}

const LISTED = readFileSync(new URL('openings.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

/** Balanced openings of eight moves: the hundred that are listed, and for a longer match, those that the apps deal. */
export const OPENINGS: readonly Opening<Othello>[] = [
  ...LISTED.map((line) => (line.match(/\w\d/g) ?? []).map(squareOf)),
  ...Array.from({ length: 400 }, (_, seed) => balancedOpening(seed)),
].map((moves) => ({ moves }));
