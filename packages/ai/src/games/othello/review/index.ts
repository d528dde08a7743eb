// Nothing here may import the search but as a type: pages load this, and only their workers load the kernel.
export { withDealt } from './assemble.ts';
export { AttemptController, retryQuestion } from './attempt.ts';
export type { AttemptSnapshot, AttemptState, Question, ReviewBoard, Ruling } from './attempt.ts';
export { ReviewCache } from './cache.ts';
export { ReviewController, reviewOptionsOf, type ReviewOptions, type ShownLine } from './controller.ts';
export { GRADE_MARKS, gradeName, isError } from './grades.ts';
export type { ReviewDepth } from './review.ts';
export { graphHeight } from './scale.ts';
export { describeValue, formatValue } from './sentences.ts';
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
