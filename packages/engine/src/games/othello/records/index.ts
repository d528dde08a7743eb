export type { RecordedScore } from './board.ts';
export { isoDate } from './dates.ts';
export { describeRecord, recordFilter, type RecordDescription } from './describe.ts';
export { RecordList, type RecordListSnapshot } from './list.ts';
export { matchOfRecord, recordOfMatch, recordOfSave, saveOfRecord, type PlayOn } from './match.ts';
export {
  readFinalPosition,
  readPositions,
  readSetUp,
  type PositionEntry,
  type RecordedPosition,
} from './positions.ts';
export {
  checkRecordsSize,
  readRecords,
  type RecordFile,
  type RecordInput,
  type RecordsRefusal,
} from './read.ts';
export type { GameDetails, GameRecord, GameRefusal, GameResult, RecordEntry } from './record.ts';
export { turnsOf, type Turn } from './replay.ts';
export { setUpOf, transcriptOf } from './write-transcript.ts';
export {
  describeLeftOut,
  partsLeftOut,
  RECORD_FORMATS,
  recordWriter,
  writeRecord,
  type RecordFormat,
  type RecordPart,
} from './write.ts';
export { wthorKind } from './wthor.ts';
