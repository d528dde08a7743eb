export {
  checkClientMessage,
  PROTOCOL_VERSION,
  SOCKET_PATH,
  type Action,
  type CalledOff,
  type ClientMessage,
  type EventBoard,
  type OfferKind,
  type Position,
  type RoomSetup,
  type RoomState,
} from '../protocol.ts';
export type { Offer, Offers } from './offers.ts';
export {
  applyEvent,
  dueAt,
  eventDue,
  openRoom,
  type Member,
  type Opening,
  type Outage,
  type Room,
  type RoomEvent,
  type Seated,
} from './room.ts';
export type { Deal, Round } from './round.ts';
export { LOG_START, stateFor, type LogCursor, type Recipient } from './view.ts';
