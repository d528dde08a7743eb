export type { SocketClass } from './client/socket.ts';
export { LiveRoom, type ClientOptions, type RoomSnapshot } from './client/live-room.ts';
export type { RoomAction, RoomPanel, RoomStep } from './client/panel.ts';
export {
  keepRoom,
  openTickets,
  REFRESH_MS,
  refreshTickets,
  saveOfRoom,
  ticketId,
  TICKETS,
  type Keeping,
  type Ticket,
} from './client/tickets.ts';
export {
  awaySeats,
  describeDeclined,
  describeOffer,
  describeScore,
  describeTerms,
  describeTrouble,
  namesIn,
  tellMove,
} from './client/words.ts';
export {
  formatRoomCode,
  isLoopback,
  LOOPBACK_WARNING,
  parseRoomCode,
  parseRoomLink,
  parseServerUrl,
  type RoomAddress,
} from './links.ts';
export type { GameRecord, Occupant, OfferKind, RoomSetup, RoomState } from './protocol.ts';
