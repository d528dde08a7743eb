export type { Autosave, AutosaveState } from './autosave.ts';
export { MAX_EXPORT_BYTES } from './bundle.ts';
export {
  codeHoldsSecrets,
  decodeGame,
  encodeForSeat,
  encodeGame,
  friendsElsewhere,
  MAX_CODE_LENGTH,
  seatsToSend,
} from './code.ts';
export {
  describeSave,
  canContinue,
  describeExport,
  describeImport,
  type ImportCounts,
  type SaveDescription,
} from './describe.ts';
export { parseSave, formatSave, MAX_SAVE_LENGTH, SAVE_VERSION } from './format.ts';
export type { AnySave, Origin, Save, SaveRefusal } from './format.ts';
export { Library, type Arrival, type ExportReport, type ImportReport, type OpenGame } from './library.ts';
export type { Effect } from './merge.ts';
export { openSave, createSave, withClock } from './save.ts';
export {
  rivalries,
  statistics,
  countedGames,
  describeRivalry,
  type Rivalry,
  type Standing,
} from './statistics.ts';
export { memoryStore, type SaveStore, type StoredItem } from './store.ts';
export { Collection, type CollectionKind, type Keepable } from './collection.ts';
export * from './saves-for.ts';
export { listUnfinished, type LibraryRefusal, type Listing } from './listing.ts';
