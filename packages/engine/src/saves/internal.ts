// For Parlour's own packages and apps. Anything here may change in any release.
export { describeAbsent } from './absent.ts';
export { MAX_EXPORT_BYTES } from './bundle.ts';
export { friendsElsewhere, seatsToSend } from './code.ts';
export { canContinue, describeExport, describeImport } from './describe.ts';
export { MAX_SAVE_LENGTH } from './format.ts';
export { saveReadersFor } from './listing.ts';
export { lossByReplacing } from './replace.ts';
export { withClock } from './save.ts';
export { countedGames, describeRivalry } from './statistics.ts';
