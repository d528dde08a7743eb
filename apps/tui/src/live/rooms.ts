import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '@parlour/engine';
import { Collection, type Library } from '@parlour/engine/saves';
import {
  keepRoom,
  LiveRoom,
  REFRESH_MS,
  refreshTickets,
  TICKETS,
  type Ticket,
  type ClientOptions,
  type Keeping,
  type RoomAddress,
  type RoomSetup,
} from '@parlour/online';
import { renderUnicodeCompact } from 'uqr';
import { WebSocket } from 'ws';
import { games } from '../games/installed.ts';
import { FileStore } from '../storage/file-store.ts';
import { ticketFolder } from '../storage/home.ts';

/** What a person wants of a room. It is plain data. */
export type LiveRequest =
  | { readonly kind: 'invite'; readonly server: string; readonly setup: RoomSetup; readonly name: string }
  /** With no name, the person is asked for one before a seat is taken. */
  | { readonly kind: 'join'; readonly address: RoomAddress; readonly name?: string }
  | { readonly kind: 'watch' | 'return'; readonly address: RoomAddress };

/** A room that this device is in. */
export interface RoomSession {
  readonly room: LiveRoom;
  /** Resolves once the seat, and any finished game, are stored. */
  readonly flush: () => Promise<Result<unknown>>;
}

export const CLIENT: ClientOptions = { games, WebSocket };

export function keepingIn(library: Library): Keeping {
  return { library, tickets: new Collection(TICKETS, new FileStore(ticketFolder())) };
}

/** The live games that can go on, as their servers now give them. */
export function currentTickets(library: Library): Promise<Ticket[]> {
  return refreshTickets(keepingIn(library), CLIENT);
}

/** Tells the same again and again, until it is stopped. */
export async function followTickets(
  library: Library,
  tell: (tickets: Ticket[]) => void,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    tell(await currentTickets(library));
    await sleep(REFRESH_MS, undefined, { ref: false });
  }
}

export function enterRoom(request: LiveRequest, library: Library): RoomSession {
  const room =
    request.kind === 'invite'
      ? LiveRoom.open(request.server, request.setup, request.name, CLIENT)
      : LiveRoom.enter(
          request.kind === 'watch' ? { ...request.address, token: undefined } : request.address,
          CLIENT,
        );
  if (request.kind === 'join' && request.name !== undefined) room.sit(request.name);
  return { room, flush: keepRoom(room, CLIENT.games, keepingIn(library)) };
}

/** A QR code in half blocks, for light text on a dark ground. */
export function qrLines(text: string): string[] {
  return renderUnicodeCompact(text, { ecc: 'L', border: 1 }).split('\n');
}
