import { ok, refuse, unwrap, type Game, type Problem, type Refusal, type Result } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import { dueAt, eventDue, openRoom } from '@parlour/online/room';
import { freshRoomCode, isUnreported } from '@parlour/online/room/internal';
import type { Opening, Recipient, Room, RoomEvent } from '@parlour/online/room';
import { CachedRoom, retentionOf, wakeAt } from './cached-room.ts';
import { ComputerSeats, type BotSource } from './computer-seats.ts';
import { Expiry } from './expiry.ts';
import { enqueue } from './job-queue.ts';
import type { Limits } from './limits.ts';
import { Peers } from './peers.ts';
import { withOutages } from './room-clock.ts';
import { Storage, StorageError } from './storage.ts';
import type { Database } from './store/database.ts';
import { OUTAGE_MS } from './store/outage-store.ts';

/** What every subscriber of a room is told alike. */
export type Circumstances = Required<Pick<Recipient, 'connected' | 'now' | 'isPaused'>>;

/** A connection that is sent a room's state whenever it changes. */
export interface Subscriber {
  /** Which member it is, if any. */
  memberIn(room: Room): number | undefined;
  sendState(room: Room, circumstances: Circumstances): void;
  disconnect(problem: Problem): void;
}

/** How a subscriber comes into a room. */
export interface Admission {
  /** It is sent one state, and does not subscribe. */
  readonly peeks?: boolean | undefined;
  /** If set, only a member gets in. Anyone else gets this refusal, which does not tell whether the room exists. */
  readonly unlessSeated?: Refusal | undefined;
}

type Cached = CachedRoom<Subscriber>;

/** What the events, whose logs share the store with the rooms', are told. */
export interface EventHooks {
  /** Some process has stored a row of one of their logs. */
  onStored(logCode: string, seq: number): void;
  onDue(logCode: string): void;
  /** Word of some rows may have been lost. */
  resync(): void;
  /** A board's game is over, and its event may not know yet. */
  report(code: string, room: Room): void;
  close(): Promise<void>;
}

export interface RoomManagerOptions {
  readonly games: readonly Game[];
  readonly limits: Limits;
  readonly log: (event: string, details?: object) => void;
  readonly database: string;
  /** Hears whenever a room, or who is connected to it, may have changed. */
  readonly onChange: (code: string, room: Room, connected: ReadonlySet<number>) => void;
  readonly bots: BotSource | undefined;
}

const TICK_MS = 250;
/** What the code of an event's log begins with. No room's code has a small letter. */
export const EVENT_LOG = 'event-';
const isEventLog = (code: string): boolean => code.startsWith(EVENT_LOG);

export const NO_SUCH_ROOM = refuse(
  'no-such-room',
  'There is no live game with that code. It may be mistyped, or the invitation may have been cancelled.',
);
const EXPIRED_ROOM = refuse(
  'no-such-room',
  'That game has expired. The server removed it because nothing had happened in it for a long time.',
);

