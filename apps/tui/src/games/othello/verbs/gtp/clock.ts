/** GTP's time control: main time, then periods in each of which some number of moves must be made. */
export interface TimeSettings {
  readonly mainMs: number;
  readonly periodMs: number;
  readonly periodMoves: number;
}

/** GTP's way to say that there is no limit. */
export const NO_LIMIT: TimeSettings = { mainMs: 0, periodMs: 1000, periodMoves: 0 };

/** One side's time. It runs down by itself, as a referee need not send `time_left`. */
export class Clock {
  readonly #settings: TimeSettings;
  #leftMs: number;
  /** The moves still to make in this period. There are none during main time. */
  #movesLeft = 0;

  constructor(settings: TimeSettings) {
    this.#settings = settings;
    this.#leftMs = settings.periodMs > 0 && settings.periodMoves === 0 ? Infinity : settings.mainMs;
  }

  /** The time for the rest of the game, not counting periods. */
  get gameMs(): number {
    return this.#movesLeft > 0 ? 0 : this.#leftMs;
  }

  /** The time that the next move can take from a period. */
  get moveMs(): number {
    const { periodMs, periodMoves } = this.#settings;
    if (this.#movesLeft > 0) return this.#leftMs / this.#movesLeft;
    return periodMoves > 0 ? periodMs / periodMoves : 0;
  }

  set(leftMs: number, movesLeft: number): void {
    this.#leftMs = leftMs;
    this.#movesLeft = movesLeft;
  }

  /** Charges one move. */
  spend(ms: number): void {
    const { periodMs, periodMoves } = this.#settings;
    this.#leftMs -= ms;
    if (this.#movesLeft === 0 && this.#leftMs <= 0 && periodMoves > 0)
      this.set(this.#leftMs + periodMs, periodMoves);
    if (this.#movesLeft > 0 && --this.#movesLeft === 0) this.set(periodMs, periodMoves);
    this.#leftMs = Math.max(0, this.#leftMs);
  }
}
