// For Parlour's own packages and apps. Anything here may change in any release.
export { parseEventPass, type EventPass } from '../client/event-pass.ts';
export { LiveEvent, type LiveEventSnapshot, type ReceivedBoard } from '../client/live-event.ts';
export { finishedMatch } from '../client/live-table.ts';
export { pairRound, type Matcher } from './pairing.ts';
export { MAX_PLAYERS, MAX_ROUNDS, MAX_TITLE_LENGTH, MAX_WAIT_MS, NAMES_PER_REQUEST } from './protocol.ts';
export type {
  BoardRecord,
  BoardResult,
  BoardState,
  Brightwell,
  EventEntry,
  EventRequest,
  EventSetup,
  Pairing,
} from './protocol.ts';
export { formatScore, parseScore, plainResult } from './scores.ts';
export { standingsOf, type Encounter, type Standing } from './standings.ts';
export {
  activePlayers,
  applyEntry,
  checkStart,
  isPending,
  nextRoundAt,
  openEvent,
  parseTitle,
  phaseOf,
  playerNamed,
} from './tournament.ts';
export type { Board, Entrant, EventPhase, EventRound, Tournament } from './tournament.ts';
