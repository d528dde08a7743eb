import { Observable, t } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import {
  flanks,
  legalMoves,
  playMove,
  squareName,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import type { Computer } from '../../../worker/computer.ts';
import { isError } from './grades.ts';
import type { ReviewDepth } from './review.ts';
import { answerText, attemptText, challengeText } from './sentences.ts';
import type { Judgement } from './types.ts';

/** What to draw on the board. */
export interface ReviewBoard {
  readonly position: Position;
  /** The disc that was just placed, and those that it flipped. */
  readonly placed: Square | undefined;
  readonly flipped: readonly Square[];
  /** Where that disc would better have gone. */
  readonly best: Square | undefined;
  /** The squares that the caption speaks of. In an attempt, the moves that have been found wanting. */
  readonly marked: readonly Square[];
  /** The moves that may be tried. There are none unless an attempt is waiting for one. */
  readonly legal: readonly Square[];
}

/** Whether a move answers a question, and the sentences that say so. */
export interface Ruling {
  readonly right: boolean;
  readonly text: string;
}

/** A position in which a good move is to be found: a mistake to try again, or a puzzle. */
export interface Question {
  readonly position: Position;
  /** What is asked. */
  readonly text: string;
  /** What is shown to someone who gives up. */
  readonly answer: { readonly move: Square; readonly text: string };
  /** Moves that are known to be wrong from the start. */
  readonly rejected?: readonly Square[];
  /** Rules on a legal move, at once or after a search. */
  judge(move: Square, signal: AbortSignal): Ruling | Promise<Ruling>;
}

/** How far an attempt at a question has come. */
export interface AttemptState {
  /** A move may be tried while it is `asking`, `wrong` or `failed`. It is over once `right` or `revealed`. */
  readonly phase: 'asking' | 'judging' | 'wrong' | 'failed' | 'right' | 'revealed';
  readonly text: string;
  /** The moves that have been found wanting. */
  readonly rejected: readonly Square[];
  /** The move that is on the board: being judged, accepted or revealed. */
  readonly shown?: Square;
}

/** An attempt, with its board. */
export interface AttemptSnapshot extends AttemptState {
  readonly board: ReviewBoard;
}

export const isOver = ({ phase }: AttemptState): boolean => phase === 'right' || phase === 'revealed';
const takesMove = (attempt: AttemptState): boolean => !isOver(attempt) && attempt.phase !== 'judging';

export function boardAfter(position: Position, move: Square | undefined): ReviewBoard {
  const unmarked = { best: undefined, marked: [], legal: [] };
  if (move === undefined) return { position, placed: undefined, flipped: [], ...unmarked };
  const flipped = flanks(position, move).flatMap(({ discs }) => discs);
  return { position: playMove(position, move) ?? position, placed: move, flipped, ...unmarked };
}

export function attemptBoard(position: Position, attempt: AttemptState): ReviewBoard {
  const legal = takesMove(attempt) ? legalMoves(position) : [];
  return { ...boardAfter(position, attempt.shown), marked: attempt.rejected, legal };
}

/** Takes moves for a question until one is right or the answer is asked for. Its snapshots never hold the answer early. */
export class AttemptController {
  readonly snapshot: () => AttemptSnapshot;
  readonly subscribe: (listener: (snapshot: AttemptSnapshot) => void) => () => void;
  readonly #question: Question;
  readonly #published: Observable<AttemptSnapshot>;
  #judging: AbortController | undefined;

  constructor(question: Question) {
    const state: AttemptState = { phase: 'asking', text: question.text, rejected: question.rejected ?? [] };
    this.#question = question;
    this.#published = new Observable({ ...state, board: attemptBoard(question.position, state) });
    this.snapshot = this.#published.snapshot;
    this.subscribe = this.#published.subscribe;
  }

  /** Tries a move. The snapshot's text gives the ruling, or says that the move is not legal. */
  play(move: Square): void {
    if (!takesMove(this.snapshot())) return;
    const square = squareName(move);
    if (!legalMoves(this.#question.position).includes(move)) {
      this.#amend({ text: t('{square} is not a legal move here.', { square }) });
      return;
    }
    const { signal } = (this.#judging = new AbortController());
    const ruling = this.#question.judge(move, signal);
    if (!(ruling instanceof Promise)) {
      this.#settle(move, ruling);
      return;
    }
    this.#amend({ phase: 'judging', shown: move, text: t('Checking {square}...', { square }) });
    ruling.then(
      (given) => {
        if (!signal.aborted) this.#settle(move, given);
      },
      (error: unknown) => {
        const text = t('{square} could not be checked. {cause} Play it again to retry.', {
          square,
          cause: messageOf(error),
        });
        if (!signal.aborted) this.#amend({ phase: 'failed', shown: undefined, text });
      },
    );
  }

  /** Gives up, and shows the answer. */
  reveal(): void {
    if (isOver(this.snapshot())) return;
    this.stop();
    const { move, text } = this.#question.answer;
    this.#amend({ phase: 'revealed', shown: move, text });
  }

  /** Cancels any ruling in hand. Call it when the attempt is left. */
  stop(): void {
    this.#judging?.abort();
  }

  #settle(move: Square, { right, text }: Ruling): void {
    const rejected = [...new Set([...this.snapshot().rejected, move])];
    this.#amend(
      right ? { phase: 'right', shown: move, text } : { phase: 'wrong', shown: undefined, text, rejected },
    );
  }

  #amend(change: Partial<AttemptState>): void {
    const state = { ...this.snapshot(), ...change };
    this.#published.publish({ ...state, board: attemptBoard(this.#question.position, state) });
  }
}

/** Asks for a better move than a mistake, and accepts any that would be graded best or good. */
export function retryQuestion(
  computer: Pick<Computer, 'run'>,
  position: Position,
  mistake: Judgement,
  { depth }: ReviewDepth = {},
): Question {
  const rule = (judgement: Judgement): Ruling => ({
    right: !isError(judgement),
    text: attemptText(judgement),
  });
  return {
    position,
    text: challengeText(position.turn, mistake),
    answer: { move: mistake.best, text: answerText(mistake) },
    rejected: [mistake.move],
    judge(move, signal) {
      if (move === mistake.move)
        return {
          right: false,
          text: t('{square} is what was played. Try another move.', { square: squareName(move) }),
        };
      if (move === mistake.best) return rule({ ...mistake, move, loss: 0, grade: 'best' });
      return computer.run('othello', 'judge', { position, move, depth }, { signal }).then(rule);
    },
  };
}
