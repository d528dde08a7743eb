import { isPending, type BoardState, type Tournament } from '@parlour/online/event/internal';
import { LOG_START, stateFor, type Room } from '@parlour/online/room';
import type { Circumstances, RoomManager, Subscriber } from '../room-manager.ts';

/** However fast the games go, a wall is redrawn no more often than this. */
const GATHER_MS = 250;
/** Keeps a message well within what may wait for a slow reader. */
const BOARDS_PER_MESSAGE = 32;

function boardState(board: number, room: Room, circumstances: Circumstances): BoardState {
  const { ply } = room.round.match;
  const cursor = { ...LOG_START, epoch: room.epoch, ply: Math.max(0, ply - 1) };
  const { status, view, clock, log } = stateFor(room, {
    ...circumstances,
    code: '',
    member: undefined,
    cursor,
  }).state;
  return { board, status, view, clock, ply, events: log.at(-1)?.events ?? [] };
}

/** Watches every live board of one round for one connection, and sends those that have changed together. */
export class BoardFeed {
  readonly round: number;
  readonly #rooms: RoomManager;
  readonly #send: (boards: BoardState[]) => void;
  readonly #watchers = new Map<string, Subscriber>();
  readonly #changed = new Map<number, { readonly room: Room; readonly circumstances: Circumstances }>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(rooms: RoomManager, event: Tournament, send: (boards: BoardState[]) => void) {
    this.round = event.rounds.length;
    this.#rooms = rooms;
    this.#send = send;
    const boards = [...(event.rounds.at(-1)?.boards.entries() ?? [])];
    // The games that are still going on are shown first.
    boards.sort(([, a], [, b]) => Number(isPending(b)) - Number(isPending(a)));
    void this.#watch(boards.flatMap(([index, { room }]) => (room ? [{ board: index + 1, code: room }] : [])));
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    for (const [code, watcher] of this.#watchers) this.#rooms.leave(code, watcher);
  }

  async #watch(boards: { readonly board: number; readonly code: string }[]): Promise<void> {
    for (let next; (next = boards[0]) && !this.#isClosed;) {
      const { board, code } = next;
      const watcher = this.#watchers.get(code) ?? {
        memberIn: () => undefined,
        sendState: (room, circumstances) => this.#note(board, room, circumstances),
        disconnect: () => undefined,
      };
      this.#watchers.set(code, watcher);
      try {
        await this.#rooms.enter(code, watcher);
        boards.shift();
        // Reading a room means playing its game again, so moves get a turn between rooms.
        await new Promise(setImmediate);
      } catch (error) {
        this.#rooms.logFault(error);
        await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
      }
    }
  }

  #note(board: number, room: Room, circumstances: Circumstances): void {
    if (this.#isClosed) return;
    this.#changed.set(board, { room, circumstances });
    this.#timer ??= setTimeout(() => this.#flush(), GATHER_MS);
  }

  #flush(): void {
    const now = Date.now();
    const due = [...this.#changed].slice(0, BOARDS_PER_MESSAGE);
    for (const [board] of due) this.#changed.delete(board);
    this.#timer = this.#changed.size > 0 ? setTimeout(() => this.#flush(), GATHER_MS) : undefined;
    // A clock that is held shows what it had when it was stopped.
    const asOf = (then: Circumstances): Circumstances => (then.isPaused ? then : { ...then, now });
    this.#send(due.map(([board, { room, circumstances }]) => boardState(board, room, asOf(circumstances))));
  }
}
