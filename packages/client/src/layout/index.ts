export { arrange, choose, colourOfSeat, type Situation } from './arrange.ts';
export { isSpread, isWordy, spellFace, spotsOf } from './arrangement.ts';
export type { Area, Arrangement, Choice, Place, Spot } from './arrangement.ts';
export { previewOf, type Preview } from './preview.ts';
export { describeArrangement, describeContents, listMoves, nameOfSpot, titleOf } from './words.ts';
