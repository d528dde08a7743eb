import type { Seat } from '../core/game.ts';
import { balanceAfter, type ClockRecord, type ClockState } from '../match/clock.ts';
import type { Match } from '../match/match.ts';

/** Times the moves of a game on one device, and calls out when a side's time is up. */
export class Stopwatch {
  readonly #onTimeUp: () => void;
  #record: ClockRecord;
  #since: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(record: ClockRecord, onTimeUp: () => void) {
    this.#record = record;
    this.#onTimeUp = onTimeUp;
  }

  /** The clocks as a save should hold them now. */
  record({ ply }: Match): ClockRecord {
    return { ...this.#record, times: this.#record.times.slice(0, ply), spentMs: Math.round(this.#spentMs()) };
  }

  state(match: Match): ClockState {
    const { baseMs, incrementMs, perMove } = this.#record;
    const { leftMs, started } = balanceAfter(match, this.#record);
    const { status } = match;
    const mover = status.over ? undefined : status.turn;
    const paying = mover !== undefined && started[mover] ? mover : undefined;
    const leftNow = (left: number, seat: Seat): number =>
      status.over && seat === status.timedOut
        ? 0
        : Math.max(0, left - (seat === paying ? this.#spentMs() : 0));
    const running = this.#since === undefined ? undefined : paying;
    return { baseMs, incrementMs, perMove, leftMs: leftMs.map(leftNow), at: performance.now(), running };
  }

  /** The seat to move, if its time is up. */
  late(match: Match): Seat | undefined {
    const { leftMs, running } = this.state(match);
    return running !== undefined && leftMs[running] === 0 ? running : undefined;
  }

  /** Charges the time so far to the first of the moves from one match to the next. Any others took none. */
  charge(from: Match, to: Match): void {
    if (to.ply <= from.ply) return;
    const timeOf = (_: unknown, index: number): number =>
      index === from.ply
        ? Math.round(this.#spentMs())
        : index < from.ply
          ? (this.#record.times[index] ?? 0)
          : 0;
    this.reset({ ...this.#record, times: Array.from({ length: to.ply }, timeOf), spentMs: 0 });
  }

  /** Goes back to an earlier part of the same turn. The time that the dropped moves took stays spent. */
  rewindTurn(from: Match, to: Match): void {
    const dropped = this.#record.times.slice(to.ply, from.ply).reduce((sum, ms) => sum + ms, 0);
    this.reset({ ...this.#record, spentMs: this.#spentMs() + dropped });
  }

  /** Stops, and takes up another record, or else the start of a move, as after an undo. */
  reset(record: ClockRecord = { ...this.#record, spentMs: 0 }): void {
    clearTimeout(this.#timer);
    this.#since = undefined;
    this.#record = record;
  }

  setRunning(match: Match, isRunning: boolean): void {
    this.reset({ ...this.#record, spentMs: this.#spentMs() });
    if (!isRunning) return;
    this.#since = performance.now();
    const { leftMs, running } = this.state(match);
    if (running !== undefined) this.#timer = setTimeout(this.#onTimeUp, Math.ceil(leftMs[running] ?? 0) + 1);
  }

  #spentMs(): number {
    return this.#record.spentMs + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }
}
