import { ok, refuse, type Game, type Result } from '@parlour/engine';
import { createSave, type Collection, type CollectionKind, type Save } from '@parlour/engine/saves';
import * as v from 'valibot';
import type { RoomAddress } from '../links.ts';
import { LiveRoom, type ClientOptions } from './live-room.ts';
import { namesIn } from './words.ts';

/** What a device keeps so that it can return to a seat. It holds the seat's token, so it is never exported. */
export interface Ticket extends RoomAddress {
  readonly id: string;
  readonly token: string;
  readonly game: string;
  /** "Ann v Bob". */
  readonly players: string;
  /** "Your move", as it last stood. */
  readonly standing: string;
  readonly isOver: boolean;
  readonly updatedAt: string;
}

const fields = v.object({
  id: v.string(),
  server: v.pipe(v.string(), v.url()),
  code: v.string(),
  token: v.string(),
  game: v.string(),
  players: v.string(),
  standing: v.string(),
  isOver: v.boolean(),
  updatedAt: v.string(),
});

/** For a `Collection` of tickets. */
export const TICKETS: CollectionKind<Ticket> = {
  name: 'live games',
  maxLength: 10_000,
  parse(data) {
    const parsed = v.safeParse(fields, data);
    return parsed.success ? ok(parsed.output) : refuse('damaged', 'It is not a seat in a live game.');
  },
  merge: (stored, incoming) => (incoming.updatedAt > stored.updatedAt ? incoming : stored),
};

/** Where a device keeps its live games, and those that have ended. */
export interface Keeping {
  readonly tickets: Collection<Ticket>;
  readonly library: { add(save: Save): Promise<Result<unknown>> };
  /** For games of your own, the one that `savesFor` gives. */
  createSave?(...args: Parameters<typeof createSave>): Save;
}

/** The id of the ticket for a room's seat. It is no secret, and does not give the token away. */
export function ticketId(code: string, token: string): string {
  return `${code.toLowerCase()}-${token.slice(0, 4)}`;
}

function ticketOf(room: LiveRoom, games: readonly Game[]): Omit<Ticket, 'updatedAt'> | undefined {
  const { state, table } = room.snapshot();
  const game = games.find(({ id }) => id === state?.game);
  if (state?.seat === undefined || !game) return undefined;
  const { code, status, seat, offer } = state;
  const isAsked = status.over && offer?.by.includes(seat) === false;
  const names = namesIn(game, state);
  const turn = status.over
    ? isAsked
      ? 'Rematch offered'
      : 'Over'
    : status.turn === seat
      ? 'Your move'
      : `${names[status.turn] ?? ''}'s move`;
  return {
    id: ticketId(code, room.token),
    server: room.server,
    code,
    token: room.token,
    game: game.id,
    players: names.filter((_, each) => state.occupants[each]).join(' v '),
    standing: table ? turn : 'Waiting for a friend',
    isOver: status.over && !isAsked,
  };
}

/** A room's finished game as a save, as this device should keep it. For a game of your own, give what `savesFor` gave. */
export function saveOfRoom(
  room: LiveRoom,
  maker: Required<Pick<Keeping, 'createSave'>> = { createSave },
): Save | undefined {
  const { state, table } = room.snapshot();
  const match = table?.finished();
  if (!state?.record || !table || !match) return undefined;
  const { id, times, startedAt, endedAt } = state.record;
  const { players, held } = table.snapshot();
  return {
    ...maker.createSave(match, players, held.length > 0 ? 'played' : 'imported'),
    ...(/^[0-9a-z]{1,24}$/.test(id) && { id }),
    ...(state.time && { clock: { ...state.time, times, spentMs: 0 } }),
    startedAt: new Date(startedAt).toISOString(),
    updatedAt: new Date(endedAt).toISOString(),
    held,
  };
}

/**
 * Keeps a room's ticket up to date, and puts each finished game in the library. The returned function resolves
 * once all of that is stored, with the first failure since it was last called.
 */
export function keepRoom(
  room: LiveRoom,
  games: readonly Game[],
  keeping: Keeping,
): () => Promise<Result<unknown>> {
  let writes: Promise<Result<unknown>> = Promise.resolve(ok(undefined));
  let kept = '';
  const { tickets, library } = keeping;

  async function store(ticket: Omit<Ticket, 'updatedAt'>, save: Save | undefined): Promise<Result<unknown>> {
    const added = save ? await library.add(save) : ok(undefined);
    // A game that could not be stored stays on offer, so that it can be fetched again.
    const updatedAt = new Date().toISOString();
    const updated = await tickets.update(ticket.id, (old) =>
      old?.standing === ticket.standing && old.isOver === ticket.isOver
        ? old
        : { ...ticket, isOver: ticket.isOver && added.ok, updatedAt },
    );
    return added.ok ? updated : added;
  }

  function notice(): void {
    const ticket = ticketOf(room, games);
    if (ticket && room.snapshot().problem?.code === 'no-such-room') {
      writes = writes.then(() => tickets.remove(ticket.id));
      return;
    }
    const moment = JSON.stringify([ticket, room.snapshot().state?.round]);
    if (!ticket || moment === kept) return;
    kept = moment;
    const save = saveOfRoom(room, { createSave, ...keeping });
    writes = writes.then(async (earlier) => {
      const stored = await store(ticket, save);
      return earlier.ok ? stored : earlier;
    });
  }
  room.subscribe(notice);
  notice();
  return () => {
    const outcome = writes;
    writes = outcome.then(() => ok(undefined));
    return outcome;
  };
}

/** How often a list of live games that is in view should be refreshed. */
export const REFRESH_MS = 5000;
const PEEK_MS = 2000;
/** For this long after a game, a rematch may still be offered. */
const REMATCH_MS = 30 * 60_000;
const MOST_PEEKS = 8;
const FINISHED_KEPT_MS = 7 * 86_400_000;

const ageOf = ({ updatedAt }: Ticket): number => Date.now() - Date.parse(updatedAt);

async function recentTickets(tickets: Collection<Ticket>): Promise<Ticket[]> {
  const { items } = await tickets.list();
  const stale = items.filter((ticket) => ticket.isOver && ageOf(ticket) > FINISHED_KEPT_MS);
  await Promise.all(stale.map(({ id }) => tickets.remove(id)));
  return items
    .filter((ticket) => !ticket.isOver || ageOf(ticket) < REMATCH_MS)
    .sort((a, b) => (a.updatedAt < b.updatedAt ? 1 : -1));
}

/** The live games that this device can go on with, as they last stood, newest first. */
export async function openTickets(tickets: Collection<Ticket>): Promise<Ticket[]> {
  return (await recentTickets(tickets)).filter(({ isOver }) => !isOver);
}

/** The same, after asking each game's server how it stands. One that has ended meanwhile goes to the library. */
export async function refreshTickets(keeping: Keeping, options: ClientOptions): Promise<Ticket[]> {
  const peek = async (ticket: Ticket): Promise<void> => {
    const room = LiveRoom.enter(ticket, { ...options, peek: true });
    const flush = keepRoom(room, options.games, keeping);
    const timer = setTimeout(() => room.close(), PEEK_MS);
    const { problem } = await room.until(({ connection }) => connection !== 'connecting');
    clearTimeout(timer);
    room.close();
    await (problem?.code === 'no-such-room' ? keeping.tickets.remove(ticket.id) : flush());
  };
  await Promise.all((await recentTickets(keeping.tickets)).slice(0, MOST_PEEKS).map(peek));
  return openTickets(keeping.tickets);
}
