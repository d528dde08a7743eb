import { refuse, type Refusal } from '@parlour/engine';

/** What a server refuses past. An address is one IPv4 address or one IPv6 /64, and each process counts for itself. */
export interface Limits {
  readonly messageBytes: number;
  /** From one socket, in ten seconds. */
  readonly messages: number;
  /** What may wait to be sent to one socket before it is dropped. */
  readonly backlogBytes: number;
  readonly sockets: number;
  readonly socketsPerAddress: number;
  readonly rooms: number;
  /** In an hour. */
  readonly roomsPerAddress: number;
  /** In an hour. */
  readonly eventsPerAddress: number;
  /** In ten minutes. */
  readonly wrongCodesPerAddress: number;
  /** In `list` messages, in ten minutes. Past it, each answer ends at its first unknown seat. */
  readonly unknownSeatsPerAddress: number;
  /** In one room. */
  readonly watchers: number;
  /** How long an invitation that nobody took up is kept. */
  readonly idleDays: number;
  /** How long a game is kept after the last thing that happened in it. It is never less than `idleDays`. */
  readonly gameDays: number;
}

/** The limits that hold unless a server is given others. They leave room for 60 people behind one address. */
export const DEFAULT_LIMITS: Limits = {
  messageBytes: 4096,
  messages: 300,
  backlogBytes: 262_144,
  sockets: 20_000,
  socketsPerAddress: 300,
  rooms: 1_000_000,
  roomsPerAddress: 600,
  eventsPerAddress: 60,
  wrongCodesPerAddress: 200,
  unknownSeatsPerAddress: 2000,
  watchers: 100,
  idleDays: 30,
  gameDays: 365,
};

export const TOO_MANY_CODES: Refusal = refuse(
  'too-many',
  'Too many wrong codes have come from this address. Try again in ten minutes.',
);

/** Counts events by key, in fixed windows of time. */
export class RateCounter<Key> {
  readonly #periodMs: number;
  readonly #counts = new Map<Key, number>();
  #endsAt = 0;

  constructor(periodMs: number) {
    this.#periodMs = periodMs;
  }

  /** Adds to a count, and gives it. */
  add(key: Key, amount = 1): number {
    const now = performance.now();
    if (now >= this.#endsAt) {
      this.#counts.clear();
      this.#endsAt = now + this.#periodMs;
    }
    const count = (this.#counts.get(key) ?? 0) + amount;
    if (count > 0) this.#counts.set(key, count);
    return count;
  }
}
