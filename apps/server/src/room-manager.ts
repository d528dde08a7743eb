import { ok, refuse, unwrap, type Game, type Result } from '@parlour/engine';
import { applyEvent, dueAt, eventDue, freshRoomCode, openRoom, randomHex } from '@parlour/online/room';
import type { RoomEvent, Opening, Outage, Room } from '@parlour/online/room';
import { BatchWriter } from './batch-writer.ts';
import type { Limits } from './limits.ts';
import { Presence } from './presence.ts';
import type { PeerListener, RoomStore } from './store/store.ts';

/** A connection that is sent a room's state whenever it changes. */
export interface Subscriber {
  /** Which member it is, if any. */
  memberIn(room: Room): number | undefined;
  sendState(room: Room, connected: ReadonlySet<number>): void;
  disconnect(code: string, message: string): void;
}

/** This process's copy of a room. It is kept while it has subscribers or queued jobs, and may lag behind the store. */
interface CachedRoom {
  room: Room | undefined;
  readonly subscribers: Set<Subscriber>;
  queue: Promise<unknown>;
  jobs: number;
  /** The members that the other processes were told are here. */
  announced: string;
}

export interface RoomManagerOptions {
  readonly games: readonly Game[];
  readonly limits: Limits;
  readonly log: (event: string, details?: object) => void;
  readonly openStore: (appended: string, peers: PeerListener) => RoomStore | Promise<RoomStore>;
}

const TICK_MS = 250;
/** With no sign of any server for this long, clocks are given the time back. */
const OUTAGE_MS = 1000;
const EXPIRE_EVERY_MS = 60_000;
const DAY_MS = 86_400_000;

export const NO_SUCH_ROOM = refuse(
  'no-such-room',
  'There is no live game with that code. It may be mistyped, or the game may have been cancelled or have expired.',
);

