export type { BookMove } from '../book/book.ts';
export { balancedOpening } from './balanced.ts';
export { openingName, openingOf } from './names.ts';
export { turnRecord } from './turn-record.ts';
