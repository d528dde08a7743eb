import { ok, refuse, unwrap } from '@parlour/engine';
import { chargeMove, openingBalance } from '@parlour/engine/internal';
import type { Game, Match, OptionValues, Refusal, Result, Seat, TimeControl } from '@parlour/engine';
import type { Action, ActMessage, CalledOff, EventBoard, OfferKind } from '../protocol.ts';
import { afterMove, NO_OFFERS, withConsent, withRefusal, type Offers } from './offers.ts';
import {
  awaitedSeats,
  enterAll,
  isOver,
  isRehearsing,
  seatsYetToMove,
  startRound,
  takebackFor,
  withPreparations,
  type Deal,
  type Round,
} from './round.ts';

/** Someone who holds a seat. */
export interface Member {
  readonly name: string;
  readonly tokenHash: string;
  /** The protocol revision of the client that they last acted from. The first revision names none. */
  readonly revision?: number | undefined;
  /** Set if it is a computer, which the server plays. */
  readonly level?: string | undefined;
  readonly score: number;
  /** The keys of the last few actions, and how many there have been in all. */
  readonly done: readonly string[];
  readonly actions: number;
}

type Newcomer = Pick<Member, 'name' | 'tokenHash' | 'revision' | 'level'>;

/** Someone who has a seat from the start. */
export type Seated = Newcomer & { readonly seat: Seat };

/** The first event in a room's log. */
export interface Opening {
  readonly type: 'open';
  readonly at: number;
  readonly game: string;
  readonly options: OptionValues;
  readonly time?: TimeControl | undefined;
  readonly balanced?: boolean | undefined;
  /** How long a first move may take before the game is called off. With none, it may take any time. */
  readonly firstMoveMs?: number | undefined;
  readonly deal: Deal;
  /** Whoever invited, unless they only watch. */
  readonly host?: Seated | undefined;
  readonly seated?: readonly Seated[] | undefined;
  readonly event?: EventBoard | undefined;
}

/** Any later event. A member is known by the seat that they had in the first game. */
export type RoomEvent = { readonly at: number } & (
  | ({ readonly type: 'sit'; readonly seat?: Seat | undefined } & Newcomer)
  | {
      readonly type: 'act';
      readonly member: number;
      readonly key: string;
      readonly action: Action;
      readonly revision?: number | undefined;
      readonly deal?: Deal | undefined;
    }
  /** The mover's clock ran out, or the time for a first move did. */
  | { readonly type: 'time-up' }
  /** No server was up from `from` until `at`. */
  | { readonly type: 'outage'; readonly from: number }
  /** The organiser of its event has entered a result, so the game goes no further. */
  | { readonly type: 'stop' }
  /** Its event has the result. */
  | { readonly type: 'reported' }
);

/** A room, which is a pure function of its log. */
export interface Room extends Offers {
  readonly opening: Opening;
  /** How many events the log has, and the time of the last. */
  readonly length: number;
  readonly touchedAt: number;
  readonly members: readonly (Member | undefined)[];
  readonly rematches: number;
  readonly round: Round;
  /** Rises whenever the position changes. */
  readonly mark: number;
  /** The mark at which this game began. */
  readonly firstMark: number;
  /** Rises whenever moves that clients were sent no longer hold, as after a takeback. */
  readonly epoch: number;
  /** Set once the invitation has been withdrawn, after which the room counts as deleted. */
  readonly isCancelled?: true;
  /** Set once its event has the result. */
  readonly isReported?: true;
}

type ActEvent = Extract<RoomEvent, { type: 'act' }>;

const KEYS_KEPT = 4;
const SHORTEST_FIRST_MOVE_MS = 60_000;
const gameOver = (): Refusal => refuse('game-over', 'The game is over.');
/** Bounds a room's log. It is for each player, so that nobody can use up another's. */
const MAX_ACTIONS = 5000;

function isFull({ members }: Room): boolean {
  return members.every((member) => member !== undefined);
}

/** Everyone moves one seat on for each rematch. */
export function seatOf({ members, rematches }: Room, member: number): Seat {
  return (member + rematches) % members.length;
}

function peopleIn({ members }: Room): number {
  return members.filter((member) => member?.level === undefined).length;
}

function newMember({ name, tokenHash, revision, level }: Newcomer): Member {
  return { name, tokenHash, revision, level, score: 0, done: [], actions: 0 };
}

