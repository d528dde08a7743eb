import { msg, ok, refuse, type Game, type Result } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import { savesFor, type Collection, type CollectionKind, type Save } from '@parlour/engine/saves';
import * as v from 'valibot';
import type { ListedState } from '../protocol.ts';
import type { LiveRoom } from './live-room.ts';
import { finishedMatch, playersOf } from './live-table.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const summary = v.object({
  /** By seat, with `null` for a free one. */
  names: v.array(v.nullable(v.string())),
  seat: count,
  round: count,
  phase: v.picklist(['waiting', 'playing', 'over', 'called-off']),
  turn: v.optional(count),
  /** The seats that want a rematch. */
  rematchBy: v.array(count),
});
/** How a room stood when this device last heard of it. */
export type RoomSummary = Readonly<v.InferOutput<typeof summary>>;

const seatFields = {
  id: v.string(),
  server: v.pipe(v.string(), v.url()),
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]{1,32}$/)),
  token: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  game: v.string(),
  updatedAt: v.pipe(v.string(), v.isoTimestamp()),
  /** Set while the server says that it does not know the seat. It may know it again, given the right database. */
  isGone: v.optional(v.boolean()),
};

const ticketSchema = v.union([
  v.object({
    ...seatFields,
    summary,
    /** How many of the room's games, from the first, have been put in the library. */
    collected: count,
    /** What to tell the server, so that it sends nothing while nothing changes. */
    seen: v.optional(count),
  }),
  // Version 1 stored words. They are shown as they are until the server next answers.
  v.object({ ...seatFields, players: v.string(), standing: v.string(), isOver: v.boolean() }),
]);
/** What a device keeps so that it can return to a seat. It holds the seat's token, so it is never exported. */
export type Ticket = Readonly<v.InferOutput<typeof ticketSchema>>;

/** For a `Collection` of tickets. */
export const TICKETS: CollectionKind<Ticket> = {
  name: msg('live games'),
  maxLength: 10_000,
  parse(data) {
    const parsed = v.safeParse(ticketSchema, data);
    return parsed.success ? ok(parsed.output) : refuse('damaged', 'It is not a seat in a live game.');
  },
  merge: (stored, incoming) => (incoming.updatedAt > stored.updatedAt ? incoming : stored),
};

/** Where a device stores its seats, and the live games that have ended. */
export interface SeatStorage {
  readonly tickets: Collection<Ticket>;
  readonly library: { add(save: Save): Promise<Result<unknown>> };
}

type SeatAddress = Pick<Ticket, 'server' | 'code' | 'token'>;

/** It is no secret, and does not give the token away. */
export function ticketId({ code, token }: Omit<SeatAddress, 'server'>): string {
  return `${code.toLowerCase()}-${token.slice(0, 4)}`;
}

function summaryOf({ occupants, seat = 0, round, status, offer, calledOff }: ListedState): RoomSummary {
  const ending = calledOff ? 'called-off' : 'over';
  return {
    names: occupants.map((occupant) => occupant?.name ?? null),
    seat,
    round,
    phase: occupants.includes(null) ? 'waiting' : status.over ? ending : 'playing',
    turn: status.over ? undefined : status.turn,
    rematchBy: offer?.kind === 'rematch' ? [...offer.by] : [],
  };
}

function saveOf(game: Game, state: ListedState): Save | undefined {
  const match = finishedMatch(game, state);
  if (!state.record || !match) return undefined;
  const { id, times, startedAt, endedAt } = state.record;
  const held = state.seat === undefined ? [] : [state.seat];
  return {
    ...savesFor([game]).createSave(match, playersOf(state), held.length > 0 ? 'played' : 'imported'),
    ...(/^[0-9a-z]{1,24}$/.test(id) && { id }),
    ...(state.time && { clock: { ...state.time, times, spentMs: 0 } }),
    startedAt: new Date(startedAt).toISOString(),
    updatedAt: new Date(endedAt).toISOString(),
    held,
  };
}

/** A room's finished game as a save, as this device should keep it. */
export function saveOfRoom(room: LiveRoom): Save | undefined {
  const { state, table } = room.snapshot();
  return state && table && saveOf(table.game, state);
}

async function addToLibrary(
  { library }: SeatStorage,
  games: readonly Game[],
  state: ListedState,
): Promise<Result<unknown>> {
  const game = games.find(({ id }) => id === state.game);
  if (!game) return refuse('unknown-game', 'A live game has ended that this version cannot store.');
  try {
    const save = saveOf(game, state);
    return save ? await library.add(save) : ok(undefined);
  } catch (error) {
    return refuse('bad-server', "The server's record of a game cannot be replayed. {cause}", {
      cause: messageOf(error),
    });
  }
}

