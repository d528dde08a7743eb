// Each pattern looks up a vector of sixteen weights. The vectors are summed at each corner and over the board. The
// score weighs those sums, plain and rectified, and a small hidden layer that mixes them.
// training/fit.ts holds the same model in floating point.
import { count, legalMoves } from './board';
import { workspace } from './layout';
import { INDEX_BYTES, indexPatterns, patternIndex } from './patterns';
import { DISC_BITS, MAX_SCORE } from './score';
import {
  BOARD_BIAS,
  BOARD_OUTPUT,
  CORNER_BIAS,
  CORNER_OUTPUT,
  DENSE_ROW_BYTES,
  denseAddress,
  HIDDEN_BIAS,
  HIDDEN_INPUTS,
  HIDDEN_LAYERS,
  HIDDEN_OUTPUT,
  LAYER_ROWS,
  LINEAR_OUTPUT,
  MAX_MOBILITY,
  OTHER_MOBILITY,
  OUTPUT_BITS,
  OWN_MOBILITY,
  patternAddress,
  PHASE_ROWS,
  PHASES,
  STAGE_BITS,
  SUM_BITS,
} from './weights';

const SCALE_BITS: i32 = SUM_BITS + OUTPUT_BITS - DISC_BITS;

// These follow the patterns' indices in the workspace. Its address is passed round as `work`, to stay in a register.
const CORNERS: usize = INDEX_BYTES;
const SIDES: usize = CORNERS + 4 * DENSE_ROW_BYTES;
/** What the hidden layer reads: the total of the rectified corners, and then the board's sum. */
const INPUTS: usize = SIDES + 4 * DENSE_ROW_BYTES;

export function phaseOf(own: u64, other: u64): i32 {
  return min(count(~(own | other)), PHASES - 1);
}

export function hiddenLayerRow(phase: i32): i32 {
  return HIDDEN_LAYERS + (phase >> STAGE_BITS) * LAYER_ROWS;
}

export function mobility(moves: u64): i32 {
  return min(count(moves), MAX_MOBILITY);
}

function dense(row: i32, half: usize): v128 {
  return v128.load(denseAddress(row) + half * 16);
}

function vector(work: usize, shape: i32, turn: i32): v128 {
  return v128.load(patternAddress(shape, patternIndex(work, shape, turn)));
}

/** A few vectors are added as bytes, all sixteen lanes at once. Their sum is seldom so large as to be clipped. */
function threeShapes(work: usize, a: i32, b: i32, c: i32, turn: i32): v128 {
  return i8x16.add_sat_s(
    i8x16.add_sat_s(vector(work, a, turn), vector(work, b, turn)),
    vector(work, c, turn),
  );
}

/** Larger sums need 16 bits a lane, and so are made in two halves, 0 and 1. */
function widen(bytes: v128, half: usize): v128 {
  return half === 0 ? i16x8.extend_low_i8x16_s(bytes) : i16x8.extend_high_i8x16_s(bytes);
}

function add3(a: v128, b: v128, c: v128): v128 {
  return i16x8.add(i16x8.add(a, b), c);
}

function sumSide(work: usize, turn: i32): void {
  const outer = threeShapes(work, 7, 10, 14, turn);
  const inner = i8x16.add_sat_s(threeShapes(work, 8, 9, 11, turn), vector(work, 15, turn));
  v128.store(work + turn * DENSE_ROW_BYTES, i16x8.add(widen(outer, 0), widen(inner, 0)), SIDES);
  v128.store(work + turn * DENSE_ROW_BYTES, i16x8.add(widen(outer, 1), widen(inner, 1)), SIDES + 16);
}

function sumCorner(work: usize, turn: i32): void {
  const a = threeShapes(work, 0, 4, 12, turn);
  const b = threeShapes(work, 1, 5, 13, turn);
  const c = threeShapes(work, 2, 3, 6, turn);
  v128.store(work + turn * DENSE_ROW_BYTES, add3(widen(a, 0), widen(b, 0), widen(c, 0)), CORNERS);
  v128.store(work + turn * DENSE_ROW_BYTES, add3(widen(a, 1), widen(b, 1), widen(c, 1)), CORNERS + 16);
}

