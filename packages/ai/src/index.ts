export { runArena } from './arena/arena.ts';
export type { ArenaGame, ArenaOptions, ArenaResult, Contender, Opening } from './arena/types.ts';
export { createBot, hint, type ShapeFor } from './core/bots.ts';
export type { Hint, Level, TaskControls } from './core/brain.ts';
export { defaultLevel, levelsOf, nextLevel, parseLevel, sortByLevel } from './core/levels.ts';
export { defaultSeats, resolveSeats, type SeatChoice } from './core/seats.ts';
export {
  choicesOf,
  lastingChoices,
  newGame,
  recallChoices,
  rematchOf,
  resolveSetup,
  seatedFirst,
  strongerLevel,
} from './core/setup.ts';
export type { Setup, SetupChoices } from './core/setup.ts';
export type { Helpers, Sharing } from './core/helpers.ts';
export { inOrder } from './core/in-order.ts';
export { Computer, type ComputerOptions, type TasksOf, type TaskTypes } from './worker/computer.ts';
export type { SpawnWorker, WorkerHandle } from './worker/lane.ts';
export { MAX_THREADS, threadsFor, type Device } from './worker/threads.ts';
