import type { Game } from '@parlour/engine';
import { listRoom } from '@parlour/online/room';
import type { ListedRoom, Opening, RoomEvent, SeatQuery } from '@parlour/online/room';
import type { RoomManager } from './room-manager.ts';

/** An answer ends once it holds this many games, and the client asks again for the rest. */
const STATES_PER_ANSWER = 50;

/** Answers a `list` message, for as many of its first seats as the limits allow, and always for one. */
export async function listSeats(
  { rooms, games }: { readonly rooms: RoomManager; readonly games: readonly Game[] },
  seats: readonly (SeatQuery & { readonly tokenHash: string })[],
  isTooManyUnknown: () => boolean,
): Promise<(ListedRoom | null)[]> {
  const answers: (ListedRoom | null)[] = [];
  let stateCount = 0;
  for (const seat of seats) {
    const log = (await rooms.readLog(seat.code)).map((body) => JSON.parse(body) as Opening | RoomEvent);
    const answer = listRoom(games, log, seat, Date.now());
    answers.push(answer);
    stateCount += answer?.states.length ?? 0;
    // Past its limit, an address gets one unknown seat looked up for each message. Real seats are never refused.
    if ((!answer && isTooManyUnknown()) || stateCount >= STATES_PER_ANSWER) break;
  }
  return answers;
}
