// For Parlour's own packages and apps. Anything here may change in any release.
export { freshRoomCode, parseRoomCode, randomHex } from '../links.ts';
export { problemToSend } from '../problems.ts';
export {
  ME,
  OPEN,
  PROTOCOL_REVISION,
  SEAT_TAG_LENGTH,
  type ListedRoom,
  type PushTarget,
  type SeatQuery,
  type ServerAddresses,
  type ServerMessage,
} from '../protocol.ts';
export { computerAt, computerTurn, type ComputerTurn } from './computers.ts';
export { forFirstRevision } from './first-revision.ts';
export { listRoom } from './listing.ts';
export { firstMoveMsFor, isStale, isUnreported, seatOf } from './room.ts';
export { awaitedSeats, isOver } from './round.ts';
export { positionsOf } from './view.ts';
