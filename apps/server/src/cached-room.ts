import { ok, refuse, unwrap, type Game, type Problem, type Refusal, type Result } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import { applyEvent, dueAt, openRoom, type Opening, type Room, type RoomEvent } from '@parlour/online/room';
import { computerTurn, isUnreported } from '@parlour/online/room/internal';
import type { Queued } from './job-queue.ts';
import { RoomClock } from './room-clock.ts';
import type { Storage } from './storage.ts';
import type { Retention } from './store/log-store.ts';

/** Work that is not done after this long, such as a computer's move, is taken up by any process, as its own may have stopped. */
export const TAKE_OVER_MS = 3000;

/** A stored room whose game this server lacks, or whose game file no longer allows its moves. The room is kept. */
export class UnplayableRoom extends Error {
  readonly problem: Problem;

  constructor({ error }: Refusal) {
    super(error.message);
    this.problem = error;
  }
}

function replayEvent(room: Room, event: RoomEvent): Room {
  const after = applyEvent(room, event);
  const { file } = room.round.match.game;
  if (after.ok || file === undefined) return unwrap(after);
  // The rules' own refusal might tell a secret.
  throw new UnplayableRoom(
    refuse('unplayable', 'This game is kept, but its moves no longer play, as {file} has changed.', { file }),
  );
}

/** An invitation that nobody took up goes soon, and a game is kept. */
export function retentionOf({ members }: Room): Retention {
  return members.includes(undefined) ? 'short' : 'long';
}

/** When a process must next look at a room, even if nobody is in it. */
export function wakeAt(room: Room): number | null {
  const due = dueAt(room) ?? null;
  const hasWork = computerTurn(room) !== undefined || isUnreported(room);
  return hasWork ? Math.min(due ?? Infinity, room.touchedAt + TAKE_OVER_MS) : due;
}

/** This process's copy of a room. It is kept while it has subscribers or queued jobs, and may lag behind the store. */
export class CachedRoom<Subscriber> implements Queued {
  readonly code: string;
  readonly subscribers = new Set<Subscriber>();
  readonly clock: RoomClock;
  room: Room | undefined;
  /** Set when a read or a write failed. A write that failed may have been stored all the same. */
  mustReread = false;
  /** Whether the subscribers were last told that the clock stands still. */
  isShownPaused = false;
  queue: Promise<unknown> = Promise.resolve();
  jobs = 0;
  readonly #storage: Storage;
  readonly #games: readonly Game[];

  constructor(code: string, storage: Storage, games: readonly Game[]) {
    this.code = code;
    this.clock = new RoomClock(storage.outages);
    this.#storage = storage;
    this.#games = games;
  }

  /** Gives `false`, having caught up, if another process added an event first. */
  async add(room: Room, event: RoomEvent): Promise<Result<boolean>> {
    const after = applyEvent(room, event);
    if (!after.ok) return after;
    this.mustReread = true;
    const isStored = await this.#storage.append({
      code: this.code,
      seq: room.length,
      body: JSON.stringify(event),
      at: event.at,
      dueAt: wakeAt(after.value),
      retention: retentionOf(after.value),
    });
    if (isStored) this.room = after.value;
    else await this.catchUp();
    this.mustReread = false;
    return ok(isStored);
  }

  /** Reads the events that the store has beyond this copy. */
  async catchUp(): Promise<void> {
    this.mustReread = true;
    const bodies = await this.#storage.forPlayers(this.#storage.logs.read(this.code, this.room?.length ?? 0));
    for (const body of bodies) {
      // Only this code wrote the events, and each passed the same rules before it was stored.
      const event = JSON.parse(body) as RoomEvent | Opening;
      if (event.type !== 'open') this.room = this.room && replayEvent(this.room, event);
      else {
        const game = this.#games.find(({ id }) => id === event.game);
        if (!game) {
          throw new UnplayableRoom(
            refuse(
              'unplayable',
              'This game is kept, but its server was started without the game file of {game}.',
              { game: quote(event.game) },
            ),
          );
        }
        this.room = openRoom(game, event);
      }
    }
    this.mustReread = false;
  }
}
