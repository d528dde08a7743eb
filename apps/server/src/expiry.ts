import { ok, refuse, type Result } from '@parlour/engine';
import type { Room } from '@parlour/online/room';
import { retentionOf } from './cached-room.ts';
import type { Limits } from './limits.ts';
import type { Storage } from './storage.ts';
import type { Retention } from './store/log-store.ts';

const EXPIRE_EVERY_MS = 600_000;
const DAY_MS = 86_400_000;

/** How long rooms are kept, and how many. */
export class Expiry {
  readonly #lifetimeMs: Readonly<Record<Retention, number>>;
  readonly #mostRooms: number;
  #roomCount = 0;
  #ranAt = 0;

  constructor({ idleDays, gameDays, rooms }: Limits) {
    this.#lifetimeMs = { short: idleDays * DAY_MS, long: Math.max(idleDays, gameDays) * DAY_MS };
    this.#mostRooms = rooms;
  }

  get isDue(): boolean {
    return Date.now() - this.#ranAt > EXPIRE_EVERY_MS;
  }

  /** Whether a room is cancelled or has expired, even if the store still has it. */
  isGone(room: Room): boolean {
    return room.isCancelled ?? Date.now() - room.touchedAt > this.#lifetimeMs[retentionOf(room)];
  }

  checkSpace(): Result<void> {
    const isFull = this.#roomCount >= this.#mostRooms;
    return isFull ? refuse('too-many', 'This server has as many rooms as it allows.') : ok(undefined);
  }

  countNewRoom(): void {
    this.#roomCount += 1;
  }

  /** Removes what has expired from the store, and counts the rooms that are left. */
  async run({ logs, outages }: Storage): Promise<void> {
    this.#ranAt = Date.now();
    await logs.expire(this.#ranAt, this.#lifetimeMs);
    await outages.forgetPast();
    this.#roomCount = await logs.count();
  }
}
