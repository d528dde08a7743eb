export { reviewSticks, reviewSticksTable, type SticksMistake, type SticksReview } from './coach.ts';
