// Grows the opening book: first by what the given games play, and then by the engine's best deviations.
// It saves as it goes, and starts from what it saved.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { START } from '@parlour/engine/othello';
import { writeFileSync } from 'atomically';
import { bookOf } from '../src/games/othello/book/book.ts';
import { BookBuilder } from './book-builder.ts';
import { givenPath, readGames } from './given.ts';

const SAVE_EVERY_MS = 30_000;
/** The scores are backed up again after this many new deviations. */
const BATCH = 250;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    positions: { type: 'string', default: '0' },
    depth: { type: 'string', default: '16' },
    least: { type: 'string', default: '10' },
    out: {
      type: 'string',
      default: fileURLToPath(new URL('../src/games/othello/book/entries.ts', import.meta.url)),
    },
  },
});

function wholeNumber(name: 'positions' | 'depth' | 'least', least: number, most: number): number {
  const value = Number(values[name]);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  console.error(`--${name} must be a whole number from ${least} to ${most}, not "${values[name]}".`);
  process.exit(2);
}

const positions = wholeNumber('positions', 0, 1e6);
const depth = wholeNumber('depth', 1, 29);
const least = wholeNumber('least', 1, 1e6);
const out = givenPath(values.out);
const [, saved = ''] = existsSync(out) ? readFileSync(out, 'utf8').split("'") : [];
const builder = new BookBuilder(Buffer.from(saved, 'base64'));
let savedAt = performance.now();
let searches = 0;

function save(): void {
  const file = builder.pack();
  writeFileSync(
    out,
    `// Written by scripts/book.ts: ${builder.size} positions.\n` +
      `export const BOOK_BASE64: string =\n  '${Buffer.from(file).toString('base64')}';\n`,
  );
  savedAt = performance.now();
  console.log(
    `${builder.size} positions, ${searches} searches, start ${bookOf(file)(START)[0]?.score ?? '?'}`,
  );
}

/** Searches until it is time to save, and says whether any work may be left. */
async function searchAWhile(): Promise<boolean> {
  const work = builder.search(depth);
  while (!(await work.next()).done) {
    searches++;
    if (performance.now() > savedAt + SAVE_EVERY_MS) return true;
  }
  return false;
}

builder.addGames(readGames(positionals), least);
for (let searchedSize = 0; searchedSize < builder.size;) {
  // New scores change which lines are best, so each spell puts them in order again.
  while (await searchAWhile()) save();
  searchedSize = builder.size;
  builder.addDeviations(Math.max(0, Math.min(BATCH, positions - builder.size)));
}
save();
