import { ok, refuse, type Result } from '@parlour/engine';
import { appearanceOf, printable, quote } from '@parlour/engine/internal';
import { MAX_PLAYERS, MAX_ROUNDS, MAX_TITLE_LENGTH } from './protocol.ts';
import type { BoardResult, Brightwell, EventEntry, EventSetup, Pairing } from './protocol.ts';

/** Someone who has entered an event. */
export interface Entrant {
  readonly name: string;
  /** The same for two names that read alike. */
  readonly appearance: string;
  /** Whether they play in Parlour, and not on a real board. */
  readonly isLive: boolean;
  readonly withdrawnBy?: 'self' | 'organiser' | undefined;
}

/** One board of a round. A bye has no result. */
export interface Board extends Pairing {
  readonly result?: BoardResult;
}

/** One round of an event. */
export interface EventRound {
  readonly startedAt: number;
  readonly boards: readonly Board[];
  /** When its last result came. */
  readonly endedAt?: number | undefined;
}

/** An event, which is a pure function of its log. */
export interface Tournament {
  readonly setup: EventSetup;
  readonly brightwell: Brightwell | undefined;
  /** How many entries the log has, and the time of the last. */
  readonly length: number;
  readonly touchedAt: number;
  /** In the order of entry. */
  readonly players: readonly Entrant[];
  readonly rounds: readonly EventRound[];
  /** The number of the last round that may be played. */
  readonly lastRound: number;
  /** Set while no further round can be paired. Another player may change that. */
  readonly isExhausted: boolean;
  /** Cleared while a server has rooms to open or stop, or has to find whether another round can be paired. */
  readonly isSettled: boolean;
}

type EntryOf<Type> = Extract<EventEntry, { type: Type }>;

/** Bounds a log. Past it, only what the rounds themselves need is added. */
const MAX_ENTRIES = 20_000;

/** Reads an event's title. */
export function parseTitle(text: string): Result<string, 'bad-title'> {
  const title = printable(text).trim();
  if (title === '') return refuse('bad-title', 'An event needs a title.');
  return Array.from(title).length <= MAX_TITLE_LENGTH
    ? ok(title)
    : refuse('bad-title', 'A title has at most {count} characters.', { count: MAX_TITLE_LENGTH });
}

export function openEvent({ setup, brightwell, at }: EntryOf<'open'>): Tournament {
  const lastRound = setup.rounds ?? MAX_ROUNDS;
  return {
    setup,
    brightwell,
    lastRound,
    length: 1,
    touchedAt: at,
    players: [],
    rounds: [],
    isExhausted: false,
    isSettled: true,
  };
}

/** Whether a board is waiting for its result. */
export function isPending({ players, result }: Board): boolean {
  return players.length > 1 && result === undefined;
}

/** Where an event stands: before its first round, in a round, between two, or at its end. */
export type EventPhase = 'entry' | 'playing' | 'between' | 'finished';

export function phaseOf({ rounds, lastRound, isExhausted }: Tournament): EventPhase {
  const round = rounds.at(-1);
  if (round && round.endedAt === undefined) return 'playing';
  if (rounds.length >= lastRound || isExhausted) return 'finished';
  return round ? 'between' : 'entry';
}

/** When the next round starts by itself, if it does. */
export function nextRoundAt(event: Tournament): number | undefined {
  const { pauseMs } = event.setup;
  const endedAt = event.rounds.at(-1)?.endedAt;
  return phaseOf(event) === 'between' && endedAt !== undefined && pauseMs !== undefined
    ? endedAt + pauseMs
    : undefined;
}

/** The players who are in the next round. */
export function activePlayers({ players }: Tournament): number[] {
  return players.flatMap(({ withdrawnBy }, player) => (withdrawnBy ? [] : [player]));
}

/** Everyone but those who withdrew without ever being paired, who leave no trace and free their names. */
export function listedPlayers({ players, rounds }: Tournament): number[] {
  const paired = new Set(rounds.flatMap(({ boards }) => boards.flatMap((board) => board.players)));
  return players.flatMap(({ withdrawnBy }, player) => (withdrawnBy && !paired.has(player) ? [] : [player]));
}

/** The listed player whose name reads like this one. */
export function playerNamed(event: Tournament, name: string): number | undefined {
  const appearance = appearanceOf(name);
  const alike = event.players.flatMap((each, player) => (each.appearance === appearance ? [player] : []));
  return alike.length === 0 ? undefined : listedPlayers(event).find((player) => alike.includes(player));
}

/** Why a round cannot be started now, if it cannot. */
export function checkStart(event: Tournament, round: number): Result<void> {
  const { rounds, isExhausted } = event;
  if (round !== rounds.length + 1)
    return refuse('stale', 'Round {round} is not the next round, so nothing was started.', { round });
  const count = rounds.at(-1)?.boards.filter(isPending).length ?? 0;
  if (count > 0) {
    return refuse(
      'unfinished',
      'Round {round} is not over: {count, plural, one {# board has} other {# boards have}} no result.',
      { round: rounds.length, count },
    );
  }
  if (isExhausted)
    return refuse('finished', 'The event is over, because no pairing is left for another round.');
  if (phaseOf(event) === 'finished') return refuse('finished', 'The event is over.');
  return activePlayers(event).length < 2
    ? refuse('too-few', 'A round needs at least two players.')
    : ok(undefined);
}

