// Stochastic gradient descent on the model of evaluate.ts. Lanes mix only in the hidden layer and the output, so
// the rest is done four lanes at a time, at byte offset `part` in every row.
import { legalMoves } from '../board';
import { hiddenLayerRow, mobility, phaseOf } from '../evaluate';
import { workspace } from '../layout';
import { indexPatterns, isCornerShape, patternIndex, SHAPES } from '../patterns';
import {
  BOARD_BIAS,
  BOARD_OUTPUT,
  CORNER_BIAS,
  CORNER_OUTPUT,
  HIDDEN_BIAS,
  HIDDEN_INPUTS,
  HIDDEN_OUTPUT,
  HIDDEN_UNITS,
  LINEAR_OUTPUT,
  OTHER_MOBILITY,
  OWN_MOBILITY,
  PHASE_ROWS,
} from '../weights';
import { modelBytes, modelRow, patternRow, rateAddress, ROW_BYTES } from './model';
import { sampleAt } from './samples';

/** Errors beyond this many discs pull no harder, so that a rare wipe-out does not undo the rest. */
const MAX_ERROR: f32 = 12;
// Dense rows are in every sample of their phase, so they learn more slowly than the patterns.
const BIAS_RATE: f32 = 0.1;
const OUTPUT_RATE: f32 = 0.004;
const HIDDEN_RATE: f32 = 0.008;
/** Each use of a pattern vector pulls it towards zero by this share of the rate. */
const DECAY: f32 = 0.001;
/** Where rates go by rarity, a vector that is used this often in a sample learns at the usual one. */
const USUAL_FREQUENCY: f32 = 0.001;
const MAX_RARITY: f32 = 3;

const UNIT_BYTES: i32 = HIDDEN_UNITS * 4;

// What the forward pass leaves for the backward one.
const ROWS: usize = memory.data(SHAPES * 4 * 4, 16);
const CORNER_SUMS: usize = memory.data(4 * ROW_BYTES, 16);
const SIDE_SUMS: usize = memory.data(4 * ROW_BYTES, 16);
/** The total of the rectified corners, and then the board's sum. */
const INPUTS: usize = memory.data(2 * ROW_BYTES, 16);
const UNITS: usize = memory.data(UNIT_BYTES, 16);
// The slope of the score against each of those.
const CORNER_SLOPES: usize = memory.data(4 * ROW_BYTES, 16);
const SIDE_SLOPES: usize = memory.data(4 * ROW_BYTES, 16);
const INPUT_SLOPES: usize = memory.data(2 * ROW_BYTES, 16);
const UNIT_SLOPES: usize = memory.data(UNIT_BYTES, 16);
let phaseRows: usize = 0;
let hiddenLayer: usize = 0;
let ownMobility: usize = 0;
let otherMobility: usize = 0;

function phaseAddress(row: i32, part: usize): usize {
  return phaseRows + row * ROW_BYTES + part;
}

function phaseLanes(row: i32, part: usize): v128 {
  return v128.load(phaseAddress(row, part));
}

/** The place of a corner's or a side's lanes in a list of four. */
function ofTurn(list: usize, turn: i32, part: usize): usize {
  return list + (turn & 3) * ROW_BYTES + part;
}

function rectify(sum: v128): v128 {
  return f32x4.pmax(sum, f32x4.splat(0));
}

/** `slope` in the lanes where a sum passed the rectifier, and nothing in the rest. */
function whereActive(sum: v128, slope: v128): v128 {
  return v128.and(slope, f32x4.gt(sum, f32x4.splat(0)));
}

function plusScaled(base: v128, lanes: v128, scale: f32): v128 {
  return f32x4.add(base, f32x4.mul(lanes, f32x4.splat(scale)));
}

