// For Parlour's own packages and apps. Anything here may change in any release.
export { deal, dealLevel } from './auto/deal.ts';
export { describeRating, describeRatingAfter, ratePlayer, RATING_NOTE } from './auto/rating.ts';
export { checkOpening, isSetUp, positionOption } from './auto/setup.ts';
export { inOrder } from './core/in-order.ts';
export { AUTO, findStep, isAuto, parseLevel, RANDOM } from './core/levels.ts';
export { battleshipPlugin } from './games/battleship/plugin.ts';
export { othelloPlugin } from './games/othello/plugin.ts';
export { sticksPlugin } from './games/sticks/plugin.ts';
export { MAX_THREADS } from './worker/threads.ts';
