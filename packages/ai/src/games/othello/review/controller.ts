import { Observable } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import { playMove, type Colour, type Square } from '@parlour/engine/othello';
import { COLOURS } from '@parlour/engine/othello/internal';
import { saveOfRecord, type GameRecord } from '@parlour/engine/othello/records';
import type { Save } from '@parlour/engine/saves';
import type { Computer } from '../../../worker/computer.ts';
import { dealtMoves } from '../openings/balanced.ts';
import { withDealt } from './assemble.ts';
import { AttemptController, isOver, retryQuestion } from './attempt.ts';
import type { ReviewCache } from './cache.ts';
import { isError } from './grades.ts';
import type { ReviewDepth } from './review.ts';
import { initialState, snapshotOf, type ReviewSnapshot, type ReviewState } from './snapshot.ts';
import type { GameReview } from './types.ts';

/** What a review screen may be told, besides the game. */
export interface ReviewOptions extends ReviewDepth {
  /** The side that the person played. Their mistakes are the ones to try again, and they keep it when playing on. */
  readonly side?: Colour;
  /** How long each move took, passes not counted, if the game had clocks. */
  readonly times?: readonly number[];
  /** How many moves at the start were dealt, and so are not graded. */
  readonly dealt?: number;
  /** Where finished reviews are kept, so that they need not be worked out twice. */
  readonly cache?: ReviewCache;
}

/** The moves that lead to a board, and the side that a person would most likely want to take there. */
export interface ShownLine {
  readonly record: Omit<GameRecord, 'end'>;
  readonly side: Colour;
  readonly origin: 'imported' | 'retry';
}

/** The side of the one person who played a saved game on this device, if there was just one. */
function personsSide({ seats, held }: Save): Colour | undefined {
  const own = COLOURS.filter((_, seat) => seats[seat]?.kind === 'person' && (held?.includes(seat) ?? true));
  return own.length === 1 ? own[0] : undefined;
}

/** What a save tells a review, besides its moves. */
export function reviewOptionsOf(save: Save): Pick<ReviewOptions, 'side' | 'times' | 'dealt'> {
  const times = save.clock?.times.filter((_, index) => save.moves[index] !== 'pass');
  return { side: personsSide(save), times, dealt: dealtMoves(save) };
}

/** The state and behaviour of a review screen. An app draws its snapshots and passes on what the person does. */
export class ReviewController {
  readonly record: GameRecord;
  readonly snapshot: () => ReviewSnapshot;
  readonly subscribe: (listener: (snapshot: ReviewSnapshot) => void) => () => void;
  readonly #computer: Pick<Computer, 'run'>;
  readonly #depth: number | undefined;
  readonly #dealt: number;
  readonly #cache: ReviewCache | undefined;
  readonly #published: Observable<ReviewSnapshot>;
  #state: ReviewState;
  #reviewing: AbortController | undefined;
  #attempt: AttemptController | undefined;

  /** Nothing is worked out until {@link start}. The cursor begins at the end of the game. */
  constructor(
    computer: Pick<Computer, 'run'>,
    record: GameRecord,
    { depth, side, times, dealt = 0, cache }: ReviewOptions = {},
  ) {
    this.record = record;
    this.#computer = computer;
    this.#depth = depth;
    this.#dealt = dealt;
    this.#cache = cache;
    this.#state = { ...initialState(record, side), times };
    this.#published = new Observable(snapshotOf(this.#state));
    this.snapshot = this.#published.snapshot;
    this.subscribe = this.#published.subscribe;
  }

