export {
  AttemptController,
  retryQuestion,
  type AttemptSnapshot,
  type AttemptState,
  type Question,
  type ReviewBoard,
  type Ruling,
} from './attempt.ts';
export { ReviewCache } from './cache.ts';
export { ReviewController, type ReviewOptions, type ShownLine } from './controller.ts';
export type { ReviewDepth } from './review.ts';
export type { Attempt, MoveRow, ReviewSnapshot } from './snapshot.ts';
export type {
  BookExit,
  GameReview,
  Grade,
  GraphPoint,
  Judgement,
  Reason,
  ReviewedMove,
  TurningPoint,
} from './types.ts';
