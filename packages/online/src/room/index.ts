export { freshRoomCode, parseRoomCode, randomHex } from '../links.ts';
export { checkClientMessage, PROTOCOL_VERSION, SOCKET_PATH } from '../protocol.ts';
export type {
  Action,
  ClientMessage,
  GameRecord,
  ListedRoom,
  ListedState,
  Occupant,
  OfferKind,
  RoomSetup,
  RoomState,
  SeatQuery,
  ServerAddresses,
  ServerMessage,
} from '../protocol.ts';
export { listRoom } from './listing.ts';
export { applyEvent, dueAt, eventDue, openRoom } from './room.ts';
export type { RoomEvent, Member, Opening, Outage, Room } from './room.ts';
export type { Deal, Round } from './round.ts';
export { LOG_START, stateFor, type Recipient, type LogCursor } from './view.ts';