  /** Begins the review, or begins it again after a failure or a stop. */
  start(): void {
    if (this.#reviewing ?? this.#state.review.complete) return;
    const { signal } = (this.#reviewing = new AbortController());
    const show = (review: GameReview): void => {
      // A second run finds the same as the first, so what is on show stays until it is overtaken.
      if (!signal.aborted && review.graph.length > this.#state.review.graph.length)
        this.#update({ review: withDealt(review, this.#dealt) });
    };
    this.#review(signal, show).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#reviewing = undefined;
      this.#update({ failure: messageOf(error) });
    });
    this.#update({ failure: undefined });
  }

  /** Cancels all work in hand. Call it when the screen closes. */
  stop(): void {
    this.#reviewing?.abort();
    this.#reviewing = undefined;
    if (this.#state.attempt?.phase === 'judging') this.leaveAttempt();
  }

  /** Shows the position after this many moves, or the nearest that there is. It ends any attempt. */
  goTo(cursor: number): void {
    this.#attempt?.stop();
    this.#attempt = undefined;
    const nearest = Math.max(0, Math.min(this.#state.steps.length, Math.round(cursor) || 0));
    this.#update({ cursor: nearest, attempt: undefined });
  }

  /** Moves forwards, or backwards if `moves` is negative. */
  step(moves: number): void {
    this.goTo(this.#state.cursor + moves);
  }

  /** Goes to the next (1) or previous (-1) turning point, or move that is worth trying again. It wraps round. */
  jump(to: 'turning-point' | 'error', direction: 1 | -1 = 1): void {
    const { review, cursor } = this.#state;
    const stops = (to === 'error' ? review.moves.filter(isError) : review.turningPoints).map(
      ({ number }) => number,
    );
    if (direction < 0) stops.reverse();
    const stop = stops.find((number) => Math.sign(number - cursor) === direction) ?? stops[0];
    if (stop !== undefined) this.goTo(stop);
  }

  /** Asks for a better move in place of an inaccuracy or worse: the snapshot's `nextTry`, unless one is named. */
  tryAgain(number: number | undefined = this.snapshot().nextTry): void {
    const index = (number ?? 0) - 1;
    const [mistake, step] = [this.#state.review.moves[index], this.#state.steps[index]];
    if (!mistake || !step || !isError(mistake)) return;
    this.#attempt?.stop();
    const question = retryQuestion(this.#computer, step.before, mistake, { depth: this.#depth });
    const attempt = (this.#attempt = new AttemptController(question));
    const show = (): void =>
      this.#update({ cursor: index, attempt: { number: mistake.number, ...attempt.snapshot() } });
    attempt.subscribe(show);
    show();
  }

  /** Tries a move in an attempt. The caption gives the verdict, or says that the move is not legal. */
  play(move: Square): void {
    this.#attempt?.play(move);
  }

  /** Gives up an attempt, and shows the best move. */
  reveal(): void {
    this.#attempt?.reveal();
  }

  /** Ends an attempt. One that is over returns to its move; one that is not stops short, so the answer stays hidden. */
  leaveAttempt(): void {
    const { attempt } = this.#state;
    if (attempt) this.goTo(isOver(attempt) ? attempt.number : attempt.number - 1);
  }

  /** The game as far as the board on show. At a mistake, its side is the one that made it, unless the person's is known. */
  shownLine(): ShownLine {
    const { attempt, cursor, steps, review, side } = this.#state;
    const { position } = this.snapshot().board;
    const found = attempt?.shown === undefined ? [] : [attempt.shown];
    const record = { ...this.record, moves: [...this.record.moves.slice(0, cursor), ...found] };
    if (attempt) return { record, side: steps[cursor]?.before.turn ?? position.turn, origin: 'retry' };
    const current = review.moves[cursor - 1];
    const likely = current && isError(current) ? current.side : (playMove(position, 'pass') ?? position).turn;
    return { record, side: side ?? likely, origin: 'imported' };
  }

  /** A new save that goes on from the board on show, against a level or between two people. */
  playOn(level?: string, side?: Colour): Save {
    const line = this.shownLine();
    return saveOfRecord(line.record, { level, side: side ?? line.side, origin: line.origin });
  }

  async #review(signal: AbortSignal, show: (review: GameReview) => void): Promise<void> {
    const game = { start: this.record.start, moves: [...this.record.moves], depth: this.#depth };
    const kept = this.#cache && (await this.#cache.find(game));
    const review =
      kept ?? (await this.#computer.run('othello', 'review', game, { signal, onProgress: show }));
    if (!kept) void this.#cache?.keep(game, review);
    show(review);
  }

  #update(change: Partial<ReviewState>): void {
    this.#state = { ...this.#state, ...change };
    this.#published.publish(snapshotOf(this.#state));
  }
}
