import { join } from 'node:path';
import { chooseSeat, LiveGames, type Invitation } from '@parlour/client/live';
import { ok, refuse, type Result, type Seat } from '@parlour/engine';
import { Collection, type Library } from '@parlour/engine/saves';
import { keepRoom, LiveRoom, TICKETS } from '@parlour/online';
import type { ClientOptions, RoomAddress, SeatStorage } from '@parlour/online';
import { renderUnicodeCompact } from 'uqr';
import { WebSocket } from 'ws';
import { games } from '../games/installed.ts';
import { warn } from '../io/output.ts';
import type { ProgramCall } from '../programs/program.ts';
import { FileStore } from '../storage/file-store.ts';
import { homeFolder, ticketFolder } from '../storage/home.ts';
import { nameOf, seatProgram, type SeatComputer } from './computer-seat.ts';
import { canServe } from './local-server.ts';

/** What a person wants of a room. It is plain data. */
export type LiveRequest = {
  /** What plays the seat in the person's place. Only plain mode takes this. */
  readonly computer?: SeatComputer | undefined;
} & (
  | ({
      readonly kind: 'invite';
      readonly server: string;
      /** The open seats that the host's own programs take. */
      readonly programs?: readonly { readonly seat: Seat; readonly call: ProgramCall }[];
    } & Invitation)
  /** With no name, the person is asked for one before a seat is taken. */
  | { readonly kind: 'join'; readonly address: RoomAddress; readonly name?: string }
  | { readonly kind: 'watch' | 'return'; readonly address: RoomAddress }
);

/** A room that this device is in. */
export interface RoomSession {
  readonly room: LiveRoom;
  /** Resolves once the seat, and any finished game, are stored. */
  readonly flush: () => Promise<Result<unknown>>;
  /** Resolves once the host's programs have their seats. */
  readonly seating: Promise<unknown>;
}

/** Where "parlour serve" listens unless it is told otherwise. */
export const USUAL_SERVER = 'http://127.0.0.1:4173';

export const CLIENT: ClientOptions = { games, WebSocket };

function seatStorage(library: Library): SeatStorage {
  return { library, tickets: new Collection(TICKETS, new FileStore(ticketFolder())) };
}

const liveGames = new WeakMap<Library, LiveGames>();

export function liveGamesIn(library: Library): LiveGames {
  const games = liveGames.get(library) ?? new LiveGames(seatStorage(library), CLIENT);
  liveGames.set(library, games);
  return games;
}

/** The same request, unless it is for a room in which this device has a seat, when it is to return there. */
export async function preferOwnSeat(request: LiveRequest, library: Library): Promise<Result<LiveRequest>> {
  if (request.kind === 'invite' || request.kind === 'watch') return ok(request);
  const live = liveGamesIn(library);
  const joining = request.kind === 'join' ? { name: request.name, isJoining: true } : {};
  const found = await live.seatFor(request.address, joining);
  // A computer that comes back must find its own seat, and not that of a person at the same device.
  const seats = found && request.computer ? await live.seatsIn(found.code) : [];
  const seat = (request.computer && chooseSeat(seats, joining.name || nameOf(request.computer))) || found;
  if (!seat) return ok(request);
  const { server } = request.address;
  const isAnswered = live.snapshot().games.every(({ id, note }) => id !== seat.id || note === undefined);
  if (isAnswered || seat.server === server || canServe(seat.server))
    return ok({ kind: 'return', address: seat, computer: request.computer });
  return refuse(
    'server-moved',
    'Your seat in that game is at {old}, which does not answer for it. If the server has moved, run "parlour resume {id} --server {server}".',
    { old: seat.server, id: seat.id, server },
  );
}

/** `tell` is given the news that one of the host's programs has forfeited. */
export function enterRoom(
  request: LiveRequest,
  library: Library,
  tell: (news: string) => void = warn,
): RoomSession {
  const client = { ...CLIENT, unsent: new FileStore(join(homeFolder(), 'unsent')) };
  const room =
    request.kind === 'invite'
      ? LiveRoom.open(request.server, request.setup, request.name, client)
      : LiveRoom.enter(
          request.kind === 'watch' ? { ...request.address, token: undefined } : request.address,
          client,
        );
  if (request.kind === 'join' && request.name !== undefined && !request.computer) room.sit(request.name);
  const programs = (request.kind === 'invite' && request.programs) || [];
  const seating = Promise.all(programs.map((program) => seatProgram(room, program, CLIENT, tell)));
  return { room, seating, flush: keepRoom(room, CLIENT.games, seatStorage(library)) };
}

/** A QR code in half blocks, for light text on a dark ground. */
export function qrLines(text: string): string[] {
  return renderUnicodeCompact(text, { ecc: 'L', border: 1 }).split('\n');
}