/** The rooms as one process serves them. No process owns a room: an event counts once it is stored. */
export class RoomManager {
  readonly #options: RoomManagerOptions;
  readonly #expiry: Expiry;
  readonly #cache = new Map<string, Cached>();
  readonly #peers = new Peers((message) => this.#storage.database.broadcast(message), {
    onStored: (code, seq, isOwn) => this.#onStored(code, seq, isOwn),
    onPresence: (code) =>
      this.#cache.has(code) && this.#inBackground(code, (cached) => this.#publish(cached)),
  });
  readonly #computers: ComputerSeats;
  #storage!: Storage;
  #events: EventHooks | undefined;
  #ticker: ReturnType<typeof setInterval> | undefined;
  #upkeep: Promise<void> | undefined;
  #wasInOutage = false;
  #lastFault = '';
  #isClosed = false;

  private constructor(options: RoomManagerOptions) {
    this.#options = options;
    this.#computers = new ComputerSeats(this, options.bots);
    this.#expiry = new Expiry(options.limits);
  }

  static async open(options: RoomManagerOptions): Promise<RoomManager> {
    const manager = new RoomManager(options);
    manager.#storage = await Storage.open({
      database: options.database,
      log: options.log,
      announce: (row) => manager.#peers.wordOf(row),
      peers: { onMessage: (message) => manager.#peers.receive(message), onGap: () => manager.#resync() },
    });
    await manager.#keepUp();
    manager.#ticker = setInterval(() => manager.#tick(), TICK_MS);
    return manager;
  }

  /** Starts telling the events what they need, and gives them the storage. */
  attach(events: EventHooks): Storage {
    this.#events = events;
    return this.#storage;
  }

  get database(): Database {
    return this.#storage.database;
  }

  /** Whether a move could be stored now. */
  isHealthy(): Promise<boolean> {
    return this.#storage.isHealthy();
  }

  /** Notes where this server is, for the message that refuses a second one on the same file. */
  setAddress(url: string): void {
    this.#storage.database.setOwner(url);
  }

  /** Why no more rooms can be stored, if none can. */
  checkSpace(): Result<void> {
    return this.#expiry.checkSpace();
  }

  /** Stores a new room, and gives its code. */
  async create(opening: Opening): Promise<Result<string>> {
    const space = this.checkSpace();
    if (!space.ok) return space;
    for (;;) {
      const code = freshRoomCode();
      if (await this.createAt(code, opening)) return ok(code);
    }
  }

  /** Stores a new room under a code, and gives `false` if one is there already. */
  async createAt(code: string, opening: Opening): Promise<boolean> {
    const game = this.#options.games.find(({ id }) => id === opening.game);
    const room = game && openRoom(game, opening);
    const isStored = await this.#storage.append({
      code,
      seq: 0,
      body: JSON.stringify(opening),
      at: opening.at,
      dueAt: room ? wakeAt(room) : null,
      retention: room ? retentionOf(room) : 'short',
    });
    if (!isStored) return false;
    this.#expiry.countNewRoom();
    if (room) {
      this.#computers.follow(code, room);
      this.#options.onChange(code, room, new Set());
    }
    return true;
  }

  /** A code that no room has. */
  async freeCode(): Promise<string> {
    const code = freshRoomCode();
    return (await this.readLog(code)).length === 0 ? code : this.freeCode();
  }

  /** A room's whole log, as it is stored. */
  readLog(code: string): Promise<string[]> {
    return this.#storage.watch(this.#storage.logs.read(code, 0));
  }

  /** Sends the room's state, and subscribes to every change. */
  enter(
    code: string,
    subscriber: Subscriber,
    { peeks, unlessSeated }: Admission = {},
  ): Promise<Result<void>> {
    return this.#inRoom(code, async (cached) => {
      await cached.catchUp();
      await this.#settle(cached);
      const { room, subscribers } = cached;
      if (!room || this.#expiry.isGone(room)) {
        const hasExpired = room
          ? !room.isCancelled
          : await this.#storage.watch(this.#storage.logs.wasRemoved(code));
        return hasExpired ? EXPIRED_ROOM : (unlessSeated ?? NO_SUCH_ROOM);
      }
      const member = subscriber.memberIn(room);
      if (unlessSeated && member === undefined) return unlessSeated;
      if (peeks) {
        this.#show(cached, [subscriber]);
        return ok(undefined);
      }
      const { watchers } = this.#options.limits;
      const alike = [...subscribers].filter((each) => each.memberIn(room) === member).length;
      // One place is kept past the limit, so that watchers cannot keep the invited friend from a free seat.
      if (alike >= watchers + (room.members.includes(undefined) ? 1 : 0))
        return refuse('too-many', 'This game already has the limit of {watchers} watchers.', { watchers });
      subscribers.add(subscriber);
      this.#publish(cached);
      return ok(undefined);
    });
  }

  leave(code: string, subscriber: Subscriber): void {
    this.#inBackground(code, (cached) => cached.subscribers.delete(subscriber) && this.#publish(cached));
  }

  /** Sends a subscriber the state again if a clock is running. */
  resendClock(code: string, subscriber: Subscriber): void {
    const cached = this.#cache.get(code);
    if (cached?.room && cached.subscribers.has(subscriber) && dueAt(cached.room) !== undefined)
      this.#show(cached, [subscriber]);
  }

  /** Stores the event that `decide` gives for the current room, if any, and sends everyone the state. */
  change(
    code: string,
    decide: (room: Room, now: number) => Result<RoomEvent | undefined>,
  ): Promise<Result<void>> {
    return this.#inRoom(code, async (cached) => {
      // The time is taken first, so that the player is not charged for what follows.
      const now = Date.now();
      if (cached.mustReread || !cached.room) await cached.catchUp();
      for (;;) {
        await this.#storeDueEvents(cached, now);
        const { room } = cached;
        if (!room || this.#expiry.isGone(room)) return NO_SUCH_ROOM;
        const event = decide(room, now);
        if (!event.ok) return event;
        const added = event.value ? await cached.add(room, event.value) : ok(true);
        if (!added.ok) return added;
        this.#publish(cached);
        if (added.value) return ok(undefined);
      }
    });
  }

  /** Finishes the work in hand, and lets go of the database. */
  async close(): Promise<void> {
    const { outages, database } = this.#storage;
    this.#isClosed = true;
    this.#computers.close();
    clearInterval(this.#ticker);
    await this.#events?.close();
    await Promise.allSettled([this.#upkeep, ...Array.from(this.#cache.values(), ({ queue }) => queue)]);
    // This process's players need time to reach another, whose heartbeat shows no gap.
    outages.report(Date.now());
    await outages.beat().catch(() => undefined);
    await database.close();
  }

  /** Does one job at a time in each room. */
  #inRoom<Value>(code: string, job: (cached: Cached) => Value | Promise<Value>): Promise<Value> {
    const cached = this.#cache.get(code) ?? new CachedRoom(code, this.#storage, this.#options.games);
    return enqueue(this.#cache, cached, job);
  }

  #inBackground(code: string, job: (cached: Cached) => unknown): void {
    if (!this.#isClosed) this.#inRoom(code, job).catch((error: unknown) => this.logFault(error));
  }

  /** Logs an error that is not the database's. One that repeats, as a damaged room's would, is logged once. */
  logFault(error: unknown): void {
    if (error instanceof StorageError || messageOf(error) === this.#lastFault) return;
    this.#lastFault = messageOf(error);
    this.#options.log('failed', { cause: this.#lastFault });
  }

  /** Stores what the passing of time calls for: the outages that the clock is spared, and then its running out. */
  async #storeDueEvents(cached: Cached, now: number): Promise<void> {
    for (let due; cached.room && (due = dueAt(cached.room)) !== undefined;) {
      // Nobody loses on time until it is known that a move could have been stored up to that moment.
      await this.#storage.watch(this.#storage.outages.confirm(now >= due ? now : now - OUTAGE_MS));
      const event = eventDue(cached.room, now, cached.clock.read(cached.room, now).outages);
      if (!event) return;
      unwrap(await cached.add(cached.room, event));
      this.#publish(cached);
    }
  }

  /** The same when nobody acts. It waits for an outage to end, so that a room can be seen while nothing can be stored. */
  async #settle(cached: Cached): Promise<void> {
    const now = Date.now();
    this.#noteConnected(cached, now);
    if (cached.room && !cached.clock.read(cached.room, now).isPaused) await this.#storeDueEvents(cached, now);
  }

  /** Works out which members are connected to any process, and tells the others which are here. */
  #noteConnected(cached: Cached, now: number): ReadonlySet<number> {
    const { code, room, subscribers } = cached;
    const computers = room?.members.flatMap((each, member) => (each?.level === undefined ? [] : [member]));
    const local = new Set<number>();
    for (const subscriber of subscribers) {
      const member = room && subscriber.memberIn(room);
      if (member !== undefined) local.add(member);
    }
    this.#peers.announce(code, local);
    const connected = new Set([...local, ...(computers ?? []), ...this.#peers.membersElsewhere(code)]);
    cached.clock.setConnected(connected, now);
    return connected;
  }

  #show(cached: Cached, subscribers: Iterable<Subscriber>): void {
    const now = Date.now();
    const connected = this.#noteConnected(cached, now);
    if (!cached.room) return;
    const { outages, isPaused } = cached.clock.read(cached.room, now);
    const room = withOutages(cached.room, outages, now);
    for (const subscriber of subscribers) subscriber.sendState(room, { connected, now, isPaused });
    if (subscribers === cached.subscribers) {
      cached.isShownPaused = isPaused;
      this.#options.onChange(cached.code, room, connected);
    } else cached.isShownPaused ||= isPaused;
  }

  #publish(cached: Cached): void {
    const { room, subscribers } = cached;
    if (room && this.#expiry.isGone(room)) {
      const { error } = room.isCancelled ? NO_SUCH_ROOM : EXPIRED_ROOM;
      for (const subscriber of subscribers) subscriber.disconnect(error);
      this.#peers.announce(cached.code, []);
      return;
    }
    this.#show(cached, subscribers);
    if (room) this.#computers.follow(cached.code, room);
    if (room && isUnreported(room)) this.#events?.report(cached.code, room);
  }

  #refresh(code: string): void {
    this.#inBackground(code, async (cached) => {
      await cached.catchUp();
      this.#publish(cached);
      await this.#settle(cached);
    });
  }

  #onStored(code: string, seq: number, isOwn: boolean): void {
    if (isEventLog(code)) this.#events?.onStored(code, seq);
    const cached = this.#cache.get(code);
    if (cached && (!isOwn || (cached.jobs === 0 && (cached.room?.length ?? 0) <= seq))) this.#refresh(code);
  }

  #resync(): void {
    this.#peers.resync();
    this.#events?.resync();
    for (const code of this.#cache.keys()) this.#refresh(code);
  }

  #tick(): void {
    this.#peers.beat();
    this.#upkeep ??= this.#keepUp().finally(() => (this.#upkeep = undefined));
    // This does not wait for the database, as the players must be told when it does not answer.
    const now = Date.now();
    const wasInOutage = this.#wasInOutage;
    this.#wasInOutage = this.#storage.outages.anySince(now, now);
    if (!wasInOutage && !this.#wasInOutage) return;
    for (const cached of this.#cache.values()) {
      try {
        if (cached.room && cached.clock.read(cached.room, now).isPaused !== cached.isShownPaused)
          this.#publish(cached);
      } catch (error) {
        this.logFault(error);
      }
    }
  }

  /** The heartbeat, and whatever else time calls for. */
  async #keepUp(): Promise<void> {
    const storage = this.#storage;
    try {
      for (const { silentMs, rooms } of this.#peers.forgetSilent()) {
        // Its players have been cut off since it was last heard.
        if (rooms.length > 0) storage.outages.report(Math.round(Date.now() - silentMs));
        for (const code of rooms) if (this.#cache.has(code)) this.#refresh(code);
      }
      await storage.watch(storage.outages.beat());
      const due = await storage.watch(storage.logs.due(Date.now()));
      const unsure = [...this.#cache.values()].filter(({ mustReread }) => mustReread).map(({ code }) => code);
      for (const code of [...due, ...unsure]) {
        if (isEventLog(code)) {
          this.#events?.onDue(code);
          continue;
        }
        const cached = this.#cache.get(code);
        const hasTime = !cached?.room || (dueAt(cached.room) ?? Infinity) > Date.now();
        if (hasTime && this.#computers.isThinking(code)) continue;
        if (!cached || (cached.jobs === 0 && (cached.mustReread || !cached.isShownPaused)))
          this.#refresh(code);
      }
      if (this.#expiry.isDue) {
        await storage.watch(this.#expiry.run(storage));
        for (const cached of this.#cache.values())
          if (cached.room && this.#expiry.isGone(cached.room)) this.#publish(cached);
      }
      if (await storage.hasRecovered()) this.#resync();
    } catch (error) {
      this.logFault(error);
    }
  }
}
