// For Parlour's own packages and apps. Anything here may change in any release.
export { listSeats, requestNotifications } from './client/list-seats.ts';
export { markSeat, storeSeat, ticketId, type RoomSummary } from './client/tickets.ts';
export { describeTerms, describeTrouble, describeWait, tellMove } from './client/words.ts';
export {
  addressForOthers,
  eventLink,
  formatRoomCode,
  isEventLink,
  isLoopback,
  LOOPBACK_WARNING,
  parseEventLink,
  parseRoomCode,
  parseRoomLink,
  parseSeatToken,
  parseServerUrl,
  type EventAddress,
} from './links.ts';
export { ME, OPEN, SEAT_TAG_LENGTH, type ListedRoom, type PushTarget } from './protocol.ts';
export { isSeatsLink, LONGEST_QR_LINK, parseSeatsLink, SEATS_PER_LINK, seatsLink } from './seats-link.ts';