export function openRoom(game: Game, opening: Opening): Room {
  const { host, seated = [], deal, at } = opening;
  const round = startRound(game, opening, deal, at);
  const members = round.match.seats.map((_, seat) => {
    const newcomer = [host, ...seated].find((each) => each?.seat === seat);
    return newcomer && newMember(newcomer);
  });
  return {
    opening,
    length: 1,
    touchedAt: at,
    members,
    rematches: 0,
    round,
    mark: 0,
    firstMark: 0,
    epoch: 0,
    ...NO_OFFERS,
  };
}

/** The `firstMoveMs` of a new room: as long as a player's whole clock, and a minute at least. */
export function firstMoveMsFor(time: TimeControl | undefined): number | undefined {
  return time && Math.max(SHORTEST_FIRST_MOVE_MS, time.baseMs);
}

/** When the mover's time runs out, if a clock is running. */
export function clockEndsAt({ round }: Room): number | undefined {
  const { match, balance, since } = round;
  if (match.status.over || round.calledOff || !balance?.started[match.status.turn]) return undefined;
  return since + (balance.leftMs[match.status.turn] ?? 0);
}

/** How long the move in hand may take, if it is a first move that has a limit. Preparing gets twice as long, unless that is days. */
export function firstMoveLimit(room: Room): number | undefined {
  const { opening, round } = room;
  if (opening.firstMoveMs === undefined || !isFull(room)) return undefined;
  const isAwaited = awaitedSeats(round).some((seat) => seatsYetToMove(round).includes(seat));
  return isAwaited ? opening.firstMoveMs * (round.rehearsals && !opening.time?.perMove ? 2 : 1) : undefined;
}

/** When the game ends unless someone moves: by a loss on time, or by being called off. */
export function dueAt(room: Room): number | undefined {
  const limit = firstMoveLimit(room);
  return clockEndsAt(room) ?? (limit === undefined ? undefined : room.round.since + limit);
}

/** Whether the game has begun, and someone has yet to make a first move. */
export function canCallOff(room: Room): boolean {
  return !room.opening.event && isFull(room) && !isOver(room.round) && seatsYetToMove(room.round).length > 0;
}

/** Whether the game is over, and its event may not know yet. */
export function isUnreported({ opening, round, isReported }: Room): boolean {
  return opening.event !== undefined && isOver(round) && !isReported;
}

/** Whether an action was meant for a position that has passed. */
export function isStale(room: Room, { action, mark }: Pick<ActMessage, 'action' | 'mark'>): boolean {
  // An answer holds for as long as its offer does.
  if ('answers' in action && action.answers !== undefined) return false;
  // These hold whatever was played meanwhile, but only in the game that they were meant for.
  return action.kind === 'resign' || action.kind === 'cancel' ? mark < room.firstMark : mark !== room.mark;
}

/** The room with its game moved on, or back, to this match. */
function movedTo(room: Room, match: Match, at: number): Room {
  const { round, opening } = room;
  const { time } = opening;
  const isOnward = match.ply > round.match.ply;
  const fresh: Match[] = [];
  for (
    let moment: Match | undefined = match;
    moment && moment.ply > (isOnward ? round.match.ply : round.dealtPly);
    moment = moment.previous
  ) {
    fresh.unshift(moment);
  }
  const tookMs = Math.max(0, at - round.since);
  const times = isOnward
    ? [...round.times, ...fresh.map((_, index) => (index === 0 ? tookMs : 0))]
    : round.times.slice(0, match.ply);
  const start = isOnward ? round.balance : time && openingBalance(room.members.length, time);
  const balance =
    time &&
    start &&
    fresh.reduce((before, moment) => chargeMove(before, time, moment, times[moment.ply - 1] ?? 0), start);
  return settled({ ...room, round: { ...round, match, times, balance, since: at } });
}

/** Ends any offer, now that the position has changed, and counts a result. */
function settled(room: Room): Room {
  const { status } = room.round.match;
  const points = { win: 1, draw: 0.5, loss: 0 };
  const members = status.over
    ? room.members.map(
        (member, index) =>
          member && {
            ...member,
            score: member.score + points[status.verdicts[seatOf(room, index)] ?? 'loss'],
          },
      )
    : room.members;
  return { ...room, members, mark: room.mark + 1, ...NO_OFFERS };
}

