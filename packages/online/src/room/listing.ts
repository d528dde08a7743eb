import { type Game } from '@parlour/engine';
import { withoutBoard, type ListedRoom, type ListedState, type SeatQuery } from '../protocol.ts';
import { applyEvent, openRoom, type Opening, type Room, type RoomEvent } from './room.ts';
import { LOG_START, stateFor } from './view.ts';

/** How many of a room's games one answer holds. A client that lacks more asks again. */
const ROUNDS_PER_ANSWER = 5;

function listedState(room: Room, code: string, member: number, now: number): ListedState {
  const { state } = stateFor(room, { code, member, connected: new Set(), cursor: LOG_START, now });
  return withoutBoard(state);
}

/**
 * What a room's log tells one seat about the games that it asked for. It gives `null` unless the token holds a seat,
 * exactly as for a room that does not exist, so a list is no help in guessing codes.
 */
export function listRoom(
  games: readonly Game[],
  log: readonly (Opening | RoomEvent)[],
  { code, tokenHash, round, seen }: Omit<SeatQuery, 'token'> & { readonly tokenHash: string },
  now: number,
): ListedRoom | null {
  const [opening, ...events] = log;
  if (opening?.type !== 'open') return null;
  const isSeated =
    [opening.host, ...(opening.seated ?? [])].some((each) => each?.tokenHash === tokenHash) ||
    events.some((event) => event.type === 'sit' && event.tokenHash === tokenHash);
  const game = games.find(({ id }) => id === opening.game);
  if (!isSeated) return null;
  const changedAt = log.at(-1)?.at ?? now;
  if (!game) return { states: [], changedAt, isUnplayable: true };
  if (seen === log.length) return { states: [], seen, changedAt };

  // The room as each of its games ended, and last as it stands.
  const rounds = [openRoom(game, opening)];
  for (const event of events as RoomEvent[]) {
    const after = applyEvent(rounds.at(-1) as Room, event);
    if (!after.ok) return { states: [], changedAt, isUnplayable: true };
    const room = after.value;
    if (room.isCancelled) return null;
    rounds[room.rematches] = room;
  }
  const wanted = rounds.slice(Math.min(round, rounds.length - 1));
  const states = wanted.slice(0, ROUNDS_PER_ANSWER).map((room) => {
    const member = room.members.findIndex((each) => each?.tokenHash === tokenHash);
    return listedState(room, code, member, now);
  });
  return { states, seen: states.length === wanted.length ? log.length : undefined, changedAt };
}
