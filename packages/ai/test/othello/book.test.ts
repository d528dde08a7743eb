import { gzipSync } from 'node:zlib';
import { countEmpties, legalMoves, parseSquare, squareName, START } from '@parlour/engine/othello';
import { describe, expect, it } from 'vitest';
import { BookBuilder } from '../../scripts/book-builder.ts';
import { bookOf, loadBook } from '../../src/games/othello/book/book.ts';
import { BOOK_BASE64 } from '../../src/games/othello/book/entries.ts';
import { analyse, analyseWithBook, bestMove, reviewGame } from '../../src/games/othello/index.ts';
import { suggest } from '../../src/games/othello/learn/hint.ts';
import { positionKey } from '../../src/games/othello/openings/symmetry.ts';
import { withDealt } from '../../src/games/othello/review/assemble.ts';
import { play, randomPosition, seeds, transform } from './positions.ts';

const book = await loadBook();
const squares = (line) => line.match(/../g).map(parseSquare);
const after = (line) => squares(line).reduce(play, START);
const TIGER = after('f5d6c3d3c4');

/** The distinct positions that book moves lead to from the start. */
function walk(someBook) {
  const found = new Map([[positionKey(START), START]]);
  for (const position of found.values()) {
    for (const { move, leadsOut } of someBook(position))
      if (!leadsOut) found.set(positionKey(play(position, move)), play(position, move));
  }
  return [...found.values()];
}

describe('the book', () => {
  it('has 20,000 positions in under 400 kB, each with a value', () => {
    expect(gzipSync(BOOK_BASE64).length).toBeLessThan(400_000);
    const positions = walk(book);
    expect(positions.length).toBeGreaterThanOrEqual(20_000);
    const lacksWayOut = (position) =>
      book(position).length < legalMoves(position).length && !book(position).some(({ leadsOut }) => leadsOut);
    expect(positions.filter((_, index) => index % 20 === 0).filter(lacksWayOut)).toEqual([]);
  });

  // The Diagonal opening, and the line by which Takizawa proved the game a draw.
  it.each(['f5f6e6f4', 'f5', 'f5d6c3d3c4', 'f5d6c3d3c4f4f6f3e6e7', 'f5d6c3d3c4f4f6f3e6e7d7c5b6d8'])(
    'finds %s within two discs of the draw',
    (line) => expect(Math.abs(book(after(line))[0].score)).toBeLessThan(2),
  );

  it('is the same however the board is turned, and has nothing for a strange position', () => {
    const outcomes = (position) =>
      book(position)
        .map(({ move, score }) => `${positionKey(play(position, move))} ${score}`)
        .sort();
    for (const symmetry of seeds(8)) expect(outcomes(transform(TIGER, symmetry))).toEqual(outcomes(TIGER));
    expect(book(START).map(({ move }) => move)).toEqual(legalMoves(START));
    expect(book(randomPosition(1, 40))).toEqual([]);
  });
});

describe('building', () => {
  const games = ['f5d6c3d3c4', 'e6f4c3c4d3', 'f5f6e6f4', 'f5f4'].map((line) => ({
    start: START,
    moves: squares(line),
  }));
  const searchAll = async (builder, depth) => {
    let searches = 0;
    for (const work = builder.search(depth); !(await work.next()).done;) searches++;
    return searches;
  };

  it('joins orientations, resumes where it stopped, and backs scores up by minimax', async () => {
    const [whole, stopped] = [new BookBuilder(new Uint8Array()), new BookBuilder(new Uint8Array())];
    for (const builder of [whole, stopped]) builder.addGames(games, 2);
    expect(whole.size).toBe(6);
    await searchAll(whole, 4);
    await stopped.search(4).next();
    const resumed = new BookBuilder(stopped.pack());
    expect(await searchAll(resumed, 4)).toBe(4);
    expect(resumed.pack()).toEqual(whole.pack());

    resumed.addDeviations(3);
    await searchAll(resumed, 4);
    const grown = bookOf(resumed.pack());
    const positions = walk(grown);
    expect(positions).toHaveLength(9);
    for (const position of positions) {
      for (const { move, score, leadsOut } of grown(position))
        if (!leadsOut) expect(score + grown(play(position, move))[0].score).toBe(0);
    }
  });
});

describe('its use', () => {
  it('marks book values in an analysis, and lets no other move outrank them', async () => {
    const position = after('f5d6c3d3c4f4f6f3');
    const { moves } = await analyseWithBook(position, { depth: 2 });
    expect(moves).toHaveLength(legalMoves(position).length);
    expect(moves[0].book).toBe(true);
    expect(moves.filter((move) => move.book).map(({ move, score }) => [move, score])).toEqual(
      book(position).map(({ move, score }) => [move, score]),
    );
    const strange = randomPosition(1, 40);
    expect(await analyseWithBook(strange, { depth: 4 })).toEqual(await analyse(strange, { depth: 4 }));
  });

  it('gives the hint', async () => {
    expect(await suggest(TIGER)).toMatchObject({
      move: book(TIGER)[0].move,
      text: expect.stringContaining('By the book'),
    });
  });

  it('lets master vary among equal moves, with no time at all', async () => {
    const ends = new Set();
    for (const seed of seeds(12)) {
      let position = START;
      while (countEmpties(position) > 44) {
        const move = await bestMove(position, { seed: 100 * seed + countEmpties(position), budgetMs: 0 });
        const listed = book(position);
        if (listed.length === 0) break;
        expect(listed[0].score - listed.find((each) => each.move === move).score).toBeLessThan(0.5);
        position = play(position, move);
      }
      ends.add(positionKey(position));
    }
    expect(ends.size).toBeGreaterThan(2);
  });

  it('tells where each side left the book, and what that cost', async () => {
    const line = 'f5d6c3d3c4f4f6f3e6e7';
    const worst = (await analyseWithBook(after(line), { depth: 6 })).moves.at(-1).move;
    const [reply] = legalMoves(play(after(line), worst));
    const review = await reviewGame({ start: START, moves: [...squares(line), worst, reply], depth: 6 });
    const { loss } = review.moves[10];
    expect(loss).toBeGreaterThan(3);
    const text = `Black left the book with ${squareName(worst)} at move 11, which cost about ${loss} discs.`;
    expect(review.bookExits).toEqual([
      { number: 11, side: 'black', loss, text },
      { number: 12, side: 'white', loss: 0, text: 'White kept to the book until it ran out, at move 12.' },
    ]);
    expect(review.graph.map((point) => point.book === true)).toEqual(seeds(13).map((index) => index < 11));
    expect(withDealt(review, 8).bookExits).toEqual([]);
  });
});