function total(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function nudge(lanes: usize, gradient: v128, step: f32): void {
  v128.store(lanes, plusScaled(v128.load(lanes), gradient, step));
}

function findRows(own: u64, other: u64): void {
  const moves = legalMoves(own, other);
  const replies = legalMoves(other, own);
  indexPatterns(workspace, own, other, moves, replies);
  for (let instance = 0; instance < SHAPES * 4; instance++) {
    store<usize>(ROWS + instance * 4, patternRow(instance >> 2, patternIndex(workspace, 0, instance)));
  }
  phaseRows = modelRow(phaseOf(own, other) * PHASE_ROWS);
  hiddenLayer = modelRow(hiddenLayerRow(phaseOf(own, other)));
  ownMobility = modelRow(OWN_MOBILITY + mobility(moves));
  otherMobility = modelRow(OTHER_MOBILITY + mobility(replies));
}

function sumPatterns(): void {
  memory.fill(CORNER_SUMS, 0, 4 * ROW_BYTES);
  memory.fill(SIDE_SUMS, 0, 4 * ROW_BYTES);
  for (let instance = 0; instance < SHAPES * 4; instance++) {
    const sum = ofTurn(isCornerShape(instance >> 2) ? CORNER_SUMS : SIDE_SUMS, instance, 0);
    const row = load<usize>(ROWS + instance * 4);
    v128.store(sum, f32x4.add(v128.load(sum, 0), v128.load(row, 0)), 0);
    v128.store(sum, f32x4.add(v128.load(sum, 16), v128.load(row, 16)), 16);
    v128.store(sum, f32x4.add(v128.load(sum, 32), v128.load(row, 32)), 32);
    v128.store(sum, f32x4.add(v128.load(sum, 48), v128.load(row, 48)), 48);
  }
}

/** Fills one part of the hidden layer's inputs, and gives their direct part of the score. */
function weighPatterns(part: usize): v128 {
  let board = f32x4.add(v128.load(ownMobility + part), v128.load(otherMobility + part));
  board = f32x4.add(board, phaseLanes(BOARD_BIAS, part));
  let corners = f32x4.splat(0);
  for (let turn = 0; turn < 4; turn++) {
    const own = f32x4.add(v128.load(ofTurn(CORNER_SUMS, turn, part)), phaseLanes(CORNER_BIAS, part));
    const before = v128.load(ofTurn(SIDE_SUMS, turn - 1, part));
    const corner = plusScaled(own, f32x4.add(before, v128.load(ofTurn(SIDE_SUMS, turn, part))), 0.5);
    v128.store(ofTurn(CORNER_SUMS, turn, part), corner);
    board = f32x4.add(board, corner);
    corners = f32x4.add(corners, rectify(corner));
  }
  v128.store(INPUTS + part, corners);
  v128.store(INPUTS + ROW_BYTES + part, board);
  const linear = f32x4.mul(board, phaseLanes(LINEAR_OUTPUT, part));
  const local = f32x4.mul(corners, phaseLanes(CORNER_OUTPUT, part));
  return f32x4.add(f32x4.add(linear, local), f32x4.mul(rectify(board), phaseLanes(BOARD_OUTPUT, part)));
}

function weighUnits(part: usize): v128 {
  let units = phaseLanes(HIDDEN_BIAS, part);
  for (let input = 0; input < HIDDEN_INPUTS; input++) {
    const weights = v128.load(hiddenLayer + input * UNIT_BYTES + part);
    units = f32x4.add(units, f32x4.mul(weights, v128.load32_splat(INPUTS + input * 4)));
  }
  v128.store(UNITS + part, units);
  return f32x4.mul(rectify(units), phaseLanes(HIDDEN_OUTPUT, part));
}

function predict(own: u64, other: u64): f32 {
  findRows(own, other);
  sumPatterns();
  let sum = f32x4.splat(0);
  for (let part = 0; part < ROW_BYTES; part += 16) sum = f32x4.add(sum, weighPatterns(part));
  for (let part = 0; part < UNIT_BYTES; part += 16) sum = f32x4.add(sum, weighUnits(part));
  return total(sum);
}

function nudgeHiddenLayer(step: f32): void {
  for (let part = 0; part < UNIT_BYTES; part += 16) {
    const units = v128.load(UNITS + part);
    const slope = whereActive(units, phaseLanes(HIDDEN_OUTPUT, part));
    v128.store(UNIT_SLOPES + part, slope);
    nudge(phaseAddress(HIDDEN_BIAS, part), slope, step * BIAS_RATE);
    nudge(phaseAddress(HIDDEN_OUTPUT, part), rectify(units), step * OUTPUT_RATE);
  }
  for (let input = 0; input < HIDDEN_INPUTS; input++) {
    const row = hiddenLayer + input * UNIT_BYTES;
    const pull = step * HIDDEN_RATE * load<f32>(INPUTS + input * 4);
    let slopes = f32x4.splat(0);
    for (let part = 0; part < UNIT_BYTES; part += 16) {
      slopes = f32x4.add(slopes, f32x4.mul(v128.load(row + part), v128.load(UNIT_SLOPES + part)));
      nudge(row + part, v128.load(UNIT_SLOPES + part), pull);
    }
    store<f32>(INPUT_SLOPES + input * 4, total(slopes));
  }
}

function nudgeDenseRows(part: usize, step: f32): void {
  const board = v128.load(INPUTS + ROW_BYTES + part);
  const direct = f32x4.add(
    phaseLanes(LINEAR_OUTPUT, part),
    whereActive(board, phaseLanes(BOARD_OUTPUT, part)),
  );
  const boardSlope = f32x4.add(direct, v128.load(INPUT_SLOPES + ROW_BYTES + part));
  const cornersSlope = f32x4.add(phaseLanes(CORNER_OUTPUT, part), v128.load(INPUT_SLOPES + part));
  for (let turn = 0; turn < 4; turn++) {
    const slope = f32x4.add(
      boardSlope,
      whereActive(v128.load(ofTurn(CORNER_SUMS, turn, part)), cornersSlope),
    );
    v128.store(ofTurn(CORNER_SLOPES, turn, part), slope);
    nudge(phaseAddress(CORNER_BIAS, part), slope, step * BIAS_RATE);
  }
  for (let turn = 0; turn < 4; turn++) {
    const before = v128.load(ofTurn(CORNER_SLOPES, turn, part));
    const ends = f32x4.add(before, v128.load(ofTurn(CORNER_SLOPES, turn + 1, part)));
    v128.store(ofTurn(SIDE_SLOPES, turn, part), f32x4.mul(ends, f32x4.splat(0.5)));
  }
  nudge(ownMobility + part, boardSlope, step * BIAS_RATE);
  nudge(otherMobility + part, boardSlope, step * BIAS_RATE);
  nudge(phaseAddress(BOARD_BIAS, part), boardSlope, step * BIAS_RATE);
  nudge(phaseAddress(LINEAR_OUTPUT, part), board, step * OUTPUT_RATE);
  nudge(phaseAddress(CORNER_OUTPUT, part), v128.load(INPUTS + part), step * OUTPUT_RATE);
  nudge(phaseAddress(BOARD_OUTPUT, part), rectify(board), step * OUTPUT_RATE);
}

function nudgePatterns(usualStep: f32, usualDecay: f32): void {
  for (let instance = 0; instance < SHAPES * 4; instance++) {
    const slope = ofTurn(isCornerShape(instance >> 2) ? CORNER_SLOPES : SIDE_SLOPES, instance, 0);
    const row = load<usize>(ROWS + instance * 4);
    const rarity = load<f32>(rateAddress(row));
    const step = usualStep * rarity;
    const kept = f32x4.splat(1 - usualDecay * rarity);
    v128.store(row, plusScaled(f32x4.mul(v128.load(row, 0), kept), v128.load(slope, 0), step), 0);
    v128.store(row, plusScaled(f32x4.mul(v128.load(row, 16), kept), v128.load(slope, 16), step), 16);
    v128.store(row, plusScaled(f32x4.mul(v128.load(row, 32), kept), v128.load(slope, 32), step), 32);
    v128.store(row, plusScaled(f32x4.mul(v128.load(row, 48), kept), v128.load(slope, 48), step), 48);
  }
}

/** Sets each vector's rate by how rare it is in the first `samples` samples. With none, all learn alike. */
export function setRates(samples: i32): void {
  const first = rateAddress(modelRow(0));
  const end = rateAddress(modelRow(0) + modelBytes());
  for (let at = first; at < end; at += 4) store<f32>(at, 1);
  if (samples === 0) return;
  for (let index = 0; index < samples; index++) {
    findRows(load<u64>(sampleAt(index)), load<u64>(sampleAt(index), 8));
    for (let instance = 0; instance < SHAPES * 4; instance++) {
      const uses = rateAddress(load<usize>(ROWS + instance * 4));
      store<f32>(uses, load<f32>(uses) + 1);
    }
  }
  const usualUses = USUAL_FREQUENCY * f32(samples);
  for (let at = first; at < end; at += 4) store<f32>(at, min(MAX_RARITY, sqrt(usualUses / load<f32>(at))));
}

/** Takes one step for each of the first `samples` samples. */
export function fitSamples(samples: i32, rate: f32): void {
  for (let index = 0; index < samples; index++) {
    const sample = sampleAt(index);
    const error = load<f32>(sample, 16) - predict(load<u64>(sample), load<u64>(sample, 8));
    const step = rate * max(-MAX_ERROR, min(MAX_ERROR, error));
    nudgeHiddenLayer(step);
    for (let part = 0; part < ROW_BYTES; part += 16) nudgeDenseRows(part, step);
    nudgePatterns(step, rate * DECAY);
  }
}
