// For Parlour's own packages and apps. Anything here may change in any release.
export type { HeatMap } from './heat-map.ts';
export type { BattleshipReview, ReviewedShot } from './review.ts';
