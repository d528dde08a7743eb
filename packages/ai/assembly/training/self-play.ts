import { bit, count, firstSquare, flips, legalMoves, NO_SQUARE } from '../board';
import { reset } from '../index';
import { DISC, FULL_WIDTH, INFINITE } from '../score';
import { bestSquare, search } from '../search';
import { randomBelow } from './random';
import { sampleAt } from './samples';

const TABLE_BITS: i32 = 18;
const SELECTIVITY: i32 = 0;
const CLEAR_LEAD: i32 = 10 * DISC;
const LAST_LABELLED_EMPTIES: i32 = 5;

/** For each sample of the game: 1 if the same side moved next, -1 if the other did, 0 if its own score must stand. */
const LINKS: usize = memory.data(64);

function randomSquare(moves: u64): i32 {
  for (let skipped = randomBelow(count(moves)); skipped > 0; skipped--) moves &= moves - 1;
  return firstSquare(moves);
}

/** One move in this many is random. The side that is well ahead strays most, which keeps games close. */
function strayOdds(score: i32): i32 {
  return score > CLEAR_LEAD ? 5 : score > -CLEAR_LEAD ? 14 : 40;
}

/** Tries a narrow window around the last score first, which is usually enough. */
function searchNear(own: u64, other: u64, guess: i32, depth: i32, selectivity: i32): i32 {
  let width = selectivity === FULL_WIDTH ? DISC : 3 * DISC;
  let score = search(own, other, guess - width, guess + width, depth, selectivity);
  while (abs(score - guess) >= width) {
    guess = score;
    width *= 3;
    score = search(own, other, guess - width, guess + width, depth, selectivity);
  }
  return score;
}

/** `hindsight` is how much of a label comes from the next position's label, and not from its own search. */
function labelBackwards(first: i32, end: i32, hindsight: f32): void {
  for (let index = end - 2; index >= first; index--) {
    const link = <f32>load<i8>(LINKS + index - first);
    if (link === 0) continue;
    const searched = load<f32>(sampleAt(index), 16);
    store<f32>(
      sampleAt(index),
      searched + hindsight * (link * load<f32>(sampleAt(index + 1), 16) - searched),
      16,
    );
  }
}

/**
 * Plays one game, writes its samples from index `first`, and returns the next free index.
 * Random moves, in the opening and now and then later, show the model the poor positions that a search must judge.
 */
export function playGame(first: i32, depth: i32, exactEmpties: i32, hindsight: f32): i32 {
  reset(TABLE_BITS);
  let own = bit(28) | bit(35);
  let other = bit(27) | bit(36);
  const openingEnd = 58 - randomBelow(randomBelow(8) === 0 ? 30 : 10);
  let next = first;
  let score = 0;
  for (let empties = 60; empties >= LAST_LABELLED_EMPTIES; empties--) {
    if (legalMoves(own, other) === 0) {
      if (legalMoves(other, own) === 0) break;
      const passer = own;
      own = other;
      other = passer;
      score = -score;
      store<i8>(LINKS + next - first - 1, -load<i8>(LINKS + next - first - 1));
    }
    const exact = empties <= exactEmpties;
    let square = NO_SQUARE;
    // The first few positions recur in every game, so most are left out.
    if (empties < 54 || empties <= openingEnd || randomBelow(8) === 0) {
      if (exact) score = searchNear(own, other, (score + DISC) & (-2 * DISC), empties, FULL_WIDTH);
      else if (depth > 2) score = searchNear(own, other, score, depth, SELECTIVITY);
      else score = search(own, other, -INFINITE, INFINITE, depth, SELECTIVITY);
      square = bestSquare();
      store<u64>(sampleAt(next), own);
      store<u64>(sampleAt(next), other, 8);
      store<f32>(sampleAt(next), <f32>score / <f32>DISC, 16);
      store<i8>(LINKS + next - first, exact ? 0 : -1);
      next++;
    }
    if (empties > openingEnd || randomBelow(exact ? 4 : strayOdds(score)) === 0) {
      const strayed = randomSquare(legalMoves(own, other));
      if (square !== NO_SQUARE && (strayed !== square || empties >= 54))
        store<i8>(LINKS + next - first - 1, 0);
      square = strayed;
    }
    const flipped = flips(own, other, square);
    const mover = own | flipped | bit(square);
    own = other ^ flipped;
    other = mover;
    score = -score;
  }
  labelBackwards(first, next, hindsight);
  return next;
}
