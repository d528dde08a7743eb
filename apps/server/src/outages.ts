import type { Outage } from '@parlour/online/room';
import { OUTAGE_MS, type OutageStore } from './store/outage-store.ts';

/** An outage lasts this much longer for everyone, since a client sends a refused move again after half a second. */
const RETRY_MS = 1000;
/** The longest that a clock waits for a player to reconnect. Browsers hold a socket back after many failed tries. */
const LONGEST_RETURN_MS = 30_000;
/** An outage may be saved well after it ended, or by a process whose clock is a little off. */
const OVERLAP_MS = 60_000;

/** When a clock goes on after an outage at the latest. The longer clients have been trying, the less often they try. */
function latestEnd({ from, to }: Outage): number {
  return to + Math.min(LONGEST_RETURN_MS, 2 * (to - from));
}

/** What is known of the player whose clock is running. */
export interface Mover {
  readonly isConnected: boolean;
  /** When they first connected after the latest outage began, or an earlier time if they have not. */
  readonly connectedAt: number;
}

function endFor({ isConnected, connectedAt }: Mover, outage: Outage): number {
  if (connectedAt >= outage.from) return Math.min(Math.max(connectedAt, outage.to), latestEnd(outage));
  return isConnected ? outage.to : latestEnd(outage);
}

/** The times in which moves could not be stored, by any process's account. No clock is charged for them. */
export class Outages {
  readonly #store: OutageStore;
  /** In the order in which they began. */
  #known: Outage[] = [];
  /** What this process saw, and the database does not know yet. */
  #unsaved: Outage[] = [];
  #own: Outage | undefined;
  #heartbeat: Promise<void> | undefined;
  /** When the last heartbeat that succeeded began. */
  #confirmedAt = 0;

  constructor(store: OutageStore) {
    this.#store = store;
  }

  /** When the latest outage began. */
  get latestStart(): number {
    return this.#known.at(-1)?.from ?? 0;
  }

  /** Whether the heartbeat is overdue, which makes this an outage whose end is not yet known. */
  #isStalled(now: number): boolean {
    return now - this.#confirmedAt > OUTAGE_MS;
  }

  /** Whether an outage may have held a clock at any time between these two. */
  anySince(since: number, now: number): boolean {
    return this.#isStalled(now) || this.#known.some((outage) => latestEnd(outage) > since);
  }

  /** The outages that ended after `since`, each lengthened until this player could have moved again. */
  affecting(mover: Mover, since: number, now: number): Outage[] {
    const outages = this.#known
      .filter((outage) => latestEnd(outage) > since)
      .map((outage) => ({ from: outage.from, to: endFor(mover, outage) }));
    return this.#isStalled(now) ? [...outages, { from: this.#confirmedAt, to: Infinity }] : outages;
  }

  /** Notes that from this time until now, a move could not be made. It counts here at once, and is saved when it can be. */
  report(from: number): void {
    const start = this.#own && from <= this.#own.to ? Math.min(from, this.#own.from) : from;
    const outage = (this.#own = { from: start, to: Date.now() + RETRY_MS });
    this.#unsaved = [...this.#unsaved.filter((each) => each.from < start), outage];
    this.#learn([outage]);
  }

  /** Resolves once a heartbeat that began at this time or later has succeeded, so all earlier outages are known. */
  async confirm(time: number): Promise<void> {
    // The system's clock may be set back meanwhile.
    while (this.#confirmedAt < Math.min(time, Date.now())) await this.beat();
  }

  beat(): Promise<void> {
    return (this.#heartbeat ??= this.#beat(Date.now()).finally(() => (this.#heartbeat = undefined)));
  }

  /** Forgets the outages that ended before every running clock's last event. */
  async forgetPast(): Promise<void> {
    const { oldest } = await this.#store.runningClocks();
    const before = (oldest ?? Date.now()) - LONGEST_RETURN_MS - OVERLAP_MS;
    this.#known = this.#known.filter(({ to }) => to >= before);
    await this.#store.forget(before);
  }

  async #beat(now: number): Promise<void> {
    const unsaved = this.#unsaved;
    // A restart drops every socket, however quick it is.
    const allowedGapMs = this.#confirmedAt === 0 ? 0 : OUTAGE_MS;
    await this.#store.heartbeat(now, (aliveAt) =>
      now - aliveAt > allowedGapMs ? [...unsaved, { from: aliveAt, to: Date.now() + RETRY_MS }] : unsaved,
    );
    this.#unsaved = this.#unsaved.filter((outage) => !unsaved.includes(outage));
    this.#learn(await this.#store.since(this.#confirmedAt - OVERLAP_MS));
    this.#confirmedAt = now;
  }

  #learn(outages: readonly Outage[]): void {
    if (outages.length === 0) return;
    const ends = new Map<number, number>();
    for (const { from, to } of [...this.#known, ...outages])
      ends.set(from, Math.max(to, ends.get(from) ?? 0));
    this.#known = Array.from(ends, ([from, to]) => ({ from, to })).sort((a, b) => a.from - b.from);
  }
}
