import { ok, refuse, type Result } from '@parlour/engine';
import { freshSeed, quote } from '@parlour/engine/internal';
import {
  applyEntry,
  checkStart,
  isPending,
  nextRoundAt,
  pairRound,
  phaseOf,
} from '@parlour/online/event/internal';
import type { Tournament } from '@parlour/online/event/internal';
import { LOG_START, stateFor, type Room } from '@parlour/online/room';
import { freshRoomCode, isOver } from '@parlour/online/room/internal';
import { TAKE_OVER_MS } from '../cached-room.ts';
import { dealFor, type ServedGame } from '../deal.ts';
import { enqueue, type Queued } from '../job-queue.ts';
import { EVENT_LOG, type EventHooks, type RoomManager } from '../room-manager.ts';
import type { Storage } from '../storage.ts';
import { openingOf, resultOf } from './boards.ts';
import { EventLog, type StoredEntry } from './event-log.ts';
import { matchEdges } from './matcher.ts';

/** A connection that is told whenever an event's log may have grown. */
export interface EventSubscriber {
  catchUp(log: EventLog): void;
}

/** Gives the row to add to an event, if any. It is asked again if another process adds one first. */
type Decide = (
  event: Tournament,
  log: EventLog,
) => Result<StoredEntry | undefined> | Promise<Result<StoredEntry | undefined>>;

/** This process's copy of an event. It is kept while it has subscribers or queued jobs. */
interface CachedEvent extends Queued {
  readonly log: EventLog;
  readonly subscribers: Set<EventSubscriber>;
}

export const NO_SUCH_EVENT = refuse(
  'no-such-event',
  'There is no event with that code. It may be mistyped, or it may have expired.',
);

/** When some process must look at an event, even if the one that wrote its last entry has died. */
function wakeAt(event: Tournament): number | null {
  return event.isSettled ? (nextRoundAt(event) ?? null) : event.touchedAt + TAKE_OVER_MS;
}

/**
 * The events as one process serves them. Whatever spans two logs is written as a debt in the first, paid in the
 * second, and then struck off in the first. Paying twice changes nothing, so any process can finish what another began.
 */
export class EventManager implements EventHooks {
  readonly #rooms: RoomManager;
  readonly #storage: Storage;
  readonly #games: readonly ServedGame[];
  readonly #cache = new Map<string, CachedEvent>();
  readonly #reporting = new Set<string>();
  #isClosed = false;

  constructor(rooms: RoomManager, games: readonly ServedGame[]) {
    this.#rooms = rooms;
    this.#storage = rooms.attach(this);
    this.#games = games;
  }