/** Why the sender of a name may not have it, or why there is no place for them. */
function checkPlace(event: Tournament, name: string): Result<void> {
  if (name === '') return refuse('no-name', 'A player needs a name.');
  if (playerNamed(event, name) !== undefined)
    return refuse('name-taken', 'The name {name} is taken in this event. Choose another.', {
      name: quote(name),
    });
  return event.setup.pairing === 'round-robin' && activePlayers(event).length >= MAX_ROUNDS
    ? refuse('too-many', 'A round robin takes at most {count} players.', { count: MAX_ROUNDS })
    : ok(undefined);
}

/** Between rounds, a change of players may change whether another round can be paired. */
function withPlayers(event: Tournament, players: readonly Entrant[]): Tournament {
  const isBetween = event.rounds.at(-1)?.endedAt !== undefined;
  return { ...event, players, isExhausted: false, isSettled: event.isSettled && !isBetween };
}

function enter(event: Tournament, { names, isLive }: EntryOf<'enter'>): Result<Tournament> {
  if (event.rounds.length >= event.lastRound || (isLive && event.isExhausted))
    return refuse('finished', 'This event has no rounds left to enter.');
  if (event.players.length + names.length > MAX_PLAYERS)
    return refuse('too-many', 'An event takes at most {count} players.', { count: MAX_PLAYERS });
  let after = event;
  for (const name of names) {
    const place = checkPlace(after, name);
    if (!place.ok) return place;
    after = withPlayers(after, [...after.players, { name, appearance: appearanceOf(name), isLive }]);
  }
  return ok(after);
}

function changeStanding(
  event: Tournament,
  { type, player, by }: EntryOf<'withdraw' | 'reinstate'>,
): Result<Tournament> {
  const entrant = event.players[player];
  if (!entrant) return refuse('no-such-player', 'There is no such player in this event.');
  const name = quote(entrant.name);
  // It would only change the tiebreaks of those whom they met.
  if (by === 'self' && (event.rounds.length >= event.lastRound || event.isExhausted))
    return refuse('finished', 'This event has no later rounds.');
  if (type === 'withdraw') {
    if (entrant.withdrawnBy === 'organiser' || entrant.withdrawnBy === by)
      return refuse('withdrawn', '{name} has already withdrawn.', { name });
  } else if (!entrant.withdrawnBy) return refuse('not-withdrawn', '{name} has not withdrawn.', { name });
  else if (by === 'self' && entrant.withdrawnBy === 'organiser')
    return refuse('not-organiser', 'The organiser withdrew you, so only they can bring you back.');
  else if (!listedPlayers(event).includes(player)) {
    const place = checkPlace(event, entrant.name);
    if (!place.ok) return place;
  }
  const withdrawnBy = type === 'withdraw' ? by : undefined;
  return ok(withPlayers(event, event.players.with(player, { ...entrant, withdrawnBy })));
}

function withResult(event: Tournament, entry: EntryOf<'result'>): Result<Tournament> {
  const { at, result } = entry;
  const round = event.rounds[entry.round - 1];
  if (!round) return refuse('no-such-round', 'Round {round} has not been paired.', { round: entry.round });
  const board = round.boards[entry.board - 1];
  const where = { round: entry.round, board: entry.board };
  if (!board) return refuse('no-such-board', 'Round {round} has no board {board}.', where);
  if (board.players.length < 2)
    return refuse('bye', 'Board {board} of round {round} is a bye, which has no result.', where);
  const boards = round.boards.with(entry.board - 1, { ...board, result });
  const endedAt = round.endedAt ?? (boards.some(isPending) ? undefined : at);
  const mayStopRoom = isPending(board) && board.room !== undefined && entry.isTyped === true;
  return ok({
    ...event,
    rounds: event.rounds.with(entry.round - 1, { ...round, boards, endedAt }),
    isSettled: event.isSettled && !mayStopRoom && endedAt === round.endedAt,
  });
}

function outcomeOf(event: Tournament, entry: EventEntry): Result<Tournament> {
  switch (entry.type) {
    case 'open':
      return refuse('bad-entry', 'An event is opened only once.');
    case 'enter':
      return enter(event, entry);
    case 'withdraw':
    case 'reinstate':
      return changeStanding(event, entry);
    case 'round': {
      const allowed = checkStart(event, event.rounds.length + 1);
      const rounds = [...event.rounds, { startedAt: entry.at, boards: entry.boards }];
      return allowed.ok ? ok({ ...event, rounds, isSettled: false }) : allowed;
    }
    case 'result':
      return withResult(event, entry);
    case 'settled':
      return ok({ ...event, isSettled: true, isExhausted: entry.isExhausted });
    case 'finish':
      return ok({ ...event, lastRound: event.rounds.length });
  }
}

/** The event after one more entry, or why that entry may not be added. */
export function applyEntry(event: Tournament, entry: EventEntry): Result<Tournament> {
  const isOptional =
    'by' in entry || (entry.type === 'result' && entry.isTyped === true) || entry.type === 'finish';
  // Players run out first, so that none of them can use up what the organiser needs.
  const most = 'by' in entry && entry.by === 'self' ? MAX_ENTRIES / 2 : MAX_ENTRIES;
  if (isOptional && event.length >= most)
    return refuse('too-many', 'This event has had as many changes as it allows.');
  const after = outcomeOf(event, entry);
  return after.ok
    ? ok({ ...after.value, length: event.length + 1, touchedAt: Math.max(event.touchedAt, entry.at) })
    : after;
}
