// Move lists live on one stack. A move is 16 bytes: its flips, its square and its priority.
import { firstSquare, flips } from './board';
import { MOVE_LISTS, workspace } from './layout';

export const MOVE_BYTES: usize = 16;

/** Nested searches are always at least a ply apart, so 64 KiB holds a move for every empty square at every ply. */
let top: usize = 0;

export function resetMoveLists(): void {
  top = workspace + MOVE_LISTS;
}

/** Pushes a list and returns its first move. It ends at `listEnd()`. */
export function pushMoves(own: u64, other: u64, moves: u64): usize {
  const list = top;
  let move = list;
  for (; moves !== 0; moves &= moves - 1, move += MOVE_BYTES) {
    const square = firstSquare(moves);
    store<u64>(move, flips(own, other, square));
    store<i32>(move, square, 8);
  }
  top = move;
  return list;
}

export function listEnd(): usize {
  return top;
}

export function popMoves(list: usize): void {
  top = list;
}

export function flipsOf(move: usize): u64 {
  return load<u64>(move);
}

export function squareOf(move: usize): i32 {
  return load<i32>(move, 8);
}

export function priorityOf(move: usize): i32 {
  return load<i32>(move, 12);
}

export function setPriority(move: usize, priority: i32): void {
  store<i32>(move, priority, 12);
}

/** Brings the most promising of the remaining moves to `next`. Most lists are cut off before they need more. */
export function pickBest(next: usize, end: usize): void {
  let best = next;
  let highest = priorityOf(next);
  for (let move = next + MOVE_BYTES; move < end; move += MOVE_BYTES) {
    const priority = priorityOf(move);
    best = select<usize>(move, best, priority > highest);
    highest = max(highest, priority);
  }
  const flipped = flipsOf(best);
  const square = squareOf(best);
  store<u64>(best, flipsOf(next));
  store<i32>(best, squareOf(next), 8);
  setPriority(best, priorityOf(next));
  store<u64>(next, flipped);
  store<i32>(next, square, 8);
  setPriority(next, highest);
}
