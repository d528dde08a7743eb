import { ok, refuse, unwrap, type Game, type Result } from '@parlour/engine';
import { applyEntry, dueAt, entryDue, freshRoomCode, openRoom, randomHex } from '@parlour/online/room';
import type { Entry, Opening, Outage, Room } from '@parlour/online/room';
import { Journal } from './journal.ts';
import type { Limits } from './limits.ts';
import { Presence } from './presence.ts';
import type { Gossip, RoomStore } from './store/store.ts';

/** A socket in a room. */
export interface Guest {
  /** Which member it is, if any. */
  memberIn(room: Room): number | undefined;
  show(room: Room, connected: ReadonlySet<number>): void;
  dismiss(code: string, message: string): void;
}

/** This process's copy of a room. It lasts while there is a guest or work to do, and may be behind the store. */
interface Seating {
  room: Room | undefined;
  readonly guests: Set<Guest>;
  queue: Promise<unknown>;
  jobs: number;
  /** The members that the other processes were told are here. */
  announced: string;
}

export interface HallOptions {
  readonly games: readonly Game[];
  readonly limits: Limits;
  readonly log: (event: string, details?: object) => void;
  readonly openStore: (appended: string, gossip: Gossip) => RoomStore | Promise<RoomStore>;
}

const SWEEP_MS = 250;
/** With no sign of any server for this long, clocks are given the time back. */
const OUTAGE_MS = 1000;
const EXPIRE_EVERY_MS = 60_000;
const DAY_MS = 86_400_000;

export const NO_SUCH_ROOM = refuse(
  'no-such-room',
  'There is no live game with that code. It may be mistyped, or the game may have been cancelled or have expired.',
);