  /** Stores a new event, and gives its code. */
  async create(opening: StoredEntry): Promise<string> {
    const row = {
      seq: 0,
      body: JSON.stringify(opening),
      at: opening.entry.at,
      dueAt: null,
      retention: 'long',
    } as const;
    for (;;) {
      const code = freshRoomCode();
      if (await this.#storage.append({ ...row, code: EVENT_LOG + code })) return code;
    }
  }

  /** Subscribes to an event, unless `admit` refuses. `admit` is not asked about an event that does not exist. */
  enter(
    code: string,
    subscriber: EventSubscriber,
    admit: (log: EventLog) => Result<void>,
  ): Promise<Result<void>> {
    return this.#inEvent(code, async (cached) => {
      await this.#read(cached);
      const admitted = cached.log.event ? admit(cached.log) : NO_SUCH_EVENT;
      if (!admitted.ok) return admitted;
      cached.subscribers.add(subscriber);
      subscriber.catchUp(cached.log);
      return admitted;
    });
  }

  leave(code: string, subscriber: EventSubscriber): void {
    this.#inBackground(code, (cached) => cached.subscribers.delete(subscriber));
  }

  /** Stores the row that `decide` gives, does all that follows from it, and tells every subscriber. */
  change(code: string, decide: Decide): Promise<Result<void>> {
    return this.#inEvent(code, async (cached) => {
      await this.#read(cached);
      for (;;) {
        await this.#settle(cached);
        const { event } = cached.log;
        if (!event) return NO_SUCH_EVENT;
        const row = await decide(event, cached.log);
        if (!row.ok) return row;
        const added = row.value ? await this.#add(cached, event, row.value) : ok(true);
        if (!added.ok) return added;
        if (!added.value) continue;
        await this.#settle(cached);
        return ok(undefined);
      }
    });
  }

  /** The row that starts a round: its pairings, with the code and the deal of each live board's room. */
  async pair(event: Tournament, round: number): Promise<Result<StoredEntry>> {
    const { setup, players } = event;
    const allowed = checkStart(event, round);
    if (!allowed.ok) return allowed;
    const game = this.#games.find(({ id }) => id === setup.game);
    if (!game)
      return refuse('unknown-game', 'This server has no live game called {id}.', { id: quote(setup.game) });
    const meetings = await pairRound(event, matchEdges, freshSeed());
    if (!meetings)
      return refuse('finished', 'The event is over, because no pairing is left for another round.');
    const boards = await Promise.all(
      meetings.map(async (seated) => {
        const isLive =
          seated.length > 1 && seated.every((player) => player === null || players[player]?.isLive);
        return { players: seated, room: isLive ? await this.#rooms.freeCode() : undefined };
      }),
    );
    const deals = await Promise.all(
      boards.map(async ({ room }) => (room ? dealFor(game, setup.balanced) : null)),
    );
    return ok({ entry: { type: 'round', at: Date.now(), boards }, unsent: { deals } });
  }

  onStored(logCode: string, seq: number): void {
    const cached = this.#cache.get(logCode.slice(EVENT_LOG.length));
    if (cached && cached.log.rows.length <= seq)
      this.#inBackground(cached.code, (latest) => this.#read(latest));
  }

  onDue(logCode: string): void {
    const code = logCode.slice(EVENT_LOG.length);
    if (!this.#cache.get(code)?.jobs)
      this.change(code, () => ok(undefined)).catch((error: unknown) => this.#rooms.logFault(error));
  }

  resync(): void {
    for (const code of this.#cache.keys()) this.#inBackground(code, (cached) => this.#read(cached));
  }

  report(code: string, room: Room): void {
    if (this.#isClosed || this.#reporting.has(code)) return;
    this.#reporting.add(code);
    this.#report(code, room)
      .catch((error: unknown) => this.#rooms.logFault(error))
      .finally(() => this.#reporting.delete(code));
  }

  /** Finishes the work in hand. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(Array.from(this.#cache.values(), ({ queue }) => queue));
  }

  /** Gives a finished game's result to its event, unless the organiser has entered one. */
  async #report(code: string, room: Room): Promise<void> {
    const place = room.opening.event;
    if (!place) return;
    const { round, board } = place;
    const at = Date.now();
    const { status, record } = stateFor(room, {
      code,
      member: undefined,
      connected: new Set(),
      cursor: LOG_START,
      now: at,
    }).state;
    await this.change(place.code, (event) => {
      const paired = event.rounds[round - 1]?.boards[board - 1];
      if (paired?.room !== code || !isPending(paired)) return ok(undefined);
      const entry = { type: 'result', at, round, board, result: resultOf(room, event.brightwell) } as const;
      return ok({ entry, unsent: { played: record && { board, status, record } } });
    });
    await this.#rooms.change(code, ({ isReported }, now) =>
      ok(isReported ? undefined : { type: 'reported', at: now }),
    );
  }

  /** Makes the rooms agree with the log, and starts a round whose time has come. */
  async #settle(cached: CachedEvent): Promise<void> {
    for (let event; (event = cached.log.event);) {
      let row: Result<StoredEntry>;
      if (!event.isSettled) {
        await this.#updateRooms(cached, event);
        const isExhausted = phaseOf(event) === 'between' && !(await pairRound(event, matchEdges, 0));
        row = ok({ entry: { type: 'settled', at: Date.now(), isExhausted } });
      } else if ((nextRoundAt(event) ?? Infinity) <= Date.now())
        row = await this.pair(event, event.rounds.length + 1);
      else return;
      if (!row.ok || !(await this.#add(cached, event, row.value)).ok) return;
    }
  }

  /** Opens the rooms of a new round, and stops each game whose result has been typed in. */
  async #updateRooms({ code, log }: CachedEvent, event: Tournament): Promise<void> {
    for (const { entry, unsent } of log.rows.slice(log.settled?.length)) {
      if (entry.type === 'round') {
        const opened = entry.boards.map(async (board, index) => {
          const deal = unsent?.deals?.[index];
          const place = { code, title: event.setup.title, round: event.rounds.length, board: index + 1 };
          if (board.room && deal)
            await this.#rooms.createAt(
              board.room,
              openingOf(event, log.tokenHashes, { ...board, deal, place }),
            );
        });
        await Promise.all(opened);
      } else if (entry.type === 'result' && entry.isTyped) {
        const room = event.rounds[entry.round - 1]?.boards[entry.board - 1]?.room;
        if (room)
          await this.#rooms.change(room, ({ round, opening }, at) =>
            ok(isOver(round) || !opening.event ? undefined : { type: 'stop', at }),
          );
      }
    }
  }

  /** Gives `false`, having caught up, if another process added a row first. */
  async #add(cached: CachedEvent, event: Tournament, row: StoredEntry): Promise<Result<boolean>> {
    const after = applyEntry(event, row.entry);
    if (!after.ok) return after;
    const isStored = await this.#storage.append({
      code: EVENT_LOG + cached.code,
      seq: event.length,
      body: JSON.stringify(row),
      at: after.value.touchedAt,
      dueAt: wakeAt(after.value),
      retention: 'long',
    });
    if (isStored) this.#take(cached, [row]);
    else await this.#read(cached);
    return ok(isStored);
  }

  async #read(cached: CachedEvent): Promise<void> {
    const bodies = await this.#storage.watch(
      this.#storage.logs.read(EVENT_LOG + cached.code, cached.log.rows.length),
    );
    this.#take(
      cached,
      bodies.map((body) => JSON.parse(body) as StoredEntry),
    );
  }

  #take({ log, subscribers }: CachedEvent, rows: readonly StoredEntry[]): void {
    const before = log.settled;
    for (const row of rows) log.add(row);
    if (log.settled !== before) for (const subscriber of subscribers) subscriber.catchUp(log);
  }

  /** Does one job at a time in each event. */
  #inEvent<Value>(code: string, job: (cached: CachedEvent) => Value | Promise<Value>): Promise<Value> {
    const cached = this.#cache.get(code) ?? {
      code,
      log: new EventLog(),
      subscribers: new Set(),
      queue: Promise.resolve(),
      jobs: 0,
    };
    return enqueue(this.#cache, cached, job);
  }

  #inBackground(code: string, job: (cached: CachedEvent) => unknown): void {
    if (!this.#isClosed) this.#inEvent(code, job).catch((error: unknown) => this.#rooms.logFault(error));
  }
}
