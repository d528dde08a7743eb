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
export { Computer, type TasksOf, type TaskTypes } from './worker/computer.ts';
export type { SpawnWorker, WorkerHandle } from './worker/lane.ts';
