import { bestMove, type OthelloLevel } from '@parlour/ai/othello';
import { deriveSeed } from '@parlour/engine/internal';
import { countEmpties, canMove, isFinished, mustPass, playMove, START } from '@parlour/engine/othello';
import type { Colour, OthelloMove, Position } from '@parlour/engine/othello';
import { Clock, NO_LIMIT, type TimeSettings } from './clock.ts';

/** The share of its time that a level of fixed depth may take over one move before it must hurry. */
const PATIENCE = 1 / 4;
const MOVES_A_GAME = 30;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The game and the clocks that a referee drives. Passes may be sent or left out. */
export class GtpPlayer {
  position = START;
  readonly #level: OthelloLevel;
  readonly #seed: number;
  #earlier: Position[] = [];
  #games = 0;
  #settings = NO_LIMIT;
  #clocks = this.#woundClocks();

  constructor(level: OthelloLevel, seed: number) {
    this.#level = level;
    this.#seed = seed;
  }

  clear(): void {
    this.position = START;
    this.#earlier = [];
    this.#games++;
    this.#clocks = this.#woundClocks();
  }

  setTime(settings: TimeSettings): void {
    this.#settings = settings;
    this.#clocks = this.#woundClocks();
  }

  clockOf(colour: Colour): Clock {
    return this.#clocks[colour];
  }

  /** Gives false if the move is illegal. */
  play(colour: Colour, move: OthelloMove): boolean {
    const before = this.#turnOf(colour);
    const after = before && playMove(before, move);
    // A side with no move may always say so: referees end a game with a pass from each.
    if (!after && (move !== 'pass' || canMove(this.position, colour))) return false;
    this.#earlier.push(this.position);
    this.position = after ?? this.position;
    return true;
  }

  /** Gives false if there is nothing to undo. */
  undo(): boolean {
    const earlier = this.#earlier.pop();
    this.position = earlier ?? this.position;
    return earlier !== undefined;
  }

  /** The move that this side would make. There is none if it is the other's turn. */
  async choose(colour: Colour): Promise<OthelloMove | undefined> {
    if (!canMove(this.position, colour)) return 'pass';
    const position = this.#turnOf(colour);
    if (!position) return undefined;

    const { gameMs, moveMs } = this.clockOf(colour);
    const budgetMs = gameMs + moveMs;
    // Main time is shared out until a period would give a move more, since a period's time cannot be saved up.
    const limit = moveMs > gameMs / MOVES_A_GAME ? { moveMs } : { budgetMs };
    const seed = deriveSeed(this.#seed, this.#games, countEmpties(position));
    // Only `master` watches the clock, so it also gives a quick answer for a level that is running late.
    if (this.#level === 'master' || budgetMs > LONGEST_TIMER_MS)
      return bestMove(position, { level: this.#level, seed, ...limit });
    const signal = AbortSignal.timeout(Math.floor(budgetMs * PATIENCE));
    return bestMove(position, { level: this.#level, seed, signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      return bestMove(position, { level: 'master', seed, budgetMs: 0 });
    });
  }

  /** The position with this side to move, if it is its turn or the other must pass. */
  #turnOf(colour: Colour): Position | undefined {
    if (isFinished(this.position)) return undefined;
    if (this.position.turn === colour) return this.position;
    return mustPass(this.position) ? playMove(this.position, 'pass') : undefined;
  }

  #woundClocks(): Record<Colour, Clock> {
    return { black: new Clock(this.#settings), white: new Clock(this.#settings) };
  }
}
