// For Parlour's own packages and apps. Anything here may change in any release.
export { COLOURS } from './game.ts';
export { colourName } from './notation.ts';
export { SIZE } from './square.ts';
