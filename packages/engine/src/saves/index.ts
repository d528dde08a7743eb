export { describeAbsent } from './absent.ts';
export type { Autosave, AutosaveState } from './autosave.ts';
export { MAX_EXPORT_BYTES } from './bundle.ts';
export { createSave, decodeGame, encodeGame, Library } from './built-in.ts';
export { friendsElsewhere, MAX_CODE_LENGTH, seatsToSend } from './code.ts';
export {
  canContinue,
  describeExport,
  describeImport,
  type ImportCounts,
  type SaveDescription,
} from './describe.ts';
export { formatSave, MAX_SAVE_LENGTH, SAVE_VERSION } from './format.ts';
export type { Origin, Save, SaveRefusal } from './format.ts';
export type { Arrival, ExportReport, ImportReport, OpenGame } from './library.ts';
export type { Effect } from './merge.ts';
export { lossByReplacing } from './replace.ts';
export { withClock } from './save.ts';
export { countedGames, describeRivalry, type Rivalry, type Standing } from './statistics.ts';
export { memoryStore, type SaveStore, type StoredItem } from './store.ts';
export { Collection, type CollectionKind, type Keepable } from './collection.ts';
export * from './saves-for.ts';
export { saveReadersFor, type LibraryRefusal, type Listing, type SaveReaders } from './listing.ts';
