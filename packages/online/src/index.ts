export type { SocketClass } from './client/socket.ts';
export { LiveRoom, type ClientOptions, type RoomSnapshot } from './client/live-room.ts';
export { listSeats, requestNotifications, type SeatAnswers } from './client/list-seats.ts';
export type { RoomAction, RoomPanel, RoomStep } from './client/panel.ts';
export { keepRoom, markSeat, saveOfRoom, storeSeat, ticketId, TICKETS } from './client/tickets.ts';
export type { RoomSummary, SeatNews, SeatStorage, Ticket } from './client/tickets.ts';
export { describeTerms, describeTrouble, describeWait, namesIn, tellMove } from './client/words.ts';
export { SEAT_TAG_LENGTH } from './protocol.ts';
export {
  isSeatsLink,
  LONGEST_QR_LINK,
  parseSeatsLink,
  seatsLink,
  SEATS_PER_LINK,
  type LinkedSeats,
} from './seats-link.ts';
export {
  addressForOthers,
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
  HeldSeat,
  ListedRoom,
  ListedState,
  Occupant,
  OfferKind,
  PushTarget,
  RoomSetup,
  RoomState,
  SeatQuery,
} from './protocol.ts';
