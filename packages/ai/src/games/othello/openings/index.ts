// Nothing here loads the search, so a page or a server can use it freely.
export { loadBook, type Book, type BookMove } from '../book/book.ts';
export { balancedOpening, dealtMoves } from './balanced.ts';
export { currentOpening, openingName, openingOf, shownOpening } from './names.ts';
export { turnRecord } from './turn-record.ts';
