export * from './event-controller.ts';
export * from './event-form.ts';
export type { BoardView, EventAbilities, EventView, StandingView } from './event-view.ts';
export { EVENT_PASSES, listEvents, type EventPass } from './passes.ts';
export * from './form-values.ts';
export * from './open-board.ts';
export * from './words.ts';
