export { runArena } from './arena/arena.ts';
export type { ArenaGame, ArenaOptions, ArenaResult, Contender, Opening } from './arena/types.ts';
export { createBot, hint, type ShapeFor } from './core/bots.ts';
export type { Hint, Level, Step, TaskControls } from './core/brain.ts';
export {
  dealGame,
  dealLevel,
  dealRematch,
  newGame,
  rematchOf,
  seatedFirst,
  strongerLevel,
  type DealOptions,
} from './core/deal.ts';
export {
  AUTO,
  defaultLevel,
  levelsOf,
  nextLevel,
  parseLevel,
  sortByLevel,
  stepOf,
  stepsOf,
} from './core/levels.ts';
export { describeRating, RATING_NOTE, ratingOf, type Rating } from './core/rating.ts';
export { searchBot, type SearchBotOptions } from './core/search-bot.ts';
export { defaultSeats, newcomerSeats, resolveSeats, type SeatChoice } from './core/seats.ts';
export {
  checkOpening,
  choicesOf,
  hasOpenings,
  lastingChoices,
  recallChoices,
  resolveSetup,
} from './core/setup.ts';
export type { Setup, SetupChoices } from './core/setup.ts';
export type { Helpers, Sharing } from './core/helpers.ts';
export { inOrder } from './core/in-order.ts';
export { Computer, type ComputerOptions, type TasksOf, type TaskTypes } from './worker/computer.ts';
export type { SpawnWorker, WorkerHandle } from './worker/lane.ts';
export { MAX_THREADS, threadsFor, type Device } from './worker/threads.ts';
