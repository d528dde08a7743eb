// For Parlour's own packages and apps. Anything here may change in any release.
export { placeShip } from './fleet.ts';
export { createSea, fireAt, nextShip, targetSea, untriedSquares } from './sea.ts';
export { DIRECTIONS, layShip, squareTowards } from './ship.ts';
export { columnOf, rowOf, SIZE, squareAt, SQUARES } from './square.ts';
export { wrecksOf } from './wrecks.ts';
