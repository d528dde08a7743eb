export { LiveRoom, type ClientOptions, type RoomSnapshot } from './client/live-room.ts';
export type { RoomAction, RoomPanel, RoomStep } from './client/panel.ts';
export type { SocketClass } from './client/socket.ts';
export { keepRoom, saveOfRoom, TICKETS, type SeatStorage, type Ticket } from './client/tickets.ts';
export { type RoomAddress } from './links.ts';
export type { EventBoard, OfferKind, RoomSetup, RoomState } from './protocol.ts';
