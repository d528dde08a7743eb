import { Observable, t, unwrap, type Result } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import {
  discAt,
  legalMoves,
  othello,
  playMove,
  squareName,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import { AttemptController, boardAfter, type AttemptSnapshot, type ReviewBoard } from '../review/attempt.ts';
import type { Card, Course, Learner, Onward } from './card.ts';
import { courseOf } from './courses.ts';
import type { Exercise } from './exercises.ts';
import { parseTopic } from './syllabus.ts';

/** What a practice needs from its app. */
export interface PracticeOptions extends Omit<Learner, 'now'> {
  /** How long each move of a line stays on the board before the next, in milliseconds. */
  readonly pauseMs?: number;
  /** An earlier snapshot's `place`, to begin at that page or puzzle. */
  readonly from?: string | undefined;
  /** The time, in milliseconds since 1970. */
  readonly now?: () => number;
}

/** All that the screen of a lesson or a puzzle draws. */
export interface PracticeSnapshot {
  /** A move is taken while `asking`. `proceed()` goes on from `wrong`, `done` and `failed`. The rest pass by themselves. */
  readonly phase: 'loading' | 'asking' | 'busy' | 'wrong' | 'done' | 'failed';
  readonly title: string;
  /** Such as "Page 2 of 4" or "Difficulty 3 of 10". */
  readonly detail: string;
  /** What is shown or asked. */
  readonly text: string;
  /** Paragraphs that follow the text where there is no board, such as what a repertoire lacks. */
  readonly notes: readonly string[];
  /** The answer to the last try. */
  readonly feedback: { readonly text: string; readonly tone: 'good' | 'bad' | 'plain' } | undefined;
  readonly board: ReviewBoard | undefined;
  /** The main button. If it has a topic, the app opens that; otherwise it calls `proceed()`. */
  readonly onward: Onward | undefined;
  readonly canGoBack: boolean;
  /** The position that the page began with, for the analysis board. */
  readonly start: Position | undefined;
  /** The topic that opens this same puzzle on another device. */
  readonly code: string | undefined;
  readonly place: string | undefined;
  /** Why progress could not be stored. */
  readonly warning: string | undefined;
}

const BLANK: PracticeSnapshot = {
  phase: 'loading',
  title: '',
  detail: '',
  text: '',
  notes: [],
  feedback: undefined,
  board: undefined,
  onward: undefined,
  canGoBack: false,
  start: undefined,
  code: undefined,
  place: undefined,
  warning: undefined,
};

/** Runs a lesson, a run of puzzles, the person's own mistakes or a drill. An app draws its snapshots and passes on each move. */
export class Practice {
  readonly #published = new Observable<PracticeSnapshot>({ ...BLANK, title: t('Learn Othello') });
  readonly snapshot: () => PracticeSnapshot = this.#published.snapshot;
  readonly subscribe: (listener: (snapshot: PracticeSnapshot) => void) => () => void =
    this.#published.subscribe;
  readonly #course: Course;
  readonly #pauseMs: number;
  #work = new AbortController();
  #index = 0;
  #card: Card | undefined;
  #exercise: Exercise<Card> | undefined;
  #attempt: AttemptController | undefined;
  #isRecorded = false;
  #isMissed = false;
  #wasShown = false;
  #storing: Promise<unknown> = Promise.resolve();

  /** The topic is any that `parseTopic` gives, and it throws at another. Nothing is worked out until {@link start}. */
  constructor(topic: string, { pauseMs = 0, now = Date.now, from, ...learner }: PracticeOptions) {
    this.#course = courseOf(unwrap(parseTopic(topic)), { ...learner, now }, from);
    this.#pauseMs = pauseMs;
  }

  /** Opens the current page from its beginning. */
  start(): void {
    this.#update({ phase: 'loading', onward: undefined, feedback: undefined, ...this.#withoutMoves() });
    this.#run(async (signal) => {
      await this.#storing;
      const report = (text: string): void => {
        if (!signal.aborted) this.#update({ ...BLANK, title: this.snapshot().title, text });
      };
      const card = await this.#course(this.#index, signal, report);
      signal.throwIfAborted();
      await this.#open(card, signal);
    });
  }

  /** Cancels all work in hand. Call it when the screen closes. */
  stop(): void {
    this.#work.abort();
    this.#attempt?.stop();
  }

  /** Resolves once the person is wanted again, and the progress so far is stored. */
  async settled(): Promise<PracticeSnapshot> {
    await this.#published.until(({ phase }) => phase !== 'loading' && phase !== 'busy');
    await this.#storing;
    return this.snapshot();
  }

  /** Tries a move. One that is not legal is explained, and does not count as a miss. */
  play(move: Square): void {
    const position = this.#exercise?.question.position;
    if (this.snapshot().phase === 'done' && !this.#card?.exercise)
      this.#update({
        feedback: { text: t('This page is only to watch. Your turn comes soon.'), tone: 'plain' },
      });
    if (this.snapshot().phase !== 'asking' || !position) return;
    if (legalMoves(position).includes(move)) {
      this.#try(move, (attempt) => attempt.play(move));
      return;
    }
    const text = t(
      discAt(position, move) ? '{square} is already taken.' : '{square} is not legal: it would flip nothing.',
      { square: squareName(move) },
    );
    this.#update({ feedback: { text, tone: 'bad' } });
  }

  /** Tries a typed move, after taking back a wrong one, and says whether it named a square. */
  enter(text: string): boolean {
    if (this.snapshot().phase === 'wrong') this.proceed();
    const position = this.#exercise?.question.position;
    if (this.snapshot().phase !== 'asking' || !position) return false;
    const move = othello.parse(text, { options: { start: '' }, start: position, history: [], position });
    if (move.ok && move.value !== 'pass') {
      this.play(move.value);
      return true;
    }
    const why = move.ok ? t('You have a move, and so cannot pass.') : move.error.message;
    this.#update({ feedback: { text: why, tone: 'bad' } });
    return false;
  }

  /** Plays the right move for the person, which counts as a miss. */
  reveal(): void {
    const { phase } = this.snapshot();
    if (this.#exercise && (phase === 'asking' || phase === 'wrong'))
      this.#try(this.#exercise.question.answer.move, (attempt) => attempt.reveal());
  }

  /** Gives the position for the analysis board. That shows the scores, so an exercise that is still open counts as a miss. */
  analyse(): Position | undefined {
    if (this.#exercise) this.#record(false);
    return this.snapshot().start;
  }

  /** Does what the main button says: takes a wrong move back, turns the page, or tries again what failed. */
  proceed(): void {
    const { phase, onward } = this.snapshot();
    if (phase === 'wrong') this.#ask(undefined);
    if (phase === 'done' && onward?.topic === undefined) this.#turnTo(this.#index + 1);
    if (phase === 'failed') this.start();
  }

  /** Returns to a lesson's previous page. */
  back(): void {
    if (this.snapshot().canGoBack) this.#turnTo(this.#index - 1);
  }

  #turnTo(index: number): void {
    this.#index = index;
    this.#forgetResult();
    this.#update({ canGoBack: false });
    this.start();
  }

  #forgetResult(): void {
    this.#isRecorded = this.#isMissed = this.#wasShown = false;
  }

  async #open(card: Card, signal: AbortSignal, feedback?: PracticeSnapshot['feedback']): Promise<void> {
    const {
      title,
      detail = '',
      text,
      notes = [],
      position,
      marked = [],
      shows = [],
      exercise,
      code,
      place,
      canGoBack = false,
    } = card;
    this.#card = card;
    this.#isMissed ||= card.wasMissed ?? false;
    const board = position && { ...boardAfter(position, undefined), placed: card.last, marked };
    this.#update({ title, detail, text, notes, board, code, place, canGoBack, start: position });
    this.#take(exercise);
    if (exercise) {
      this.#ask(feedback);
      return;
    }
    if (shows.length > 0) this.#update({ phase: 'busy' });
    await this.#show(shows, signal);
    this.#finish(undefined, marked);
  }

  #take(exercise: Exercise<Card> | undefined): void {
    this.#exercise = exercise;
    this.#attempt = exercise && new AttemptController(exercise.question);
  }

  /** Puts the question's position on the board. The last move stays marked if it is there already. */
  #ask(feedback: PracticeSnapshot['feedback'], shown?: ReviewBoard): void {
    const position = this.#exercise?.question.position;
    if (!position) return;
    const marked = shown ? [] : (this.#card?.marked ?? []);
    const board = {
      ...(shown ?? { ...boardAfter(position, undefined), placed: this.#card?.last }),
      position,
      marked,
      legal: legalMoves(position),
    };
    this.#update({ phase: 'asking', onward: undefined, feedback, board });
  }

  #try(move: Square, act: (attempt: AttemptController) => void): void {
    const [exercise, attempt] = [this.#exercise, this.#attempt];
    if (!exercise || !attempt) return;
    const board = boardAfter(exercise.question.position, move);
    this.#update({ phase: 'busy', onward: undefined, feedback: undefined, board });
    this.#run(async (signal) => {
      act(attempt);
      const ruling = await ruled(attempt);
      signal.throwIfAborted();
      if (ruling.phase === 'failed') {
        this.#ask({ text: ruling.text, tone: 'bad' });
        return;
      }
      if (ruling.phase !== 'right') this.#record(false);
      this.#wasShown ||= ruling.phase !== 'right' && ruling.phase !== 'wrong';
      const {
        replies = [],
        text = ruling.text,
        textIfShown = text,
        marked = [],
        next,
        card,
      } = await exercise.follow(move, ruling.phase !== 'wrong', signal);
      if (card) this.#record(true);
      await this.#show(replies, signal);

      if (ruling.phase === 'wrong') {
        const onward = { label: t('Try again') };
        this.#update({
          phase: 'wrong',
          onward,
          feedback: { text, tone: 'bad' },
          ...this.#withoutMoves(marked),
        });
        return;
      }
      const tone = ruling.phase === 'right' ? 'good' : 'plain';
      if (card) {
        const said = this.#wasShown ? textIfShown : text;
        this.#forgetResult();
        await this.#open(card, signal, { text: said, tone });
        return;
      }
      this.#take(next);
      if (next) {
        this.#ask({ text, tone }, this.snapshot().board);
        return;
      }
      const sentences = [
        this.#wasShown ? textIfShown : text,
        this.#card?.moral,
        this.#isMissed && this.#card?.onResult && t('This one does not count as solved.'),
      ];
      this.#finish(
        { text: sentences.filter(Boolean).join(' '), tone: this.#wasShown ? 'plain' : tone },
        marked,
      );
    });
  }

  /** Plays some moves on the board, slowly enough to be followed. */
  async #show(moves: readonly Square[], signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    for (const move of moves) {
      if (this.#pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, this.#pauseMs));
      signal.throwIfAborted();
      const position = this.snapshot().board?.position;
      if (position) this.#update({ board: boardAfter(playMove(position, 'pass') ?? position, move) });
    }
  }

  #finish(feedback: PracticeSnapshot['feedback'], marked: readonly Square[]): void {
    this.#record(true);
    this.#store(this.#card?.onFinish?.());
    this.#update({ phase: 'done', feedback, onward: this.#card?.onward, ...this.#withoutMoves(marked) });
  }

  /** Only the first result counts, so a puzzle that is left after a miss stays missed. */
  #record(right: boolean): void {
    if (!this.#isRecorded) this.#store(this.#card?.onResult?.(right));
    this.#isRecorded = true;
    this.#isMissed ||= !right;
  }

  #store(write: Promise<Result<unknown>> | undefined): void {
    const told = write?.then((stored) =>
      this.#update({ warning: stored.ok ? undefined : stored.error.message }),
    );
    this.#storing = Promise.all([this.#storing, told]);
  }

  #withoutMoves(marked: readonly Square[] = []): Pick<PracticeSnapshot, 'board'> {
    const { board } = this.snapshot();
    return { board: board && { ...board, marked, legal: [] } };
  }

  /** Does one piece of work in place of any other. */
  #run(work: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    const { signal } = (this.#work = new AbortController());
    work(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#update({
        phase: 'failed',
        onward: { label: t('Try again') },
        feedback: { text: messageOf(error), tone: 'bad' },
      });
    });
  }

  #update(change: Partial<PracticeSnapshot>): void {
    this.#published.publish({ ...this.snapshot(), ...change });
  }
}

/** The attempt as it stands once any search is over. */
function ruled(attempt: AttemptController): Promise<AttemptSnapshot> {
  return new Promise((resolve) => {
    const check = (state: AttemptSnapshot): void => {
      if (state.phase === 'judging') return;
      unsubscribe();
      resolve(state);
    };
    const unsubscribe = attempt.subscribe(check);
    check(attempt.snapshot());
  });
}
