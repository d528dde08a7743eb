import { Observable, ok, refuse, t, type Problem, type Result } from '@parlour/engine';
import { addressForOthers, listSeats, markSeat, storeSeat } from '@parlour/online/internal';
import { parseSeatsLink, seatsLink, SEATS_PER_LINK, ticketId } from '@parlour/online/internal';
import type { ClientOptions, RoomAddress, SeatStorage, Ticket } from '@parlour/online';
import type { ListedRoom } from '@parlour/online/internal';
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

/** One link to a person's games on one server. */
export interface GamesLink {
  readonly link: string;
  /** What it holds, and that it is private. */
  readonly about: string;
}

/** In how many games it is this device's move. */
export function countOwnMoves({ games }: LiveGamesSnapshot): number {
  return games.filter(({ status }) => status === 'your-move').length;
}

/** `active` leaves out the games that ended some time ago, in which only a late rematch can be news. */
export type RefreshScope = 'all' | 'active';

const REFRESH_MS = 5000;
/** How often every seat is asked about, even while no list is in view. */
const FULL_REFRESH_MS = 60_000;
const ACTIVE_AFTER_END_MS = 30 * 60_000;
/** By then the server has deleted a finished game's room, and the game itself is in the library. */
const FINISHED_KEPT_MS = 366 * 86_400_000;

const ageOf = ({ updatedAt }: Ticket): number => Date.now() - Date.parse(updatedAt);

/** Whether the turn may yet come to this seat. */
export function isActive(ticket: Ticket): boolean {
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

  /** Refreshes now, and then every few seconds while `isInView` and each minute otherwise, until the returned function is called. */
  follow(isInView: () => boolean = () => true): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    let fullAt = -Infinity;
    const step = async (): Promise<void> => {
      const isFull = performance.now() - fullAt >= FULL_REFRESH_MS;
      if (isFull) fullAt = performance.now();
      if (isFull || isInView()) await this.refresh(isFull ? 'all' : 'active');
      if (!isStopped) timer = setTimeout(() => void step(), REFRESH_MS);
    };
    void step();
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

  /** For each server, a link that gives all of this device's seats there to another device. */
  async links(): Promise<GamesLink[]> {
    const known = (await this.reload()).filter(({ isGone }) => !isGone);
    const tickets = known.toSorted((a, b) => Number(isActive(b)) - Number(isActive(a)));
    // This device may know one server by two addresses, and by one that leads nowhere from another device.
    const outward = new Map<string, string>();
    await Promise.all(
      Array.from(new Set(tickets.map(({ server }) => server)), async (server) =>
        outward.set(server, addressForOthers(server, await listSeats(server, [], this.#client.WebSocket))),
      ),
    );
    return Array.from(new Set(tickets.flatMap(({ server }) => outward.get(server) ?? [])), (server) => {
      const seats = tickets.filter((each) => outward.get(each.server) === server).slice(0, SEATS_PER_LINK);
      const about = t(
        'This link holds {count, plural, one {your game} other {your # games}} at {server}. Open it on another device of yours. Keep it private: whoever has it can play for you.',
        { count: seats.length, server },
      );
      return { link: seatsLink({ server, seats }), about };
    });
  }

  /** Takes the seats in another device's link, and says how that went. A seat that is here already is left as it is. */
  async takeIn(text: string): Promise<Result<string>> {
    const linked = parseSeatsLink(text);
    if (!linked.ok) return linked;
    const { server, seats } = linked.value;
    const held = new Set((await this.reload()).map(({ id }) => id));
    const wanted = seats.filter((seat) => !held.has(ticketId(seat)));
    const queries = wanted.map((seat) => ({ ...seat, round: 0 }));
    const { rooms } = await listSeats(server, queries, this.#client.WebSocket);
    let failure: Result<string> | undefined;
    for (const [index, seat] of wanted.entries()) {
      const room = rooms[index];
      const stored = room ? await this.#collect({ server, ...seat }, room, 0) : undefined;
      if (stored?.ok === false) failure ??= stored;
    }
    await this.reload();
    if (rooms.includes(undefined))
      return refuse('unreachable', 'The server at {server} did not answer. Open the link again later.', {
        server,
      });
    const missing = rooms.filter((room) => room === null).length;
    const count = seats.length - missing;
    if (count === 0) return refuse('no-such-room', 'The server no longer has any game in that link.');
    const taken = t(
      '{count, plural, one {# game is} other {# games are}} now on this device too. Finished games are in History.',
      { count },
    );
    const lost = t('The server no longer has {missing, plural, one {# other} other {# others}}.', {
      missing,
    });
    return failure ?? ok(missing > 0 ? `${taken} ${lost}` : taken);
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
    if (!room?.states.length) {
      const isGone = room === null;
      return isGone === (ticket.isGone ?? false) ? ok(undefined) : markSeat(this.#storage, ticket, isGone);
    }
    // The person may have removed the seat while the server was being asked.
    const stored = await this.#storage.tickets.get(ticket.id);
    return stored.ok && stored.value ? this.#collect(ticket, room, collectedBy(ticket, room)) : stored;
  }

  async #collect(
    seat: Pick<Ticket, 'server' | 'code' | 'token'>,
    room: ListedRoom,
    collected: number,
  ): Promise<Result<unknown>> {
    const state = room.states.at(-1);
    if (!state) return ok(undefined);
    // A game that was called off stays in the list until the person has seen that.
    const ended = room.states.filter(
      (each) => each.round >= collected && each.status.over && !(each === state && each.calledOff),
    );
    const news = { state, ended, collected, seen: room.seen, changedAt: room.changedAt };
    const outcome = await storeSeat(this.#storage, this.#client.games, seat, news);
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
