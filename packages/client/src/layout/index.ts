export { arrange, choose, colourOfSeat, isSpread, spotsOf } from './arrange.ts';
export type { Area, Arrangement, Choice, Place, Situation, Spot } from './arrange.ts';
export { previewOf, type Preview } from './preview.ts';
export { describeArrangement, describeContents, listMoves, nameOfSpot, titleOf } from './words.ts';
