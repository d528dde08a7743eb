// The trainer's exports. train/trainer-kernel.ts describes them to TypeScript.
export { evaluate, loadWeights, prepare, weightFileAddress } from '../index';
export { fitSamples, setRates } from './fit';
export { createModel, modelBytes, modelRow, writeWeightFile } from './model';
export { seedRandom } from './random';
export { reserveSamples, shuffleSamples } from './samples';
export { playGame } from './self-play';