/** What a server has told of one seat. */
export interface SeatNews {
  /** The room's latest state. */
  readonly state: ListedState;
  /** The games that have ended and belong in the library, oldest first. */
  readonly ended: readonly ListedState[];
  /** How many of the room's games, from the first, need no collecting. */
  readonly collected?: number | undefined;
  readonly seen?: number | undefined;
  readonly changedAt: number;
}

/** Puts the games that have ended in the library, and brings the seat's ticket up to date. */
export async function storeSeat(
  storage: SeatStorage,
  games: readonly Game[],
  address: SeatAddress,
  { state, ended, seen, changedAt, collected: skipped = 0 }: SeatNews,
): Promise<Result<unknown>> {
  const storedRounds = new Set<number>();
  let failure: Result<unknown> | undefined;
  for (const each of ended) {
    const added = await addToLibrary(storage, games, each);
    if (added.ok) storedRounds.add(each.round);
    else failure ??= added;
  }

  const { server, code, token } = address;
  const id = ticketId(address);
  const latest = summaryOf(state);
  const updated = await storage.tickets.update(id, (stored) => {
    const old = stored && 'summary' in stored ? stored : undefined;
    // The count stops at a game that was missed or could not be stored, so that it is asked for again.
    let collected = Math.max(skipped, old?.collected ?? 0);
    while (storedRounds.has(collected)) collected += 1;
    const isSame = old && JSON.stringify(old.summary) === JSON.stringify(latest);
    const updatedAt = isSame ? old.updatedAt : new Date(Math.min(changedAt, Date.now())).toISOString();
    const progress = { summary: latest, collected, seen: failure ? undefined : seen };
    return { id, server, code, token, game: state.game, updatedAt, ...progress };
  });
  if (updated.ok) return failure ?? updated;

  const earlier = await storage.tickets.get(id);
  if (earlier.ok && earlier.value) return failure ?? updated;
  return refuse('seat-not-kept', 'This device could not keep your seat. {cause}', {
    cause: updated.error.message,
  });
}

/** Notes whether the server knows a seat. A ticket that has been removed meanwhile stays removed. */
export async function markSeat(
  { tickets }: SeatStorage,
  address: SeatAddress,
  isGone: boolean,
): Promise<Result<unknown>> {
  const found = await tickets.get(ticketId(address));
  const ticket = found.ok ? found.value : undefined;
  if (!ticket || isGone === (ticket.isGone ?? false)) return found;
  return tickets.update(ticket.id, (stored = ticket) => ({ ...stored, isGone }));
}

/**
 * Keeps a room's ticket up to date, and puts each finished game in the library. The returned function tries again
 * whatever could not be stored, and resolves with the first failure that remains. Its code is `seat-not-kept` if
 * this device could not return to the seat.
 */
export function keepRoom(
  room: LiveRoom,
  games: readonly Game[],
  storage: SeatStorage,
): () => Promise<Result<unknown>> {
  /** The games that have ended here, by round, until they are stored. */
  const ended = new Map<number, ListedState>();
  let writes: Promise<Result<unknown>> = Promise.resolve(ok(undefined));
  let noticed = '';
  let isClaiming = false;

  /** The server may grant a seat just as the app closes, so its token is stored before the answer comes. */
  async function storeClaim(state: ListedState, address: SeatAddress): Promise<Result<unknown>> {
    const seat = state.occupants.indexOf(null);
    const wasClaiming = isClaiming;
    isClaiming = room.snapshot().isSending && (wasClaiming || seat >= 0);
    if (isClaiming === wasClaiming) return ok(undefined);
    if (!isClaiming) return storage.tickets.remove(ticketId(address));
    return storeSeat(storage, games, address, {
      state: { ...state, seat },
      ended: [],
      changedAt: Date.now(),
    });
  }

  async function write(): Promise<Result<unknown>> {
    const { state, problem } = room.snapshot();
    if (!state) return ok(undefined);
    const address = { server: room.server, code: state.code, token: room.token };
    if (state.seat === undefined) return storeClaim(state, address);
    if (problem?.code === 'no-such-room') {
      const isWithdrawn = room.hasCancelled && state.occupants.includes(null);
      return isWithdrawn ? storage.tickets.remove(ticketId(address)) : markSeat(storage, address, true);
    }
    const news = { state, ended: [...ended.values()], changedAt: Date.now() };
    const stored = await storeSeat(storage, games, address, news);
    if (stored.ok) for (const { round } of news.ended) ended.delete(round);
    return stored;
  }

  function notice(): void {
    const { state, problem, isSending } = room.snapshot();
    if (!state) return;
    const isSeated = state.seat !== undefined;
    const moment = JSON.stringify([isSeated ? summaryOf(state) : isSending, problem?.code]);
    if (moment === noticed) return;
    noticed = moment;
    if (isSeated && state.status.over) ended.set(state.round, state);
    writes = writes.then(write);
  }
  room.subscribe(notice);
  notice();
  return () => (writes = writes.then((last) => (last.ok ? last : write())));
}