/** The rooms as one process serves them. No process owns a room: an entry counts once it is stored. */
export class RoomManager {
  readonly #options: RoomManagerOptions;
  readonly #id = randomHex(12);
  readonly #cache = new Map<string, CachedRoom>();
  readonly #presence = new Presence();
  #store!: RoomStore;
  #writer!: BatchWriter;
  #outages: Outage[] = [];
  #beating: Promise<void> | undefined;
  #beatAt = 0;
  #expiredAt = 0;
  #roomCount = 0;
  #isHealthy = true;
  #tickTimer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  private constructor(options: RoomManagerOptions) {
    this.#options = options;
  }

  static async open(options: RoomManagerOptions): Promise<RoomManager> {
    const manager = new RoomManager(options);
    manager.#store = await options.openStore(`${manager.#id} line `, {
      onMessage: (message) => manager.#onPeerMessage(message),
      onGap: () => manager.#resync(),
    });
    manager.#writer = new BatchWriter(manager.#store);
    await manager.#tick();
    return manager;
  }

  /** Whether the database answered when it was last asked. */
  get isHealthy(): boolean {
    return this.#isHealthy;
  }

  /** Stores a new room, and gives its code. */
  async create(opening: Opening): Promise<Result<string>> {
    if (this.#roomCount >= this.#options.limits.rooms)
      return refuse('too-many', 'This server has as many rooms as it allows.');
    for (;;) {
      const code = freshRoomCode();
      if (
        !(await this.#writer.append({
          code,
          seq: 0,
          body: JSON.stringify(opening),
          at: opening.at,
          dueAt: null,
        }))
      )
        continue;
      this.#roomCount += 1;
      return ok(code);
    }
  }

  /** Sends the room's state, and unless the client only peeks, subscribes it to every change. */
  enter(code: string, subscriber: Subscriber, peeks: boolean): Promise<Result<void>> {
    return this.#inRoom(code, async (cached) => {
      await this.#catchUp(code, cached);
      await this.#applyDueEntries(code, cached);
      const { room, subscribers } = cached;
      if (!room) return NO_SUCH_ROOM;
      const member = subscriber.memberIn(room);
      const { watchers } = this.#options.limits;
      const alike = [...subscribers].filter((each) => each.memberIn(room) === member).length;
      // One place is kept past the limit, so that watchers cannot keep the invited friend from a free seat.
      if (!peeks && alike >= watchers + (room.members.includes(undefined) ? 1 : 0)) {
        return refuse('too-many', `This game already has the limit of ${watchers} watchers.`);
      }
      if (peeks)
        subscriber.sendState(room, this.#presence.connectedMembers(this.#localMembers(cached), code));
      else subscribers.add(subscriber);
      if (!peeks) this.#publish(code, cached);
      return ok(undefined);
    });
  }

  /** Every entry of a room's log, which is empty if there is no such room. */
  async readLog(code: string): Promise<readonly string[]> {
    return this.#store.read(code, 0);
  }

  leave(code: string, subscriber: Subscriber): void {
    this.#inBackground(
      code,
      (cached) => cached.subscribers.delete(subscriber) && this.#publish(code, cached),
    );
  }

  /** Stores the entry that `decide` gives for the current room, if any, and sends everyone the state. */
  change(
    code: string,
    decide: (room: Room, now: number) => Result<RoomEvent | undefined>,
  ): Promise<Result<void>> {
    return this.#inRoom(code, async (cached) => {
      for (;;) {
        await this.#applyDueEntries(code, cached);
        if (!cached.room) return NO_SUCH_ROOM;
        const entry = decide(cached.room, Date.now());
        if (!entry.ok) return entry;
        const added = entry.value ? await this.#add(code, cached, cached.room, entry.value) : ok(true);
        if (!added.ok) return added;
        if (!entry.value) this.#publish(code, cached);
        if (added.value) return ok(undefined);
      }
    });
  }

  /** Finishes the work in hand, and lets go of the database. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#tickTimer);
    await Promise.allSettled([this.#beating, ...Array.from(this.#cache.values(), ({ queue }) => queue)]);
    await this.#store.close();
  }

  /** Does one job at a time in each room. */
  #inRoom<Value>(code: string, job: (cached: CachedRoom) => Value | Promise<Value>): Promise<Value> {
    const cached = this.#cache.get(code) ?? {
      room: undefined,
      subscribers: new Set(),
      queue: Promise.resolve(),
      jobs: 0,
      announced: '',
    };
    this.#cache.set(code, cached);
    cached.jobs += 1;
    const done = cached.queue.then(() => job(cached));
    const tidy = (): void => {
      if (--cached.jobs === 0 && cached.subscribers.size === 0) this.#cache.delete(code);
    };
    cached.queue = done.then(tidy, tidy);
    return done;
  }

  #inBackground(code: string, job: (cached: CachedRoom) => unknown): void {
    if (!this.#isClosed) this.#inRoom(code, job).catch((error: unknown) => this.#noteHealth(error));
  }

  /** Gives `false`, having caught up, if another process added an entry first. */
  async #add(code: string, cached: CachedRoom, room: Room, entry: RoomEvent): Promise<Result<boolean>> {
    const after = applyEvent(room, entry);
    if (!after.ok) return after;
    const line = {
      code,
      seq: room.length,
      body: JSON.stringify(entry),
      at: entry.at,
      dueAt: dueAt(after.value) ?? null,
    };
    const isStored = await this.#writer.append(line);
    if (isStored) cached.room = after.value;
    else await this.#catchUp(code, cached);
    this.#publish(code, cached);
    return ok(isStored);
  }

  async #catchUp(code: string, cached: CachedRoom): Promise<void> {
    for (const body of await this.#store.read(code, cached.room?.length ?? 0)) {
      // Only this code wrote the entries, and each passed the same rules before it was stored.
      const line = JSON.parse(body) as RoomEvent | Opening;
      if (line.type !== 'open') cached.room = cached.room && unwrap(applyEvent(cached.room, line));
      else {
        const game = this.#options.games.find(({ id }) => id === line.game);
        cached.room = game && openRoom(game, line);
      }
    }
  }

  async #applyDueEntries(code: string, cached: CachedRoom): Promise<void> {
    if (cached.room && this.#hasExpired(cached.room)) {
      this.#disconnect(cached.subscribers);
      cached.room = undefined;
    }
    // Nobody may be charged for time until it is known whether it passed in an outage.
    if (cached.room && dueAt(cached.room) !== undefined && Date.now() - this.#beatAt > OUTAGE_MS)
      await this.#beat();
    for (let entry; cached.room && (entry = eventDue(cached.room, Date.now(), this.#outages));) {
      unwrap(await this.#add(code, cached, cached.room, entry));
    }
  }

  #hasExpired({ touchedAt, isCancelled }: Room): boolean {
    return isCancelled ?? Date.now() - touchedAt > this.#options.limits.idleDays * DAY_MS;
  }

  #disconnect(subscribers: Iterable<Subscriber>): void {
    for (const subscriber of subscribers)
      subscriber.disconnect(NO_SUCH_ROOM.error.code, NO_SUCH_ROOM.error.message);
  }

  #localMembers({ room, subscribers }: CachedRoom): Set<number> {
    const members = new Set<number>();
    for (const subscriber of subscribers) {
      const member = room && subscriber.memberIn(room);
      if (member !== undefined) members.add(member);
    }
    return members;
  }

  #publish(code: string, cached: CachedRoom): void {
    const { room, subscribers } = cached;
    const local = this.#localMembers(cached);
    const connected = this.#presence.connectedMembers(local, code);
    if (room?.isCancelled) this.#disconnect(subscribers);
    else if (room) for (const subscriber of subscribers) subscriber.sendState(room, connected);
    const here = [...local].join();
    if (here !== cached.announced)
      this.#store.broadcast(`${this.#id} here ${code} ${(cached.announced = here)}`);
  }

  #onPeerMessage(message: string): void {
    const [process = '', topic, code = '', members = ''] = message.split(' ');
    if (process === this.#id) return;
    // A process that is new, or had timed out, is asked which players are connected to it.
    if (this.#presence.markAlive(process)) this.#store.broadcast(`${this.#id} who`);
    if (topic === 'who') this.#announceAll();
    if (topic === 'here') this.#presence.set(process, code, members.split(',').filter(Boolean).map(Number));
    if (this.#cache.has(code)) this.#refresh(code, topic === 'line');
  }

  #refresh(code: string, rereads: boolean): void {
    this.#inBackground(code, async (cached) => {
      if (rereads) await this.#catchUp(code, cached);
      await this.#applyDueEntries(code, cached);
      this.#publish(code, cached);
    });
  }

  #announceAll(): void {
    for (const [code, { announced }] of this.#cache)
      if (announced) this.#store.broadcast(`${this.#id} here ${code} ${announced}`);
  }

  #resync(): void {
    this.#store.broadcast(`${this.#id} who`);
    this.#announceAll();
    for (const code of this.#cache.keys()) this.#refresh(code, true);
  }

  #beat(): Promise<void> {
    const beat = async (now: number): Promise<void> => {
      const fresh = await this.#store.beat(now, OUTAGE_MS, this.#outages.at(-1)?.to ?? 0);
      this.#outages = [
        ...this.#outages.filter(({ to }) => now - to < this.#options.limits.idleDays * DAY_MS),
        ...fresh,
      ];
      this.#beatAt = now;
    };
    return (this.#beating ??= beat(Date.now()).finally(() => (this.#beating = undefined)));
  }

  #noteHealth(error?: unknown): void {
    if (error !== undefined && this.#isHealthy)
      this.#options.log('database-failing', { cause: error instanceof Error ? error.message : '' });
    if (error === undefined && !this.#isHealthy) {
      this.#options.log('database-back');
      this.#resync();
    }
    this.#isHealthy = error === undefined;
  }

  async #tick(): Promise<void> {
    try {
      this.#store.broadcast(`${this.#id} alive`);
      await this.#beat();
      for (const code of await this.#store.due(Date.now()))
        if (!this.#cache.get(code)?.jobs) this.#refresh(code, true);
      for (const code of this.#presence.forgetSilent()) if (this.#cache.has(code)) this.#refresh(code, true);
      if (Date.now() - this.#expiredAt > EXPIRE_EVERY_MS) await this.#expire();
      this.#noteHealth();
    } catch (error) {
      if (!this.#isClosed) this.#noteHealth(error);
    }
    if (!this.#isClosed) this.#tickTimer = setTimeout(() => void this.#tick(), TICK_MS);
  }

  async #expire(): Promise<void> {
    this.#expiredAt = Date.now();
    this.#roomCount = await this.#store.expire(this.#expiredAt - this.#options.limits.idleDays * DAY_MS);
    for (const { room, subscribers } of this.#cache.values()) {
      if (room && this.#hasExpired(room)) this.#disconnect(subscribers);
    }
  }
}
