import { POSITIONS_PER_RECALL, type Position, type RoomState } from '../protocol.ts';

/** Where a watcher is in a game's moves. It fetches earlier positions, as a client has only the latest view. */
export class Rewind {
  /** The earlier position to draw. There is none while the watcher follows the game. */
  shown: Position | undefined;

  readonly #recall: (from: number) => void;
  readonly #positions = new Map<number, Position>();
  #wanted: number | undefined;
  #askedFrom: number | undefined;

  constructor(recall: (from: number) => void) {
    this.#recall = recall;
  }

  /** Goes back or on by moves that have something to tell. From the last of them, it follows the game again. */
  step(by: number, log: RoomState['log']): void {
    const stops = [0, ...log.filter(({ events }) => events.length > 0).map(({ ply }) => ply)];
    const index = Math.max(0, stops.findLastIndex((ply) => ply <= (this.#wanted ?? log.length)) + by);
    this.#goTo(index < stops.length - 1 ? stops[index] : undefined);
  }

  receive(positions: readonly Position[]): void {
    for (const position of positions) this.#positions.set(position.ply, position);
    this.#goTo(this.#wanted);
  }

  /** Takes note of a new state. Nobody misses a result by looking back. */
  update(before: RoomState | undefined, { round, status, logFrom, log }: RoomState): void {
    const hasStartedOrEnded = before?.round !== round || before.status.over !== status.over;
    // The log is sent afresh after a takeback, and a result uncovers secrets.
    if (hasStartedOrEnded || logFrom === 0) this.#positions.clear();
    this.#askedFrom = undefined;
    this.#goTo(hasStartedOrEnded || (this.#wanted ?? 0) >= logFrom + log.length ? undefined : this.#wanted);
  }

  #goTo(ply: number | undefined): void {
    this.#wanted = ply;
    this.shown = ply === undefined ? undefined : (this.#positions.get(ply) ?? this.shown);
    if (ply === undefined || this.#positions.has(ply)) return;
    const from = ply - (ply % POSITIONS_PER_RECALL);
    if (from !== this.#askedFrom) this.#recall(from);
    this.#askedFrom = from;
  }
}
