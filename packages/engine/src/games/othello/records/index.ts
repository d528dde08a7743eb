export type { RecordedScore } from './board.ts';
export { isoDate } from './dates.ts';
export { describeRecord, recordFilter, type RecordDescription } from './describe.ts';
export { MAX_RECORDS_SIZE } from './limits.ts';
export { describeList, RecordList, type RecordListSnapshot } from './list.ts';
export { matchOfRecord, recordOfMatch, recordOfSave, saveOfRecord, type PlayOn } from './match.ts';
export {
  readFinalPosition,
  readPositions,
  readSetUp,
  type PositionEntry,
  type RecordedPosition,
} from './positions.ts';
export { checkRecordsSize, readRecords } from './read.ts';
export type { RecordFile, RecordInput, RecordsRefusal } from './read.ts';
export type { GameDetails, GameRecord, GameRefusal, GameResult, RecordEntry } from './record.ts';
export { turnsOf, type Turn } from './replay.ts';
export { setUpOf, transcriptOf } from './write-transcript.ts';
export { describeLeftOut, partsLeftOut, RECORD_FORMATS, recordWriter, writeRecord } from './write.ts';
export type { RecordFormat, RecordPart } from './write.ts';
export { wthorKind } from './wthor.ts';
