// Sixteen shapes, each in four rotations. What lies on a shape is a number, with a digit for each square.
//
// A disc shape has three digits: the other side's disc, empty, and the mover's disc. An access shape has six, as it
// also tells who can play on an empty square. That depends on whole lines, which no small shape of discs can see.

export const SHAPES: i32 = 16;
const DISC_SHAPES: i32 = 12;
const MAX_SQUARES: i32 = 10;
/** A bit for each shape that belongs to a corner. The rest belong to a side. */
const CORNER_SHAPES: i32 = 0b0011_0000_0111_1111;

/** Squares as two digits, rank then file, at the a1 corner or along rank 1. Zeroes pad the short shapes. */
// prettier-ignore
const SQUARES: usize = memory.data<u8>([
  11, 12, 21, 22, 13, 31, 23, 32, 33,  0, // 3×3 corner
  11, 12, 21, 22, 13, 31, 14, 41, 15, 51, // both edges of a corner, and its X-square
  11, 12, 21, 22, 13, 31, 23, 32, 14, 41, // corner triangle
  11, 12, 21, 22, 33, 44, 55, 66, 77, 88, // long diagonal, and two C-squares
  17, 26, 35, 44, 53, 62, 71,  0,  0,  0, // diagonal of seven
  16, 25, 34, 43, 52, 61,  0,  0,  0,  0, // diagonal of six
  15, 24, 33, 42, 51,  0,  0,  0,  0,  0, // diagonal of five
  14, 15, 13, 16, 12, 17, 22, 27, 11, 18, // edge, and both X-squares
  14, 15, 13, 16, 24, 25, 23, 26, 11, 18, // 2×4 block on an edge, and both corners
  24, 25, 23, 26, 22, 27, 21, 28,  0,  0, // second line
  34, 35, 33, 36, 32, 37, 31, 38,  0,  0, // third line
  44, 45, 43, 46, 42, 47, 41, 48,  0,  0, // fourth line
  11, 12, 21, 22, 13, 31,  0,  0,  0,  0, // access to a corner
  13, 31, 23, 32, 33, 22,  0,  0,  0,  0, // access around it
  14, 15, 13, 16, 12, 17,  0,  0,  0,  0, // access to an edge
  24, 25, 23, 26, 22, 27,  0,  0,  0,  0, // access to the second line
]);

export const INDEX_BYTES: i32 = SHAPES * 4 * 2;
/** Where the indices of the access shapes start, after those of the disc shapes. */
const ACCESS: i32 = DISC_SHAPES * 4 * 2;
/** For each set of squares on each rank, the sum of their place values in each index. */
const RANK_TERMS: usize = memory.data(8 * 256 * INDEX_BYTES, 64);
const EMPTY_BOARD: usize = memory.data(INDEX_BYTES, 16);
/** The place value that each square of a shape has in the shape's mirror image. */
const MIRRORED_PLACES: usize = memory.data(SHAPES * MAX_SQUARES * 4, 4);

export function isCornerShape(shape: i32): bool {
  return ((CORNER_SHAPES >> shape) & 1) !== 0;
}

function baseOf(shape: i32): i32 {
  return shape < DISC_SHAPES ? 3 : 6;
}

function squareAt(shape: i32, place: i32): i32 {
  const digits = place < MAX_SQUARES ? <i32>load<u8>(SQUARES + shape * MAX_SQUARES + place) : 0;
  return digits === 0 ? -1 : (digits / 10 - 1) * 8 + (digits % 10) - 1;
}

/** A quarter turn takes a1 to h1, so side `n` runs from corner `n` to corner `n + 1`. */
function rotate(square: i32): i32 {
  return (square & 7) * 8 + 7 - (square >> 3);
}

function mirror(shape: i32, square: i32): i32 {
  return isCornerShape(shape) ? (square & 7) * 8 + (square >> 3) : square ^ 7;
}

export function configurations(shape: i32): i32 {
  let total = 1;
  for (let place = 0; squareAt(shape, place) >= 0; place++) total *= baseOf(shape);
  return total;
}

/** The index of the same squares reflected in the shape's own axis. The two share their weights. */
export function mirrorIndex(shape: i32, index: u32): i32 {
  let mirrored: u32 = 0;
  for (let places = MIRRORED_PLACES + shape * MAX_SQUARES * 4; index !== 0; places += 4) {
    // Dividing by a constant is several times as quick, and this runs half a million times at start-up.
    const rest = shape < DISC_SHAPES ? index / 3 : index / 6;
    mirrored += (index - rest * baseOf(shape)) * load<u32>(places);
    index = rest;
  }
  return mirrored;
}