function ended(room: Room, match: Match, at: number): Room {
  const { round } = room;
  const { status } = round.match;
  const left = Math.max(0, (clockEndsAt(room) ?? at) - at);
  const balance =
    round.balance && !status.over && round.balance.started[status.turn]
      ? { ...round.balance, leftMs: round.balance.leftMs.with(status.turn, left) }
      : round.balance;
  const epoch = room.epoch + Number(round.rehearsals !== undefined);
  return settled({ ...room, epoch, round: { ...round, match, balance, rehearsals: undefined, since: at } });
}

function move(room: Room, seat: Seat, moves: readonly string[], at: number): Result<Room> {
  const { round } = room;
  const rehearsal = round.rehearsals?.[seat];
  if (!round.rehearsals || !rehearsal) {
    const match = enterAll(round.match, moves, ({ status }) => status.over || status.turn === seat);
    if (!match.ok) return match;
    return ok({ ...movedTo(room, match.value, at), ...(!match.value.status.over && afterMove(room, seat)) });
  }
  const prepared = enterAll(rehearsal, moves, (match) => isRehearsing(match, seat));
  if (!prepared.ok) return prepared;
  const next = { ...round, rehearsals: round.rehearsals.with(seat, prepared.value) };
  // The mark stays, so that one seat's preparing does not make the other's stale.
  if (next.rehearsals.some(isRehearsing)) return ok({ ...room, round: next });
  const begun = { ...room, epoch: room.epoch + 1, round: { ...round, rehearsals: undefined, since: at } };
  return ok(movedTo(begun, withPreparations(next), at));
}

function withdraw(room: Room, seat: Seat, notation: string): Result<Room> {
  const { match, times, since } = room.round;
  if (match.status.over || match.status.turn !== seat) return refuse('not-your-turn', 'It is not your turn.');
  const parsed = match.game.parse(notation, match.view(seat));
  const earlier = parsed.ok ? match.withdraw(parsed.value) : parsed;
  if (!earlier.ok) return earlier;
  // The time that the dropped move took stays spent.
  return ok({ ...movedTo(room, earlier.value, since - (times.at(-1) ?? 0)), epoch: room.epoch + 1 });
}

function calledOff(room: Room, why: CalledOff, at: number): Room {
  const { round, ...rest } = ended(room, room.round.match, at);
  return { ...rest, round: { ...round, calledOff: why } };
}

/** The room once everyone has agreed to what this seat offered, or why it cannot be offered. */
function agreed(room: Room, seat: Seat, kind: OfferKind, { deal, at }: ActEvent): Result<Room> {
  const { round, opening } = room;
  const next = { ...room, epoch: room.epoch + 1 };
  switch (kind) {
    case 'takeback': {
      const earlier = takebackFor(round, seat);
      return earlier
        ? ok(movedTo(next, earlier, at))
        : refuse('cannot-undo', 'There is no move of yours to take back.');
    }
    case 'draw': {
      const drawn = round.calledOff ? gameOver() : round.match.agreeDraw();
      if (!drawn.ok) return drawn;
      if (peopleIn(room) < room.members.length) return refuse('no-draws', 'The computer agrees to no draw.');
      return room.members.every((member) => member?.revision !== undefined)
        ? ok(ended(room, drawn.value, at))
        : refuse('old-client', "Another player's Parlour is too old to show a draw offer.");
    }
    case 'rematch': {
      if (!isOver(round)) return refuse('not-over', 'A rematch comes once the game is over.');
      if (!deal) return refuse('no-deal', 'The rematch has no deal.');
      const rematch = startRound(round.match.game, opening, deal, at);
      return ok(
        settled({ ...next, firstMark: room.mark + 1, rematches: room.rematches + 1, round: rematch }),
      );
    }
  }
}

function offer(
  room: Room,
  seat: Seat,
  action: Extract<Action, { kind: 'offer' }>,
  event: ActEvent,
): Result<Room> {
  const open = withConsent(room, seat, action, {
    id: room.length,
    namesOffers: event.revision !== undefined,
  });
  if (!open.ok) return open;
  const { by, kind } = open.value;
  const after = agreed(room, by[0] ?? seat, kind, event);
  // A computer agrees to whatever the people do.
  return after.ok && by.length < peopleIn(room) ? ok({ ...room, offer: open.value }) : after;
}

