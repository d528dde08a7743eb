import { Observable, ok, refuse, type Problem, type Result } from '@parlour/engine';
import { listSeats, markSeat, storeSeat } from '@parlour/online';
import type { ClientOptions, ListedRoom, RoomAddress, SeatStorage, Ticket } from '@parlour/online';
import { listedGame, statusOf, type ListedGame } from './listed-game.ts';

/** All that a screen shows of a device's live games. */
export interface LiveGamesSnapshot {
  /** Those that need something of the person, newest first. */
  readonly games: readonly ListedGame[];
  /** What could not be read or stored. */
  readonly problems: readonly Problem[];
  /** Rises whenever finished games were put in the library, which should then be read again. */
  readonly arrivals: number;
}

/** `active` leaves out the games that ended some time ago, in which only a late rematch can be news. */
export type RefreshScope = 'all' | 'active';

const REFRESH_MS = 5000;
/** While a list is in view, one refresh in this many asks about every seat. */
const FULL_REFRESH_EVERY = 12;
const ACTIVE_AFTER_END_MS = 30 * 60_000;
/** By then the server has deleted a finished game's room, and the game itself is in the library. */
const FINISHED_KEPT_MS = 366 * 86_400_000;

const ageOf = ({ updatedAt }: Ticket): number => Date.now() - Date.parse(updatedAt);

function isActive(ticket: Ticket): boolean {
  const awaitsAnswer = 'summary' in ticket && ticket.summary.rematchBy.length > 0;
  return statusOf(ticket) !== 'over' || awaitsAnswer || ageOf(ticket) < ACTIVE_AFTER_END_MS;
}

function ownName(ticket: Ticket): string | undefined {
  return 'summary' in ticket ? (ticket.summary.names[ticket.summary.seat] ?? undefined) : undefined;
}

/** Of the seats that one device holds in a room, the one with this name, or else the one that is to move. */
export function chooseSeat(tickets: readonly Ticket[], name?: string): Ticket | undefined {
  const known = tickets.filter(({ isGone }) => !isGone);
  return (
    known.find((ticket) => name && ownName(ticket) === name) ??
    known.find((ticket) => statusOf(ticket) === 'your-move') ??
    known[0] ??
    tickets[0]
  );
}

const unplayable = (): Problem =>
  refuse('unplayable', 'Its server keeps this game, but lacks the game file that it was played with.').error;

/** The live games of one device, for every screen and command that lists or counts games. */
export class LiveGames extends Observable<LiveGamesSnapshot> {
  readonly #storage: SeatStorage;
  readonly #client: ClientOptions;
  /** Why a seat was not answered when it was last asked about, by ticket. */
  readonly #unanswered = new Map<string, Problem | undefined>();
  readonly #unstored = new Map<string, Problem>();
  #arrivals = 0;

  constructor(storage: SeatStorage, client: ClientOptions) {
    super({ games: [], problems: [], arrivals: 0 });
    this.#storage = storage;
    this.#client = client;
  }

