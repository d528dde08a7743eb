import { setTimeout } from 'node:timers/promises';
import { ok, type Bot, type Game, type Result } from '@parlour/engine';
import type { Action, Room, RoomEvent } from '@parlour/online/room';
import { computerTurn, type ComputerTurn } from '@parlour/online/room/internal';

/** Gives the opponent at a level, or nothing if the game has no such level. It should think in another thread. */
export type BotSource = (game: Game, level: string) => Bot | undefined;

interface Rooms {
  change(
    code: string,
    decide: (room: Room, now: number) => Result<RoomEvent | undefined>,
  ): Promise<Result<void>>;
  logFault(error: unknown): void;
}

/** The least time that a move takes, so that people can follow several in a row. */
const PACE_MS = 600;

/** Plays the seats that computers hold. Two processes may both think about a move, and the first to store it counts. */
export class ComputerSeats {
  readonly #rooms: Rooms;
  readonly #bots: BotSource | undefined;
  readonly #thinking = new Map<string, { readonly id: string; readonly stop: AbortController }>();
  #isClosed = false;

  constructor(rooms: Rooms, bots: BotSource | undefined) {
    this.#rooms = rooms;
    this.#bots = bots;
  }

  isThinking(code: string): boolean {
    return this.#thinking.has(code);
  }

  /** Starts on the move that a room now awaits, and drops one that it no longer does. */
  follow(code: string, room: Room): void {
    const turn = this.#isClosed ? undefined : computerTurn(room);
    const before = this.#thinking.get(code);
    if (before?.id === turn?.id) return;
    before?.stop.abort();
    this.#thinking.delete(code);
    if (!turn) return;
    const thinking = { id: turn.id, stop: new AbortController() };
    this.#thinking.set(code, thinking);
    void this.#play(code, room, turn, thinking.stop.signal)
      .catch((error: unknown) => this.#rooms.logFault(error))
      .finally(() => this.#thinking.get(code) === thinking && this.#thinking.delete(code));
  }

  close(): void {
    this.#isClosed = true;
    for (const { stop } of this.#thinking.values()) stop.abort();
  }

  /** A computer that cannot move resigns, so that nobody waits for it for ever. */
  async #play(code: string, room: Room, turn: ComputerTurn, signal: AbortSignal): Promise<void> {
    const { id, member } = turn;
    const act = (action: Action): Promise<Result<void>> =>
      this.#rooms.change(code, (latest, at) =>
        ok(computerTurn(latest)?.id === id ? { type: 'act', at, member, key: id, action } : undefined),
      );
    const move = await this.#think(room, turn, signal).catch((error: unknown) => {
      if (!signal.aborted) this.#rooms.logFault(error);
    });
    if (signal.aborted) return;
    if (move === undefined || !(await act({ kind: 'move', moves: [move] })).ok) await act({ kind: 'resign' });
  }

  async #think({ round }: Room, turn: ComputerTurn, signal: AbortSignal): Promise<string> {
    const { game } = round.match;
    const bot = this.#bots?.(game, turn.level);
    if (!bot) throw new Error(`${game.title} has no level ${turn.level}.`);
    const prompt = turn.prompt(Date.now());
    const paceMs = round.rehearsals ? 0 : Math.min(PACE_MS, (prompt.budgetMs ?? Infinity) / 100);
    const [move] = await Promise.all([bot(prompt, signal), setTimeout(paceMs, undefined, { signal })]);
    return game.format(move);
  }
}
