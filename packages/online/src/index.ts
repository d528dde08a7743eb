export type { SocketClass } from './client/socket.ts';
export { LiveRoom, type ClientOptions, type RoomSnapshot } from './client/live-room.ts';
export { listSeats, type SeatAnswers } from './client/list-seats.ts';
export type { RoomAction, RoomPanel, RoomStep } from './client/panel.ts';
export { keepRoom, markSeat, saveOfRoom, storeSeat, TICKETS } from './client/tickets.ts';
export type { RoomSummary, SeatNews, SeatStorage, Ticket } from './client/tickets.ts';
export { describeTerms, describeTrouble, describeWait, namesIn, tellMove } from './client/words.ts';
export {
  eventLink,
  formatRoomCode,
  isEventLink,
  parseEventLink,
  type EventAddress,
  isLoopback,
  LOOPBACK_WARNING,
  parseRoomCode,
  parseRoomLink,
  parseSeatToken,
  parseServerUrl,
  type RoomAddress,
} from './links.ts';
export { ME, OPEN } from './protocol.ts';
export type {
  EventBoard,
  GameRecord,
  ListedRoom,
  ListedState,
  Occupant,
  OfferKind,
  RoomSetup,
  RoomState,
  SeatQuery,
} from './protocol.ts';
