// The model in 32-bit floats: the dense rows, then the pattern vectors, in the order of the weight file.
import { reserveMemory } from '../layout';
import { configurations, mirrorIndex, SHAPES } from '../patterns';
import {
  BOARD_OUTPUT,
  CORNER_OUTPUT,
  DENSE_BYTES,
  DENSE_ROWS,
  HIDDEN_LAYERS,
  HIDDEN_OUTPUT,
  HIDDEN_UNITS,
  LANES,
  LAYER_ROWS,
  LINEAR_OUTPUT,
  OUTPUT_BITS,
  OWN_MOBILITY,
  PATTERN_BITS,
  PHASE_ROWS,
  PHASES,
  SUM_BITS,
  weightFileAddress,
} from '../weights';
import { randomBelow, seedRandom } from './random';

export const ROW_BYTES: i32 = LANES * 4;
/** The address of the row for each index of each shape. */
const PATTERN_ROWS: usize = 26 << 20;
/** For each row, how many times the usual rate it learns at. */
const ROW_RATES: usize = 30 << 20;
const MODEL: usize = 32 << 20;

const MAX_MODEL_BYTES: usize = 24 << 20;

let rows: i32 = 0;

export function modelRow(row: i32): usize {
  return MODEL + row * ROW_BYTES;
}

export function modelBytes(): i32 {
  return rows * ROW_BYTES;
}

export function rateAddress(row: usize): usize {
  return ROW_RATES + (row - MODEL) / LANES;
}

export function patternRow(shape: i32, index: usize): usize {
  return load<usize>((((<usize>shape) << 16) + index) << 2, PATTERN_ROWS);
}

/** Starts each lane with outputs that peak at its own stage of the game, so that the lanes learn different things. */
function seedOutputs(phase: i32, lane: i32): void {
  const distance = abs(<f32>phase - (4 + 2.8 * <f32>lane));
  const strength = <f32>0.06 + 0.28 * max<f32>(0, 1 - distance / 18);
  const first = modelRow(phase * PHASE_ROWS) + lane * 4;
  const sign: f32 = (lane & 1) === 0 ? 1 : -1;
  store<f32>(first + LINEAR_OUTPUT * ROW_BYTES, strength - sign * 0.1);
  store<f32>(first + CORNER_OUTPUT * ROW_BYTES, sign * 0.2);
  store<f32>(first + BOARD_OUTPUT * ROW_BYTES, (lane & 2) === 0 ? 0.035 : -0.035);
  if (lane < HIDDEN_UNITS) store<f32>(first + HIDDEN_OUTPUT * ROW_BYTES, sign * 0.2);
}

/** Every stage starts from the same random layer, so that a unit means much the same in each. */
function seedHiddenLayers(): void {
  seedRandom(0, 0);
  const layerBytes = LAYER_ROWS * ROW_BYTES;
  for (let at = 0; at < layerBytes; at += 4) {
    const weight = <f32>(randomBelow(513) - 256) / 1024;
    for (let layer = modelRow(HIDDEN_LAYERS); layer < modelRow(DENSE_ROWS); layer += layerBytes)
      store<f32>(layer + at, weight);
  }
}

export function createModel(): void {
  reserveMemory(MODEL + MAX_MODEL_BYTES);
  rows = DENSE_ROWS;
  for (let shape = 0; shape < SHAPES; shape++) {
    for (let index = 0, total = configurations(shape); index < total; index++) {
      const mirrored = mirrorIndex(shape, index);
      const row = mirrored < index ? patternRow(shape, mirrored) : modelRow(rows++);
      store<usize>(PATTERN_ROWS + ((shape << 16) + index) * 4, row);
    }
  }
  for (let phase = 0; phase < PHASES; phase++) {
    for (let lane = 0; lane < LANES; lane++) seedOutputs(phase, lane);
  }
  seedHiddenLayers();
}

function quantise(index: i32, bits: i32, limit: f32): i32 {
  return <i32>max(-limit, min(limit, nearest(load<f32>(MODEL + index * 4) * <f32>(1 << bits))));
}

/** Rounds the model into a weight file at `weightFileAddress()`, and returns its length. */
export function writeWeightFile(): i32 {
  const file = weightFileAddress();
  const denseValues = DENSE_ROWS * LANES;
  for (let index = 0; index < denseValues; index++) {
    const row = index / LANES;
    const isFactor = row < OWN_MOBILITY ? row % PHASE_ROWS >= LINEAR_OUTPUT : row >= HIDDEN_LAYERS;
    store<i16>(file + index * 2, quantise(index, isFactor ? OUTPUT_BITS : SUM_BITS, 32767));
  }
  for (let index = denseValues; index < rows * LANES; index++) {
    store<i8>(file + DENSE_BYTES + index - denseValues, quantise(index, PATTERN_BITS, 127));
  }
  return DENSE_BYTES + rows * LANES - denseValues;
}