  /** Reads the seats from storage, asking no server. It gives every ticket, newest first. */
  async reload(): Promise<Ticket[]> {
    const { items, problems } = await this.#storage.tickets.list();
    const tickets = items.toSorted((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
    const games = tickets
      .filter((ticket) => statusOf(ticket) !== 'over')
      .map((ticket) => listedGame(this.#client.games, ticket, this.#unanswered.get(ticket.id)));
    const failures = new Map(Array.from(this.#unstored.values(), (problem) => [problem.message, problem]));
    const next = { games, problems: [...problems, ...failures.values()], arrivals: this.#arrivals };
    if (JSON.stringify(next) !== JSON.stringify(this.snapshot())) this.publish(next);
    return tickets;
  }

  /** Asks each server once about its seats. The games that have ended meanwhile go to the library. */
  async refresh(scope: RefreshScope = 'all'): Promise<LiveGamesSnapshot> {
    await this.#ask((await this.reload()).filter((ticket) => scope === 'all' || isActive(ticket)));
    for (const ticket of scope === 'all' ? await this.reload() : []) {
      if (statusOf(ticket) === 'over' && ageOf(ticket) > FINISHED_KEPT_MS)
        await this.#storage.tickets.remove(ticket.id);
    }
    return this.snapshot();
  }

  /** Refreshes now, and then every few seconds while `isInView`, until the returned function is called. */
  follow(isInView: () => boolean = () => true): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    const step = async (count: number): Promise<void> => {
      if (count === 0 || isInView()) await this.refresh(count % FULL_REFRESH_EVERY === 0 ? 'all' : 'active');
      if (!isStopped) timer = setTimeout(() => void step(count + 1), REFRESH_MS);
    };
    void step(0);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }

  /** Forgets a seat for good. Its game is not resigned. */
  async remove(id: string): Promise<Result<void>> {
    const removed = await this.#storage.tickets.remove(id);
    this.#unstored.delete(id);
    await this.reload();
    return removed;
  }

  /** The seat with this id, whether or not it is listed. */
  async seat(id: string): Promise<Ticket | undefined> {
    return (await this.reload()).find((ticket) => ticket.id === id);
  }

  /** The seats that this device holds in a room. A server may have several addresses, so only the code is compared. */
  async seatsIn(code: string): Promise<Ticket[]> {
    return (await this.reload()).filter((ticket) => ticket.code === code);
  }

  /**
   * The seat that a person means by a room's link, if this device holds one. Go to the ticket's own server: a link
   * can name any, and must not be given the token. With `isJoining`, a host may answer their own invitation under
   * another name, so that two windows of one device can play each other.
   */
  async seatFor(
    { code, token }: RoomAddress,
    { name, isJoining = false }: { readonly name?: string | undefined; readonly isJoining?: boolean } = {},
  ): Promise<Ticket | undefined> {
    if (token !== undefined) return undefined;
    await this.#ask(await this.seatsIn(code));
    const seats = await this.seatsIn(code);
    const ticket = chooseSeat(seats, name);
    if (!ticket || !isJoining || !('summary' in ticket)) return ticket;
    // It may be a request for a seat that never arrived.
    if (ticket.isGone && ticket.summary.phase === 'waiting') return undefined;
    return ticket.summary.names.includes(null) && !(name && name === ownName(ticket)) ? undefined : ticket;
  }

  async #ask(tickets: readonly Ticket[]): Promise<void> {
    const askServer = async (server: string): Promise<void> => {
      const own = tickets.filter((ticket) => ticket.server === server);
      const queries = own.map(({ code, token, ...rest }) =>
        'summary' in rest
          ? { code, token, round: rest.collected, seen: rest.seen }
          : { code, token, round: 0 },
      );
      const { rooms, problem } = await listSeats(server, queries, this.#client.WebSocket);
      for (const [index, ticket] of own.entries()) {
        const room = rooms[index];
        this.#unanswered.set(ticket.id, room === undefined ? problem : room?.isUnplayable && unplayable());
        if (room === undefined) continue;
        const stored = await this.#store(ticket, room);
        if (stored.ok) this.#unstored.delete(ticket.id);
        else this.#unstored.set(ticket.id, stored.error);
      }
      // One server that is slow to answer does not hold up the others' games.
      await this.reload();
    };
    await Promise.all(Array.from(new Set(tickets.map(({ server }) => server)), askServer));
  }

  async #store(ticket: Ticket, room: ListedRoom | null): Promise<Result<unknown>> {
    const state = room?.states.at(-1);
    if (!room || !state) {
      const isGone = room === null;
      return isGone === (ticket.isGone ?? false) ? ok(undefined) : markSeat(this.#storage, ticket, isGone);
    }
    // The person may have removed the seat while the server was being asked.
    const stored = await this.#storage.tickets.get(ticket.id);
    if (!stored.ok || !stored.value) return stored;

    const collected = collectedBy(ticket, room);
    // A game that was called off stays in the list until the person has seen that.
    const ended = room.states.filter(
      (each) => each.round >= collected && each.status.over && !(each === state && each.calledOff),
    );
    const news = { state, ended, collected, seen: room.seen, changedAt: room.changedAt };
    const outcome = await storeSeat(this.#storage, this.#client.games, ticket, news);
    if (ended.length > 0) this.#arrivals += 1;
    return outcome;
  }
}

/** How many of a room's games have been put in the library. Fetching those again would undo a deletion. */
function collectedBy(ticket: Ticket, { states }: ListedRoom): number {
  if ('summary' in ticket) return ticket.collected;
  // Version 1 kept no count, but marked a ticket as over only once its game was stored.
  const storedAt = ticket.isOver ? Date.parse(ticket.updatedAt) : 0;
  return (states.findLast(({ record }) => record && record.endedAt <= storedAt)?.round ?? -1) + 1;
}