/** A side is shared by two corners, so a corner's own shapes count double. */
function corner(work: usize, turn: i32, half: usize, bias: v128): v128 {
  const own = v128.load(work + turn * DENSE_ROW_BYTES + half * 16, CORNERS);
  const before = v128.load(work + ((turn + 3) & 3) * DENSE_ROW_BYTES + half * 16, SIDES);
  const after = v128.load(work + turn * DENSE_ROW_BYTES + half * 16, SIDES);
  return add3(own, own, add3(before, after, bias));
}

function rectify(sum: v128): v128 {
  return i16x8.max_s(sum, i16x8.splat(0));
}

/** Fills one half of the hidden layer's inputs, and gives their direct part of the score. */
function weighPatterns(work: usize, half: usize, rows: i32, ownMobility: i32, otherMobility: i32): v128 {
  const bias = dense(rows + CORNER_BIAS, half);
  const a1 = corner(work, 0, half, bias);
  const h1 = corner(work, 1, half, bias);
  const h8 = corner(work, 2, half, bias);
  const a8 = corner(work, 3, half, bias);

  const whole = add3(dense(ownMobility, half), dense(otherMobility, half), dense(rows + BOARD_BIAS, half));
  const board = add3(add3(a1, h1, h8), a8, whole);
  const corners = i16x8.add(add3(rectify(a1), rectify(h1), rectify(h8)), rectify(a8));
  v128.store(work + half * 16, corners, INPUTS);
  v128.store(work + half * 16, board, INPUTS + DENSE_ROW_BYTES);

  let sum = i32x4.dot_i16x8_s(board, dense(rows + LINEAR_OUTPUT, half));
  sum = i32x4.add(sum, i32x4.dot_i16x8_s(corners, dense(rows + CORNER_OUTPUT, half)));
  return i32x4.add(sum, i32x4.dot_i16x8_s(rectify(board), dense(rows + BOARD_OUTPUT, half)));
}

function weighHiddenLayer(work: usize, phase: i32): v128 {
  let low = i32x4.splat(0);
  let high = low;
  let weights = denseAddress(hiddenLayerRow(phase));
  for (let inputs = work; inputs < work + HIDDEN_INPUTS * 2; inputs += 4, weights += DENSE_ROW_BYTES) {
    const pair = v128.load32_splat(inputs, INPUTS);
    low = i32x4.add(low, i32x4.dot_i16x8_s(pair, v128.load(weights)));
    high = i32x4.add(high, i32x4.dot_i16x8_s(pair, v128.load(weights, 16)));
  }
  const units = i16x8.narrow_i32x4_s(i32x4.shr_s(low, OUTPUT_BITS), i32x4.shr_s(high, OUTPUT_BITS));
  const active = rectify(i16x8.add_sat_s(units, dense(phase * PHASE_ROWS + HIDDEN_BIAS, 0)));
  return i32x4.dot_i16x8_s(active, dense(phase * PHASE_ROWS + HIDDEN_OUTPUT, 0));
}

/** Estimates the final score, given the legal moves of the side to move. */
export function evaluateWithMoves(own: u64, other: u64, moves: u64): i32 {
  const replies = legalMoves(other, own);
  const work = workspace;
  indexPatterns(work, own, other, moves, replies);
  for (let turn = 0; turn < 4; turn++) {
    sumSide(work, turn);
    sumCorner(work, turn);
  }
  const phase = phaseOf(own, other);
  const ownMobility = OWN_MOBILITY + mobility(moves);
  const otherMobility = OTHER_MOBILITY + mobility(replies);

  let sum = inline.always(weighPatterns(work, 0, phase * PHASE_ROWS, ownMobility, otherMobility));
  sum = i32x4.add(sum, inline.always(weighPatterns(work, 1, phase * PHASE_ROWS, ownMobility, otherMobility)));
  sum = i32x4.add(sum, weighHiddenLayer(work, phase));
  sum = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
  const total = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
  const score = (total + (1 << (SCALE_BITS - 1))) >> SCALE_BITS;
  // An estimate never ties with a proven wipe-out.
  return max(1 - MAX_SCORE, min(MAX_SCORE - 1, score));
}

export function evaluate(own: u64, other: u64): i32 {
  return evaluateWithMoves(own, other, legalMoves(own, other));
}