function addSquare(instance: i32, square: i32, placeValue: i32): void {
  store<u16>(EMPTY_BOARD + instance * 2, load<u16>(EMPTY_BOARD + instance * 2) + placeValue);
  for (let squares = 0; squares < 256; squares++) {
    const term = RANK_TERMS + ((square >> 3) * 256 + squares) * INDEX_BYTES + instance * 2;
    if (((squares >> (square & 7)) & 1) !== 0) store<u16>(term, load<u16>(term) + placeValue);
  }
}

export function preparePatterns(): void {
  for (let shape = 0; shape < SHAPES; shape++) {
    for (let place = 0, placeValue = 1; squareAt(shape, place) >= 0; place++, placeValue *= baseOf(shape)) {
      let square = squareAt(shape, place);
      let twin = 0;
      while (squareAt(shape, twin) !== mirror(shape, square)) twin++;
      store<i32>(MIRRORED_PLACES + (shape * MAX_SQUARES + twin) * 4, placeValue);
      for (let turn = 0; turn < 4; turn++, square = rotate(square))
        addSquare(shape * 4 + turn, square, placeValue);
    }
  }
}

function termsOf(rank: usize, squares: u64): usize {
  return rank + (<usize>squares & 0xff) * INDEX_BYTES;
}

function indexDiscs(indices: usize, own: u64, other: u64): void {
  let a = v128.load(EMPTY_BOARD, 0);
  let b = v128.load(EMPTY_BOARD, 16);
  let c = v128.load(EMPTY_BOARD, 32);
  let d = v128.load(EMPTY_BOARD, 48);
  let e = v128.load(EMPTY_BOARD, 64);
  let f = v128.load(EMPTY_BOARD, 80);
  for (let rank = RANK_TERMS; rank < RANK_TERMS + 8 * 256 * INDEX_BYTES; rank += 256 * INDEX_BYTES) {
    const plus = termsOf(rank, own);
    const minus = termsOf(rank, other);
    a = i16x8.add(a, i16x8.sub(v128.load(plus, 0), v128.load(minus, 0)));
    b = i16x8.add(b, i16x8.sub(v128.load(plus, 16), v128.load(minus, 16)));
    c = i16x8.add(c, i16x8.sub(v128.load(plus, 32), v128.load(minus, 32)));
    d = i16x8.add(d, i16x8.sub(v128.load(plus, 48), v128.load(minus, 48)));
    e = i16x8.add(e, i16x8.sub(v128.load(plus, 64), v128.load(minus, 64)));
    f = i16x8.add(f, i16x8.sub(v128.load(plus, 80), v128.load(minus, 80)));
    own >>= 8;
    other >>= 8;
  }
  v128.store(indices, a, 0);
  v128.store(indices, b, 16);
  v128.store(indices, c, 32);
  v128.store(indices, d, 48);
  v128.store(indices, e, 64);
  v128.store(indices, f, 80);
}

/** A square's digit is 1 if it is in `ones`, plus 2 for each of `empty` and `replies` that it is in. */
function indexAccess(indices: usize, ones: u64, empty: u64, replies: u64): void {
  let corners = i16x8.splat(0);
  let sides = corners;
  for (let rank = RANK_TERMS; rank < RANK_TERMS + 8 * 256 * INDEX_BYTES; rank += 256 * INDEX_BYTES) {
    const one = termsOf(rank, ones);
    const open = termsOf(rank, empty);
    const reply = termsOf(rank, replies);
    const cornerTwos = i16x8.add(v128.load(open, ACCESS), v128.load(reply, ACCESS));
    const sideTwos = i16x8.add(v128.load(open, ACCESS + 16), v128.load(reply, ACCESS + 16));
    corners = i16x8.add(i16x8.add(corners, v128.load(one, ACCESS)), i16x8.add(cornerTwos, cornerTwos));
    sides = i16x8.add(i16x8.add(sides, v128.load(one, ACCESS + 16)), i16x8.add(sideTwos, sideTwos));
    ones >>= 8;
    empty >>= 8;
    replies >>= 8;
  }
  v128.store(indices, corners, ACCESS);
  v128.store(indices, sides, ACCESS + 16);
}

/**
 * Writes a 16-bit index for each rotation of each shape.
 * `moves` are the squares where the mover can play, and `replies` those where the other side could.
 */
export function indexPatterns(indices: usize, own: u64, other: u64, moves: u64, replies: u64): void {
  indexDiscs(indices, own, other);
  indexAccess(indices, other | moves, ~(own | other), replies);
}

export function patternIndex(indices: usize, shape: i32, turn: i32): usize {
  return load<u16>(indices + turn * 2 + shape * 8);
}
