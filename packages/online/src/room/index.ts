export { freshRoomCode, parseRoomCode, randomHex } from '../links.ts';
export { checkClientMessage, PROTOCOL_VERSION, SOCKET_PATH } from '../protocol.ts';
export type {
  Action,
  ClientMessage,
  GameRecord,
  Occupant,
  OfferKind,
  RoomSetup,
  RoomState,
  ServerAddresses,
  ServerMessage,
} from '../protocol.ts';
export { applyEntry, dueAt, entryDue, openRoom } from './room.ts';
export type { Entry, Member, Opening, Outage, Room } from './room.ts';
export type { Deal, Round } from './round.ts';
export { NOTHING_TOLD, stateFor, type Asker, type Told } from './view.ts';
