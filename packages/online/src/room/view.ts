import { Match, type Seat, type Viewer } from '@parlour/engine';
import { countMoves } from '@parlour/engine/internal';
import { POSITIONS_PER_RECALL, PROTOCOL_REVISION } from '../protocol.ts';
import type { GameRecord, Position, RoomState } from '../protocol.ts';
import { canCallOff, clockEndsAt, firstMoveLimit, seatOf, type Room } from './room.ts';
import { awaitedSeats, takebackFor, type Round } from './round.ts';

/** How many of a room's moves a client has been sent, so that the next state holds only the new ones. */
export interface LogCursor {
  readonly epoch: number;
  readonly ply: number;
  readonly numbered: number;
}

/** The cursor of a client that has been sent nothing. */
export const LOG_START: LogCursor = { epoch: -1, ply: 0, numbered: 0 };

/** The client that a state is for. */
export interface Recipient {
  readonly code: string;
  /** Absent for a watcher. */
  readonly member: number | undefined;
  readonly connected: ReadonlySet<number>;
  readonly cursor: LogCursor;
  readonly now: number;
  /** Whether the server is holding the clocks for an outage. */
  readonly isPaused?: boolean;
}

/** The seed stays secret for good, unless the game cannot be replayed without it. */
function seedToTell({ match, deal }: Round): number {
  const { game, options } = match;
  let replayed: Match | undefined = Match.start(game, { options, seed: 0 });
  for (const moment of match.history) {
    if (moment.previous && replayed) {
      const played = replayed.play(moment.lastMove);
      replayed = played.ok ? played.value : undefined;
    }
  }
  return JSON.stringify(replayed?.view('omniscient')) === JSON.stringify(match.view('omniscient'))
    ? (deal.openingSeed ?? 0)
    : match.seed;
}

const records = new WeakMap<Round, GameRecord>();

function recordOf(round: Round): GameRecord {
  const { deal, match, times, startedAt, since } = round;
  const record = records.get(round) ?? {
    id: deal.id,
    seed: seedToTell(round),
    moves: match.moves.map((move) => match.game.format(move)),
    times,
    startedAt,
    endedAt: since,
  };
  records.set(round, record);
  return record;
}

function logSince(
  match: Match,
  cursor: LogCursor,
  viewer: Viewer,
  isRehearsal: boolean,
): { log: RoomState['log']; numbered: number } {
  const moments: Match[] = [];
  for (let moment: Match | undefined = match; moment && moment.ply > cursor.ply; moment = moment.previous)
    moments.unshift(moment);
  let { numbered } = cursor;
  const log = moments.map((moment) => {
    const before = moment.previous?.status;
    const seat = before && !before.over ? before.turn : 0;
    const isNumbered = countMoves(match.game, [match.game.format(moment.lastMove)]) > 0;
    // In a rehearsal, the other seats' moves never happened.
    const events = isRehearsal && seat !== viewer ? [] : moment.events(viewer);
    return { ply: moment.ply, seat, events, ...(isNumbered && { number: ++numbered }) };
  });
  return { log, numbered };
}

function clockOf(room: Room, now: number, isPaused = false): RoomState['clock'] {
  const { balance, match } = room.round;
  const due = clockEndsAt(room);
  if (!balance || due === undefined || match.status.over) return balance && { leftMs: balance.leftMs };
  return {
    leftMs: balance.leftMs.with(match.status.turn, Math.max(0, due - now)),
    ...(isPaused ? { isPaused } : { running: match.status.turn }),
  };
}

/** A room as one client may know it. Everything that a server sends about a game comes from here. */
export function stateFor(
  room: Room,
  { code, member, connected, cursor: before, now, isPaused }: Recipient,
): { state: RoomState; cursor: LogCursor } {
  const { opening, round, members, epoch } = room;
  const seat = member === undefined ? undefined : seatOf(room, member);
  const viewer = seat ?? 'public';
  const rehearsal = round.rehearsals?.[seat ?? -1];
  const match = rehearsal ?? round.match;
  const awaited = awaitedSeats(round);
  const turn: Seat | undefined = awaited.find((each) => each === seat) ?? awaited[0];
  const ending = round.calledOff ? { over: true as const, verdicts: [] } : match.status;

  const from = before.epoch === epoch ? before : LOG_START;
  const { log, numbered } = logSince(match, from, viewer, rehearsal !== undefined);
  const occupants = members.map((_, place) => {
    const index = members.findIndex((__, each) => seatOf(room, each) === place);
    const occupant = members[index];
    if (!occupant) return null;
    const { name, level, score } = occupant;
    return { name, level, isConnected: level !== undefined || connected.has(index), score };
  });
  const declined = room.declined.filter((each) => each.seat === seat).map(({ kind }) => kind);
  const isToMove = seat !== undefined && turn === seat && !occupants.includes(null);
  const state: RoomState = {
    revision: PROTOCOL_REVISION,
    code,
    game: opening.game,
    options: opening.options,
    time: opening.time,
    balanced: opening.balanced ? true : undefined,
    event: opening.event,
    round: room.rematches,
    seat,
    occupants,
    offer: room.offer,
    declined: declined.length > 0 ? declined : undefined,
    canCallOff: (seat !== undefined && canCallOff(room)) || undefined,
    firstMoveMs: firstMoveLimit(room),
    calledOff: round.calledOff,
    isPreparing: round.rehearsals && true,
    mark: room.mark,
    status: turn === undefined ? ending : { over: false, turn },
    view: match.view(viewer),
    moves: isToMove ? match.legalMoves().map((move) => match.game.format(move)) : undefined,
    logFrom: from.ply,
    log,
    canUndo:
      seat !== undefined &&
      !opening.event &&
      !declined.includes('takeback') &&
      takebackFor(round, seat) !== undefined,
    clock: clockOf(room, now, isPaused),
    record: match.status.over ? recordOf(round) : undefined,
    done: members[member ?? -1]?.done ?? [],
  };
  return { state, cursor: { epoch, ply: match.ply, numbered } };
}

/** Earlier positions of a room's game, as a watcher may know them. */
export function positionsOf({ round: { match } }: Room, from: number): Position[] {
  const viewer = match.status.over ? 'omniscient' : 'public';
  return match.history
    .slice(from, from + POSITIONS_PER_RECALL)
    .map((moment) => ({ ply: moment.ply, status: moment.status, view: moment.view(viewer) }));
}