function act(room: Room, event: ActEvent): Result<Room> {
  const { member, key, action, revision, at } = event;
  const actor = room.members[member];
  if (!actor) return refuse('not-seated', 'Only a player can do that.');
  if (!isFull(room)) {
    if (action.kind !== 'cancel') return refuse('not-started', 'The game starts once every seat is taken.');
    return member === room.opening.host?.seat
      ? ok({ ...room, isCancelled: true })
      : refuse('not-host', 'Only whoever invited can cancel.');
  }
  if (actor.actions >= MAX_ACTIONS && action.kind !== 'resign' && action.kind !== 'cancel') {
    return refuse('too-many', 'A player may act {limit} times in one room: open another.', {
      limit: MAX_ACTIONS,
    });
  }
  if (
    room.opening.event &&
    (action.kind === 'cancel' || (action.kind === 'offer' && action.offer !== 'draw'))
  )
    return refuse('in-event', 'A game of an event has no takeback or rematch, and cannot be called off.');
  if (room.round.calledOff && action.kind !== 'offer' && action.kind !== 'decline') return gameOver();
  const members = room.members.with(member, {
    ...actor,
    revision,
    done: [...actor.done.slice(1 - KEYS_KEPT), key],
    actions: actor.actions + 1,
  });
  const noted = { ...room, members };
  const seat = seatOf(room, member);
  switch (action.kind) {
    case 'move':
      return move(noted, seat, action.moves, at);
    case 'withdraw':
      return withdraw(noted, seat, action.move);
    case 'offer':
      return offer(noted, seat, action, event);
    case 'decline': {
      const offers = withRefusal(room, seat, action.answers);
      return offers.ok ? ok({ ...noted, ...offers.value }) : offers;
    }
    case 'cancel':
      if (canCallOff(room)) return ok(calledOff(noted, { seat, cause: 'asked' }, at));
      return isOver(room.round)
        ? gameOver()
        : refuse('started', 'Everyone has moved, so the game can no longer be called off.');
    case 'resign': {
      const match = room.round.match.resign(seat);
      return match.ok ? ok(ended(noted, match.value, at)) : match;
    }
  }
}

function outcomeOf(room: Room, event: RoomEvent): Result<Room> {
  const { round } = room;
  switch (event.type) {
    case 'act':
      return act(room, event);
    case 'sit': {
      const free = room.members.findIndex((member, seat) => !member && seat === (event.seat ?? seat));
      if (free < 0) return refuse('full', 'Every seat is taken, so you are watching.');
      return ok({
        ...room,
        members: room.members.with(free, newMember(event)),
        round: { ...round, startedAt: event.at, since: event.at },
      });
    }
    case 'stop':
      return isOver(round)
        ? gameOver()
        : ok({ ...calledOff(room, { seat: 0, cause: 'organiser' }, event.at), isReported: true });
    case 'reported':
      return ok({ ...room, isReported: true });
    case 'outage':
      return ok({
        ...room,
        round: {
          ...round,
          since: round.since + Math.max(0, event.at - Math.max(event.from, room.touchedAt)),
        },
      });
    case 'time-up': {
      const [seat] = awaitedSeats(round);
      if (seat === undefined || event.at < (dueAt(room) ?? Infinity))
        return refuse('in-time', 'There is still time.');
      return ok(
        clockEndsAt(room) === undefined
          ? calledOff(room, { seat, cause: 'no-first-move' }, event.at)
          : ended(room, unwrap(round.match.timeOut(seat)), event.at),
      );
    }
  }
}

/** The room after one more event, or why that event may not be added. */
export function applyEvent(room: Room, event: RoomEvent): Result<Room> {
  const after = outcomeOf(room, event);
  return after.ok
    ? ok({ ...after.value, length: room.length + 1, touchedAt: Math.max(room.touchedAt, event.at) })
    : after;
}

/** A time when no server was up. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** The event that is due by now, if any: an outage to credit to the mover, or the end of their time. */
export function eventDue(room: Room, now: number, outages: readonly Outage[]): RoomEvent | undefined {
  const due = dueAt(room);
  if (due === undefined) return undefined;
  const outage = outages.find(({ from, to }) => to > room.touchedAt && from < due);
  if (outage) return { type: 'outage', from: outage.from, at: outage.to };
  return now >= due ? { type: 'time-up', at: now } : undefined;
}
