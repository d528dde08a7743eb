import type { Prompt, Seat } from '@parlour/engine';
import { clockEndsAt, seatOf, type Room, type Seated } from './room.ts';
import { awaitedSeats } from './round.ts';

/** A computer, to seat in a new room. No token opens its seat. Its name is for clients that know nothing of levels. */
export function computerAt(seat: Seat, level: string): Seated {
  return { seat, level, name: `Computer (${level})`.slice(0, 40), tokenHash: '' };
}

/** A move that a room awaits from one of its computers. */
export interface ComputerTurn {
  /** It is the same for as long as this move is awaited. */
  readonly id: string;
  readonly member: number;
  readonly level: string;
  prompt(now: number): Prompt;
}

export function computerTurn(room: Room): ComputerTurn | undefined {
  const { members, round, mark } = room;
  if (members.includes(undefined)) return undefined;
  const member = members.findIndex(
    (each, index) => each?.level !== undefined && awaitedSeats(round).includes(seatOf(room, index)),
  );
  const level = members[member]?.level;
  if (level === undefined) return undefined;
  const seat = seatOf(room, member);
  const match = round.rehearsals?.[seat] ?? round.match;
  function prompt(now: number): Prompt {
    const endsAt = clockEndsAt(room);
    const budgetMs = endsAt === undefined ? round.balance?.leftMs[seat] : Math.max(0, endsAt - now);
    return { ...match.prompt(), ...(budgetMs !== undefined && { budgetMs }) };
  }
  return { id: `${mark}-${seat}-${match.ply}`, member, level, prompt };
}