/** The rooms as one process serves them. No process owns a room: a line counts once the store has taken it. */
export class Hall {
  readonly #options: HallOptions;
  readonly #id = randomHex(12);
  readonly #seatings = new Map<string, Seating>();
  readonly #presence = new Presence();
  #store!: RoomStore;
  #journal!: Journal;
  #outages: Outage[] = [];
  #beating: Promise<void> | undefined;
  #beatAt = 0;
  #expiredAt = 0;
  #rooms = 0;
  #isHealthy = true;
  #sweeper: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  private constructor(options: HallOptions) {
    this.#options = options;
  }

  static async open(options: HallOptions): Promise<Hall> {
    const hall = new Hall(options);
    hall.#store = await options.openStore(`${hall.#id} line `, {
      onMessage: (message) => hall.#hear(message),
      onGap: () => hall.#mendGap(),
    });
    hall.#journal = new Journal(hall.#store);
    await hall.#sweep();
    return hall;
  }

  /** Whether the database answered when it was last asked. */
  get isHealthy(): boolean {
    return this.#isHealthy;
  }

  /** Stores a new room, and gives its code. */
  async create(opening: Opening): Promise<Result<string>> {
    if (this.#rooms >= this.#options.limits.rooms)
      return refuse('too-many', 'This server has as many rooms as it allows.');
    for (;;) {
      const code = freshRoomCode();
      if (
        !(await this.#journal.append({
          code,
          seq: 0,
          body: JSON.stringify(opening),
          at: opening.at,
          dueAt: null,
        }))
      )
        continue;
      this.#rooms += 1;
      return ok(code);
    }
  }

  /** Shows a guest the room, and unless it only peeks, every change from then on. */
  enter(code: string, guest: Guest, peeks: boolean): Promise<Result<void>> {
    return this.#inRoom(code, async (seating) => {
      await this.#catchUp(code, seating);
      await this.#passTime(code, seating);
      const { room, guests } = seating;
      if (!room) return NO_SUCH_ROOM;
      const member = guest.memberIn(room);
      const { watchers } = this.#options.limits;
      const alike = [...guests].filter((each) => each.memberIn(room) === member).length;
      // A full gallery must not keep the invited friend from a free seat.
      if (!peeks && alike >= watchers + (room.members.includes(undefined) ? 1 : 0)) {
        return refuse('too-many', `This game already has the limit of ${watchers} watchers.`);
      }
      if (peeks) guest.show(room, this.#presence.joinedTo(this.#localMembers(seating), code));
      else guests.add(guest);
      if (!peeks) this.#showAll(code, seating);
      return ok(undefined);
    });
  }

  leave(code: string, guest: Guest): void {
    this.#inBackground(code, (seating) => seating.guests.delete(guest) && this.#showAll(code, seating));
  }

  /** Adds the line that `decide` gives for the room as it stands, and shows everyone. With none, it only shows them. */
  change(
    code: string,
    decide: (room: Room, now: number) => Result<Entry | undefined>,
  ): Promise<Result<void>> {
    return this.#inRoom(code, async (seating) => {
      for (;;) {
        await this.#passTime(code, seating);
        if (!seating.room) return NO_SUCH_ROOM;
        const entry = decide(seating.room, Date.now());
        if (!entry.ok) return entry;
        const added = entry.value ? await this.#add(code, seating, seating.room, entry.value) : ok(true);
        if (!added.ok) return added;
        if (!entry.value) this.#showAll(code, seating);
        if (added.value) return ok(undefined);
      }
    });
  }

  /** Finishes the work in hand, and lets go of the database. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#sweeper);
    await Promise.allSettled([this.#beating, ...Array.from(this.#seatings.values(), ({ queue }) => queue)]);
    await this.#store.close();
  }

  /** Does one job at a time in each room. */
  #inRoom<Value>(code: string, job: (seating: Seating) => Value | Promise<Value>): Promise<Value> {
    const seating = this.#seatings.get(code) ?? {
      room: undefined,
      guests: new Set(),
      queue: Promise.resolve(),
      jobs: 0,
      announced: '',
    };
    this.#seatings.set(code, seating);
    seating.jobs += 1;
    const done = seating.queue.then(() => job(seating));
    const tidy = (): void => {
      if (--seating.jobs === 0 && seating.guests.size === 0) this.#seatings.delete(code);
    };
    seating.queue = done.then(tidy, tidy);
    return done;
  }

  #inBackground(code: string, job: (seating: Seating) => unknown): void {
    if (!this.#isClosed) this.#inRoom(code, job).catch((error: unknown) => this.#noteHealth(error));
  }

  /** Gives `false`, having caught up, if another process added a line first. */
  async #add(code: string, seating: Seating, room: Room, entry: Entry): Promise<Result<boolean>> {
    const after = applyEntry(room, entry);
    if (!after.ok) return after;
    const line = {
      code,
      seq: room.length,
      body: JSON.stringify(entry),
      at: entry.at,
      dueAt: dueAt(after.value) ?? null,
    };
    const isStored = await this.#journal.append(line);
    if (isStored) seating.room = after.value;
    else await this.#catchUp(code, seating);
    this.#showAll(code, seating);
    return ok(isStored);
  }

  async #catchUp(code: string, seating: Seating): Promise<void> {
    for (const body of await this.#store.read(code, seating.room?.length ?? 0)) {
      // Only this code wrote the lines, and each passed the same rules before it was stored.
      const line = JSON.parse(body) as Entry | Opening;
      if (line.type !== 'open') seating.room = seating.room && unwrap(applyEntry(seating.room, line));
      else {
        const game = this.#options.games.find(({ id }) => id === line.game);
        seating.room = game && openRoom(game, line);
      }
    }
  }

  async #passTime(code: string, seating: Seating): Promise<void> {
    if (seating.room && this.#hasExpired(seating.room)) {
      this.#dismiss(seating.guests);
      seating.room = undefined;
    }
    // Nobody may be charged for time until it is known whether it passed in an outage.
    if (seating.room && dueAt(seating.room) !== undefined && Date.now() - this.#beatAt > OUTAGE_MS)
      await this.#beat();
    for (let entry; seating.room && (entry = entryDue(seating.room, Date.now(), this.#outages));) {
      unwrap(await this.#add(code, seating, seating.room, entry));
    }
  }

  #hasExpired({ touchedAt, isCancelled }: Room): boolean {
    return isCancelled ?? Date.now() - touchedAt > this.#options.limits.idleDays * DAY_MS;
  }

  #dismiss(guests: Iterable<Guest>): void {
    for (const guest of guests) guest.dismiss(NO_SUCH_ROOM.error.code, NO_SUCH_ROOM.error.message);
  }

  #localMembers({ room, guests }: Seating): Set<number> {
    const members = new Set<number>();
    for (const guest of guests) {
      const member = room && guest.memberIn(room);
      if (member !== undefined) members.add(member);
    }
    return members;
  }

  #showAll(code: string, seating: Seating): void {
    const { room, guests } = seating;
    const local = this.#localMembers(seating);
    const connected = this.#presence.joinedTo(local, code);
    if (room?.isCancelled) this.#dismiss(guests);
    else if (room) for (const guest of guests) guest.show(room, connected);
    const here = [...local].join();
    if (here !== seating.announced)
      this.#store.tell(`${this.#id} here ${code} ${(seating.announced = here)}`);
  }

  #hear(message: string): void {
    const [process = '', topic, code = '', members = ''] = message.split(' ');
    if (process === this.#id) return;
    // A process that is new here, or was given up for dead, is asked who is with it.
    if (this.#presence.hear(process)) this.#store.tell(`${this.#id} who`);
    if (topic === 'who') this.#announceAll();
    if (topic === 'here') this.#presence.set(process, code, members.split(',').filter(Boolean).map(Number));
    if (this.#seatings.has(code)) this.#refresh(code, topic === 'line');
  }

  #refresh(code: string, rereads: boolean): void {
    this.#inBackground(code, async (seating) => {
      if (rereads) await this.#catchUp(code, seating);
      await this.#passTime(code, seating);
      this.#showAll(code, seating);
    });
  }

  #announceAll(): void {
    for (const [code, { announced }] of this.#seatings)
      if (announced) this.#store.tell(`${this.#id} here ${code} ${announced}`);
  }

  #mendGap(): void {
    this.#store.tell(`${this.#id} who`);
    this.#announceAll();
    for (const code of this.#seatings.keys()) this.#refresh(code, true);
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
      this.#mendGap();
    }
    this.#isHealthy = error === undefined;
  }

  async #sweep(): Promise<void> {
    try {
      this.#store.tell(`${this.#id} alive`);
      await this.#beat();
      for (const code of await this.#store.due(Date.now()))
        if (!this.#seatings.get(code)?.jobs) this.#refresh(code, true);
      for (const code of this.#presence.forgetSilent())
        if (this.#seatings.has(code)) this.#refresh(code, true);
      if (Date.now() - this.#expiredAt > EXPIRE_EVERY_MS) await this.#expire();
      this.#noteHealth();
    } catch (error) {
      if (!this.#isClosed) this.#noteHealth(error);
    }
    if (!this.#isClosed) this.#sweeper = setTimeout(() => void this.#sweep(), SWEEP_MS);
  }

  async #expire(): Promise<void> {
    this.#expiredAt = Date.now();
    this.#rooms = await this.#store.expire(this.#expiredAt - this.#options.limits.idleDays * DAY_MS);
    for (const { room, guests } of this.#seatings.values()) {
      if (room && this.#hasExpired(room)) this.#dismiss(guests);
    }
  }
}
