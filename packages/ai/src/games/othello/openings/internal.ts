// For Parlour's own packages and apps. Anything here may change in any release.
export { loadBook } from '../book/book.ts';
export { dealtMoves } from './balanced.ts';
export { currentOpening, shownOpening } from './names.ts';
