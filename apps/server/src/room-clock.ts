import { unwrap } from '@parlour/engine';
import { applyEvent, dueAt, eventDue, type Outage, type Room } from '@parlour/online/room';
import { awaitedSeats, seatOf } from '@parlour/online/room/internal';
import type { Outages } from './outages.ts';

/** A room's clock at one moment. */
export interface ClockReading {
  /** The outages that it is to be spared, as far as they have gone. */
  readonly outages: readonly Outage[];
  /** Whether it stands still, because the last of them is not over. */
  readonly isPaused: boolean;
}

const UNDISTURBED: ClockReading = { outages: [], isPaused: false };

/** Holds one room's clock through each outage, and then until the player to move is back. */
export class RoomClock {
  readonly #outages: Outages;
  readonly #connectedAt = new Map<number, number>();
  #connected: ReadonlySet<number> = new Set();

  constructor(outages: Outages) {
    this.#outages = outages;
  }

  /** Notes which members are connected now. */
  setConnected(members: ReadonlySet<number>, now: number): void {
    for (const member of members) {
      // Only the first return after an outage counts, so that reloading the page earns no time.
      const hasReturned = (this.#connectedAt.get(member) ?? -1) >= this.#outages.latestStart;
      if (!this.#connected.has(member) && !hasReturned) this.#connectedAt.set(member, now);
    }
    this.#connected = members;
  }

  read(room: Room, now: number): ClockReading {
    if (!this.#outages.anySince(room.touchedAt, now) || dueAt(room) === undefined) return UNDISTURBED;
    // While the seats prepare at once, more than one is awaited.
    const seats = awaitedSeats(room.round);
    const members = [...room.members.keys()].filter((member) => seats.includes(seatOf(room, member)));
    const times = members.map((member) => this.#connectedAt.get(member) ?? 0);
    const isConnected = members.every((member) => this.#connected.has(member));
    const mover = { isConnected, connectedAt: isConnected ? Math.max(...times) : Math.min(...times) };
    const outages = this.#outages.affecting(mover, room.touchedAt, now).filter(({ from }) => from <= now);
    return {
      outages: outages.map(({ from, to }) => ({ from, to: Math.min(to, now) })),
      isPaused: outages.some(({ to }) => to > now),
    };
  }
}

/** The room as it will be once these outages are in its log. It is for showing, as nothing may be storable now. */
export function withOutages(room: Room, outages: readonly Outage[], now: number): Room {
  const event = outages.length > 0 ? eventDue(room, now, outages) : undefined;
  return event?.type === 'outage' ? withOutages(unwrap(applyEvent(room, event)), outages, now) : room;
}
