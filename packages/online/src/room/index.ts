export { freshRoomCode, parseRoomCode, randomHex } from '../links.ts';
export {
  checkClientMessage,
  ME,
  OPEN,
  PROTOCOL_REVISION,
  PROTOCOL_VERSION,
  SEAT_TAG_LENGTH,
  SOCKET_PATH,
} from '../protocol.ts';
export type {
  Action,
  ActMessage,
  CalledOff,
  ClientMessage,
  EventBoard,
  GameRecord,
  HeldSeat,
  ListedRoom,
  ListedState,
  Occupant,
  OfferKind,
  Position,
  PushTarget,
  RoomSetup,
  RoomState,
  SeatQuery,
  ServerAddresses,
  ServerMessage,
} from '../protocol.ts';
export { computerAt, computerTurn, type ComputerTurn } from './computers.ts';
export { forFirstRevision } from './first-revision.ts';
export { listRoom } from './listing.ts';
export {
  applyEvent,
  dueAt,
  eventDue,
  firstMoveMsFor,
  isStale,
  isUnreported,
  openRoom,
  seatOf,
} from './room.ts';
export { awaitedSeats, isOver } from './round.ts';
export type { RoomEvent, Member, Opening, Outage, Room, Seated } from './room.ts';
export type { Offer, Offers } from './offers.ts';
export type { Deal, Round } from './round.ts';
export { LOG_START, positionsOf, stateFor, type Recipient, type LogCursor } from './view.ts';
export { problemToSend } from '../problems.ts';
