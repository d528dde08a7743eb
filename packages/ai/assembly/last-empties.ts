// Null-window solvers for the last three empty squares, which try each square instead of generating moves.
// Each returns a disc difference that is a lower bound if above `alpha`, and an upper bound otherwise.
import { bit, count, FILE_A, finalDiscs, firstSquare, flips, ray } from './board';
import { countNodes } from './nodes';

const NO_MOVE: i32 = -127;

/** Twice the flips along a full line, by the move's place in the line and the mover's discs on it. */
const LINE_FLIPS: usize = memory.data(8 * 256);
const DIAGONALS: usize = memory.data(64 * 16, 16);
const NEIGHBOURS: usize = memory.data(64 * 8, 8);

/** Moves each bit of file A to the top byte, in rank order. */
const FILE_TO_BYTE: u64 = 0x0102040810204080;

export function prepareLastEmpties(): void {
  for (let place = 0; place < 8; place++) {
    for (let line: u64 = 0; line < 256; line++) {
      const own = line & ~bit(place);
      store<u8>(
        LINE_FLIPS + place * 256 + <usize>line,
        2 * count(flips(own, 0xff ^ own ^ bit(place), place)),
      );
    }
  }
  for (let square = 0; square < 64; square++) {
    store<u64>(DIAGONALS + square * 16, ray(square, 1, 1) | ray(square, -1, -1));
    store<u64>(DIAGONALS + square * 16, ray(square, -1, 1) | ray(square, 1, -1), 8);
    let near: u64 = 0;
    for (let to = 0; to < 64; to++) {
      if (abs((to & 7) - (square & 7)) <= 1 && abs((to >> 3) - (square >> 3)) <= 1) near |= bit(to);
    }
    store<u64>(NEIGHBOURS + square * 8, near);
  }
}

function doubledLastFlips(own: u64, square: i32): i32 {
  const file = square & 7;
  const alongRank = (<usize>file) << 8;
  const alongFile = (<usize>(square & 56)) << 5;
  const diagonals = (<usize>square) << 4;
  const rankLine = <usize>(own >> <u64>(square & 56)) & 0xff;
  const fileLine = <usize>((((own >> <u64>file) & FILE_A) * FILE_TO_BYTE) >> 56);
  const falling = <usize>(((own & load<u64>(diagonals, DIAGONALS)) * FILE_A) >> 56);
  const rising = <usize>(((own & load<u64>(diagonals, DIAGONALS + 8)) * FILE_A) >> 56);
  return (
    <i32>load<u8>(alongRank + rankLine, LINE_FLIPS) +
    <i32>load<u8>(alongFile + fileLine, LINE_FLIPS) +
    <i32>load<u8>(alongRank + falling, LINE_FLIPS) +
    <i32>load<u8>(alongRank + rising, LINE_FLIPS)
  );
}

function tryFlips(own: u64, other: u64, square: i32): u64 {
  return (load<u64>((<usize>square) << 3, NEIGHBOURS) & other) === 0 ? 0 : flips(own, other, square);
}

export function solve1(own: u64, alpha: i32, square: i32): i32 {
  countNodes(1);
  const ifFilled = 2 * count(own) - 62;
  const gain = doubledLastFlips(own, square);
  if (gain !== 0) return ifFilled + gain;
  const ifEmpty = ifFilled > 0 ? ifFilled : ifFilled - 2;
  if (ifEmpty <= alpha) return ifEmpty;
  const loss = doubledLastFlips(~own, square);
  return loss === 0 ? ifEmpty : ifFilled - 2 - loss;
}

function bestOf2(own: u64, other: u64, alpha: i32, a: i32, b: i32): i32 {
  let best = NO_MOVE;
  let flipped = tryFlips(own, other, a);
  if (flipped !== 0) {
    best = -solve1(other ^ flipped, ~alpha, b);
    if (best > alpha) return best;
  }
  flipped = tryFlips(own, other, b);
  return flipped === 0 ? best : max(best, -solve1(other ^ flipped, ~alpha, a));
}

function solve2(own: u64, other: u64, alpha: i32, a: i32, b: i32): i32 {
  countNodes(1);
  const best = bestOf2(own, other, alpha, a, b);
  if (best !== NO_MOVE) return best;
  countNodes(1);
  const reply = bestOf2(other, own, ~alpha, a, b);
  return reply === NO_MOVE ? finalDiscs(own, other) : -reply;
}

function tryOf3(own: u64, other: u64, alpha: i32, square: i32, a: i32, b: i32): i32 {
  const flipped = tryFlips(own, other, square);
  return flipped === 0 ? NO_MOVE : -solve2(other ^ flipped, own | flipped | bit(square), ~alpha, a, b);
}

function bestOf3(own: u64, other: u64, alpha: i32, a: i32, b: i32, c: i32): i32 {
  let best = tryOf3(own, other, alpha, a, b, c);
  if (best > alpha) return best;
  best = max(best, tryOf3(own, other, alpha, b, a, c));
  return best > alpha ? best : max(best, tryOf3(own, other, alpha, c, a, b));
}

/** `odd` holds the quadrants with an odd number of empty squares, which are tried first. */
export function solve3(own: u64, other: u64, alpha: i32, odd: u64): i32 {
  countNodes(1);
  let empty = ~(own | other);
  const a = firstSquare(empty & odd);
  empty ^= bit(a);
  const b = firstSquare(empty);
  const c = firstSquare(empty & (empty - 1));
  const best = bestOf3(own, other, alpha, a, b, c);
  if (best !== NO_MOVE) return best;
  countNodes(1);
  const reply = bestOf3(other, own, ~alpha, a, b, c);
  return reply === NO_MOVE ? finalDiscs(own, other) : -reply;
}
