import type { Game } from '@parlour/engine';
import { listRoom, type ListedRoom, type SeatQuery } from '@parlour/online/room/internal';
import type { Opening, RoomEvent } from '@parlour/online/room';
import type { StoredEntry } from './events/event-log.ts';
import { EVENT_LOG, type RoomManager } from './room-manager.ts';
import type { StoredSeat } from './store/push-store.ts';

/** An answer ends once it holds this many games, and the client asks again for the rest. */
const STATES_PER_ANSWER = 50;

interface Rooms {
  readonly rooms: RoomManager;
  readonly games: readonly Game[];
}

async function logOf<Row = Opening | RoomEvent>(rooms: RoomManager, code: string): Promise<Row[]> {
  return (await rooms.readLog(code)).map((body) => JSON.parse(body) as Row);
}

/** Those of some seats, or places in events, whose tokens are right. Each is given with the code of its log. */
export async function heldSeats(
  { rooms, games }: Rooms,
  seats: readonly StoredSeat[],
  isTooManyUnknown: () => boolean,
): Promise<StoredSeat[]> {
  const held: StoredSeat[] = [];
  for (const seat of seats) {
    const log = await logOf(rooms, seat.code);
    const place = { ...seat, code: EVENT_LOG + seat.code };
    const entries = log.length === 0 ? await logOf<StoredEntry>(rooms, place.code) : [];
    if (listRoom(games, log, { ...seat, round: 0, seen: log.length }, Date.now())) held.push(seat);
    else if (entries.some(({ unsent }) => unsent?.tokenHash === seat.tokenHash)) held.push(place);
    else if (isTooManyUnknown()) break;
  }
  return held;
}

/** Answers a `list` message, for as many of its first seats as the limits allow, and always for one. */
export async function listSeats(
  { rooms, games }: Rooms,
  seats: readonly (SeatQuery & { readonly tokenHash: string })[],
  isTooManyUnknown: () => boolean,
): Promise<(ListedRoom | null)[]> {
  const answers: (ListedRoom | null)[] = [];
  let stateCount = 0;
  for (const seat of seats) {
    const log = await logOf(rooms, seat.code);
    const answer = listRoom(games, log, seat, Date.now());
    answers.push(answer);
    stateCount += answer?.states.length ?? 0;
    // Past its limit, an address gets one unknown seat looked up for each message. Real seats are never refused.
    if ((!answer && isTooManyUnknown()) || stateCount >= STATES_PER_ANSWER) break;
  }
  return answers;
}
