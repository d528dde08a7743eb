// The weight file is a table of dense rows, then the pattern vectors, shape by shape, one of each mirror pair.
// Every row and vector has sixteen lanes.
import { PATTERN_WEIGHTS, TABLE } from './layout';
import { configurations, mirrorIndex, SHAPES } from './patterns';

export const LANES: i32 = 16;

// Each number of empty squares has seven rows: three biases and four sets of output weights.
export const CORNER_BIAS: i32 = 0;
export const BOARD_BIAS: i32 = 1;
export const HIDDEN_BIAS: i32 = 2;
export const LINEAR_OUTPUT: i32 = 3;
export const CORNER_OUTPUT: i32 = 4;
export const BOARD_OUTPUT: i32 = 5;
export const HIDDEN_OUTPUT: i32 = 6;
export const PHASE_ROWS: i32 = 7;
export const PHASES: i32 = 61;

// Then comes a row for each number of moves that each side has.
export const MAX_MOBILITY: i32 = 19;
export const OWN_MOBILITY: i32 = PHASES * PHASE_ROWS;
export const OTHER_MOBILITY: i32 = OWN_MOBILITY + MAX_MOBILITY + 1;

// Last is a hidden layer for each stage of eight empty squares. A row holds the weights of two inputs. There are
// half as many units as lanes, so they use only the first half of their bias and output rows.
export const HIDDEN_UNITS: i32 = LANES / 2;
export const HIDDEN_INPUTS: i32 = 2 * LANES;
export const LAYER_ROWS: i32 = HIDDEN_INPUTS / 2;
export const HIDDEN_LAYERS: i32 = OTHER_MOBILITY + MAX_MOBILITY + 1;
export const STAGE_BITS: i32 = 3;
export const DENSE_ROWS: i32 = HIDDEN_LAYERS + (((PHASES - 1) >> STAGE_BITS) + 1) * LAYER_ROWS;

/** Pattern vectors are bytes in sixteenths. Sums and biases are 16-bit in thirty-seconds; the rest in 1,024ths. */
export const PATTERN_BITS: i32 = 4;
export const SUM_BITS: i32 = PATTERN_BITS + 1;
export const OUTPUT_BITS: i32 = 10;

export const DENSE_ROW_BYTES: i32 = LANES * 2;
export const DENSE_BYTES: i32 = DENSE_ROWS * DENSE_ROW_BYTES;
const DENSE: usize = memory.data(DENSE_BYTES, 64);

export function denseAddress(row: i32): usize {
  return DENSE + <usize>row * DENSE_ROW_BYTES;
}

export function patternAddress(shape: i32, index: usize): usize {
  return PATTERN_WEIGHTS + ((<usize>shape) << 20) + (index << 4);
}

/** Where the host puts the file for `loadWeights`. No search runs meanwhile, so the table's memory is free. */
export function weightFileAddress(): usize {
  return TABLE;
}

/** A dot product takes its inputs two at a time, so the halves of each row are woven together. */
function weaveHiddenLayers(): void {
  for (let row = HIDDEN_LAYERS; row < DENSE_ROWS; row++) {
    for (let lane = 0; lane < LANES; lane++) {
      const weight = load<i16>(TABLE + row * DENSE_ROW_BYTES + lane * 2);
      store<i16>(denseAddress(row) + (2 * (lane % HIDDEN_UNITS) + lane / HIDDEN_UNITS) * 2, weight);
    }
  }
}

function loadShape(shape: i32, next: usize): usize {
  for (let index = 0, total = configurations(shape); index < total; index++) {
    const mirrored = mirrorIndex(shape, index);
    if (mirrored < index) continue;
    v128.store(patternAddress(shape, index), v128.load(next));
    v128.store(patternAddress(shape, mirrored), v128.load(next));
    next += LANES;
  }
  return next;
}

/** Unpacks the file, and returns how many bytes that took. */
export function loadWeights(): usize {
  memory.copy(DENSE, TABLE, DENSE_BYTES);
  weaveHiddenLayers();
  let next = TABLE + DENSE_BYTES;
  for (let shape = 0; shape < SHAPES; shape++) next = loadShape(shape, next);
  return next - TABLE;
}
