// For Parlour's own packages and apps. Anything here may change in any release.
export { FACES, ROLLS } from './game.ts';
