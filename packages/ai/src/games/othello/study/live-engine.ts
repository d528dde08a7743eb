import { Observable, t } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import {
  countEmpties,
  formatPosition,
  isFinished,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import type { Computer } from '../../../worker/computer.ts';
import type { Analysis } from '../analyse.ts';
import { describeValue } from '../review/sentences.ts';

/** Beyond this many empty squares, solving every move would take hours. */
export const MAX_SOLVED_EMPTIES = 32;
const MOST_REMEMBERED = 500;

/** A legal move, what it is worth to the side that plays it in whole discs, and the play that is expected. */
export interface EngineLine {
  readonly move: Square;
  readonly score: number;
  readonly exact: boolean;
  /** Set if the score is the opening book's. */
  readonly book?: true;
  /** It starts with the move, and leaves passes out. */
  readonly variation: readonly Square[];
}

/** What the engine makes of the position on the board. */
export interface EngineSnapshot {
  readonly status: 'off' | 'thinking' | 'done' | 'failed';
  /** "Depth 14", "Exact", or why there are no scores. */
  readonly statusText: string;
  /** "Black leads by about 4". It is empty until there is a score. */
  readonly valueText: string;
  /** Every legal move, best first. */
  readonly lines: readonly EngineLine[];
  /** Whether `solve()` would do anything. */
  readonly canSolve: boolean;
}

interface Known {
  readonly analysis: Analysis;
  readonly isFinal: boolean;
}

// Math.round takes halves upwards, which would favour one side, and can give negative zero.
const whole = (score: number): number => Math.sign(score) * Math.round(Math.abs(score)) + 0;

/** Keeps a search going on whichever position is on show, and remembers what it found for those before. */
export class LiveEngine {
  readonly #computer: Pick<Computer, 'run'>;
  readonly #known = new Map<string, Known>();
  readonly #published = new Observable<EngineSnapshot>({
    status: 'off',
    statusText: '',
    valueText: '',
    lines: [],
    canSolve: false,
  });
  readonly snapshot: () => EngineSnapshot = this.#published.snapshot;
  readonly subscribe: (listener: (snapshot: EngineSnapshot) => void) => () => void =
    this.#published.subscribe;
  #position: Position | undefined;
  #search: AbortController | undefined;
  #isSolving = false;
  #failure: string | undefined;

  constructor(computer: Pick<Computer, 'run'>) {
    this.#computer = computer;
  }

  /** Turns to a position in which no pass is due, and cancels any other search. With none, the engine is off. */
  follow(position: Position | undefined): void {
    this.#position = position;
    this.#begin(false);
  }

  /** Searches to the end of the game, however long that takes. */
  solve(): void {
    if (this.snapshot().canSolve) this.#begin(true);
  }

  #begin(solve: boolean): void {
    this.#search?.abort();
    this.#search = this.#failure = undefined;
    this.#isSolving = solve;
    const position = this.#position;
    if (position && !isFinished(position) && (solve || !this.#known.get(formatPosition(position))?.isFinal)) {
      const { signal } = (this.#search = new AbortController());
      const take = (analysis: Analysis, isFinal = false): void => {
        if (!signal.aborted) this.#take(formatPosition(position), { analysis, isFinal });
      };
      this.#computer.run('othello', 'deepen', { position, solve }, { signal, onProgress: take }).then(
        (analysis) => take(analysis, true),
        (error: unknown) => {
          if (signal.aborted) return;
          this.#failure = messageOf(error);
          this.#publish();
        },
      );
    }
    this.#publish();
  }

  #take(key: string, found: Known): void {
    // A search that starts again is not shown until it has caught up.
    const isBehind = found.analysis.depth < (this.#known.get(key)?.analysis.depth ?? 0);
    if (isBehind && !found.isFinal) return;
    if (found.isFinal) this.#search = undefined;
    this.#known.set(key, found);
    const [oldest = ''] = this.#known.keys();
    if (this.#known.size > MOST_REMEMBERED) this.#known.delete(oldest);
    this.#publish();
  }

  #describe(analysis: Analysis | undefined): Pick<EngineSnapshot, 'status' | 'statusText'> {
    if (!this.#position) return { status: 'off', statusText: t('The engine is off') };
    if (this.#failure !== undefined)
      return { status: 'failed', statusText: t('The engine stopped. {cause}', { cause: this.#failure }) };
    const status = this.#search ? 'thinking' : 'done';
    if (!analysis) return { status, statusText: this.#search ? t('Thinking') : t('The game is over') };
    if (analysis.exact) return { status, statusText: t('Exact') };
    return {
      status,
      statusText: t(this.#isSolving ? 'Solving, depth {depth}' : 'Depth {depth}', { depth: analysis.depth }),
    };
  }

  #publish(): void {
    const position = this.#position;
    const analysis = position && this.#known.get(formatPosition(position))?.analysis;
    const lines = (analysis?.moves ?? []).flatMap(({ move, score, ...rest }) =>
      move === 'pass' ? [] : { move, score: whole(score), ...rest },
    );
    const [best] = lines;
    const sign = position?.turn === 'black' ? 1 : -1;
    const isInReach =
      position !== undefined && !isFinished(position) && countEmpties(position) <= MAX_SOLVED_EMPTIES;
    this.#published.publish({
      ...this.#describe(analysis),
      valueText: best ? describeValue({ value: sign * best.score, exact: best.exact, book: best.book }) : '',
      lines,
      canSolve: isInReach && !this.#isSolving && !analysis?.exact,
    });
  }
}
