import { chargeMove, ok, openingBalance, refuse, unwrap } from '@parlour/engine';
import type { Game, Match, OptionValues, Result, Seat, TimeControl } from '@parlour/engine';
import type { Action, OfferKind } from '../protocol.ts';
import {
  enterAll,
  isRehearsing,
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
  readonly score: number;
  /** The keys of the last few actions, and how many there have been in all. */
  readonly done: readonly string[];
  readonly actions: number;
}

/** The first event in a room's log. */
export interface Opening {
  readonly type: 'open';
  readonly at: number;
  readonly game: string;
  readonly options: OptionValues;
  readonly time?: TimeControl | undefined;
  readonly balanced?: boolean | undefined;
  readonly deal: Deal;
  readonly host: Pick<Member, 'name' | 'tokenHash'> & { readonly seat: Seat };
}

/** Any later event. A member is known by the seat that they had in the first game. */
export type RoomEvent = { readonly at: number } & (
  | { readonly type: 'sit'; readonly name: string; readonly tokenHash: string }
  | {
      readonly type: 'act';
      readonly member: number;
      readonly key: string;
      readonly action: Action;
      readonly deal?: Deal | undefined;
    }
  | { readonly type: 'time-up' }
  /** No server was up from `from` until `at`. */
  | { readonly type: 'outage'; readonly from: number }
);

/** A room, which is a pure function of its log. */
export interface Room {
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
  readonly offer: { readonly kind: OfferKind; readonly by: readonly Seat[] } | undefined;
  /** The seats whose offer was turned down in this position. They may not repeat it. */
  readonly declined: readonly Seat[];
  /** Set once the invitation has been withdrawn, after which the room counts as deleted. */
  readonly isCancelled?: true;
}

const KEYS_KEPT = 4;
/** Bounds a room's log. It is for each player, so that nobody can use up another's. */
const MAX_ACTIONS = 5000;

function isFull({ members }: Room): boolean {
  return members.every((member) => member !== undefined);
}

/** Everyone moves one seat on for each rematch. */
export function seatOf({ members, rematches }: Room, member: number): Seat {
  return (member + rematches) % members.length;
}

function newMember({ name, tokenHash }: Pick<Member, 'name' | 'tokenHash'>): Member {
  return { name, tokenHash, score: 0, done: [], actions: 0 };
}

export function openRoom(game: Game, opening: Opening): Room {
  const { host, deal, at } = opening;
  const members = game.seats.map((_, seat) => (seat === host.seat ? newMember(host) : undefined));
  const round = startRound(game, opening, deal, at);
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
    offer: undefined,
    declined: [],
  };
}

/** When the mover's time runs out, if a clock is running. */
export function dueAt({ round: { match, balance, since } }: Room): number | undefined {
  if (match.status.over || !balance?.started[match.status.turn]) return undefined;
  return since + (balance.leftMs[match.status.turn] ?? 0);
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
  return { ...room, members, mark: room.mark + 1, offer: undefined, declined: [] };
}

function ended(room: Room, match: Match, at: number): Room {
  const { round } = room;
  const { status } = round.match;
  const left = Math.max(0, (dueAt(room) ?? at) - at);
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
    return match.ok ? ok(movedTo(room, match.value, at)) : match;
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

function offer(room: Room, seat: Seat, kind: OfferKind, deal: Deal | undefined, at: number): Result<Room> {
  const { round, opening } = room;
  const by = [...new Set([...(room.offer?.kind === kind ? room.offer.by : []), seat])];
  const earlier = takebackFor(round, by[0] ?? seat);
  if (kind === 'rematch' && !round.match.status.over)
    return refuse('not-over', 'A rematch comes once the game is over.');
  if (kind === 'takeback' && !earlier)
    return refuse('cannot-undo', 'There is no move of yours to take back.');
  if (by.length === 1 && room.declined.includes(seat))
    return refuse('declined', 'That has already been declined.');
  if (by.length < room.members.length) return ok({ ...room, offer: { kind, by } });

  const agreed = { ...room, epoch: room.epoch + 1 };
  if (earlier) return ok(movedTo(agreed, earlier, at));
  if (!deal) return refuse('no-deal', 'The rematch has no deal.');
  return ok(
    settled({
      ...agreed,
      firstMark: room.mark + 1,
      rematches: room.rematches + 1,
      round: startRound(round.match.game, opening, deal, at),
    }),
  );
}

function cancel(room: Room, member: number): Result<Room> {
  if (isFull(room)) return refuse('started', 'The game has started, so it can only be resigned.');
  if (member !== room.opening.host.seat) return refuse('not-host', 'Only whoever invited can cancel.');
  return ok({ ...room, isCancelled: true });
}

function act(
  room: Room,
  { member, key, action, deal, at }: Extract<RoomEvent, { type: 'act' }>,
): Result<Room> {
  const actor = room.members[member];
  if (!actor) return refuse('not-seated', 'Only a player can do that.');
  if (action.kind === 'cancel') return cancel(room, member);
  if (!isFull(room)) return refuse('not-started', 'The game starts once every seat is taken.');
  if (actor.actions >= MAX_ACTIONS && action.kind !== 'resign') {
    return refuse('too-many', `A player may act ${MAX_ACTIONS} times in one room: open another.`);
  }
  const members = room.members.with(member, {
    ...actor,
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
      return offer(noted, seat, action.offer, deal, at);
    case 'decline':
      return ok({
        ...noted,
        offer: undefined,
        declined: [...room.declined, ...(room.offer?.by.filter((each) => each !== seat) ?? [])],
      });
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
      const free = room.members.indexOf(undefined);
      if (free < 0) return refuse('full', 'Every seat is taken, so you are watching.');
      return ok({
        ...room,
        members: room.members.with(free, newMember(event)),
        round: { ...round, startedAt: event.at, since: event.at },
      });
    }
    case 'outage':
      return ok({
        ...room,
        round: {
          ...round,
          since: round.since + Math.max(0, event.at - Math.max(event.from, room.touchedAt)),
        },
      });
    case 'time-up': {
      const { status } = round.match;
      const due = dueAt(room);
      if (status.over || due === undefined || event.at < due)
        return refuse('in-time', 'There is still time.');
      return ok(ended(room, unwrap(round.match.timeOut(status.turn)), event.at));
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

/** The event that is due by now, if any: an outage to credit to the running clock, or a loss on time. */
export function eventDue(room: Room, now: number, outages: readonly Outage[]): RoomEvent | undefined {
  const due = dueAt(room);
  if (due === undefined) return undefined;
  const outage = outages.find(({ from, to }) => to > room.touchedAt && from < due);
  if (outage) return { type: 'outage', from: outage.from, at: outage.to };
  return now >= due ? { type: 'time-up', at: now } : undefined;
}
