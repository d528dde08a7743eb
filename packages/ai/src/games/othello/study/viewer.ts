import { Observable, ok, refuse, t, type Result } from '@parlour/engine';
import {
  countEmpties,
  isFinished,
  legalMoves,
  squareName,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import { setUpOf, type GameRecord } from '@parlour/engine/othello/records';
import { mainLine, treeOf, withLine } from '@parlour/engine/othello/study';
import { lineFrom, treeAt } from '@parlour/engine/othello/study/internal';
import type { Mark, MoveTree, Path } from '@parlour/engine/othello/study';
import { solvedKey, writtenKey, type AnswerKey, type Solve } from './answer-key.ts';
import { momentAt, TreeCursor } from './cursor.ts';
import { rowsOf, type TreeRow } from './rows.ts';

export const VIEWER_MODES = ['replay', 'play', 'puzzle'] as const;
export type ViewerMode = (typeof VIEWER_MODES)[number];

/** A phone solves this many in a moment. */
const MAX_UNWRITTEN_EMPTIES = 20;

export interface ViewerOptions {
  readonly mode: ViewerMode;
  /** How many moves of the main line to show first. In a puzzle, those that follow are the solution. */
  readonly at?: number | undefined;
  /** It is called only for a puzzle that has no written solution, and only once the reader has acted. */
  readonly solve: Solve;
  /** Waits before a puzzle's reply, so that the move before it can be seen. */
  readonly pause: () => Promise<void>;
}

export interface ViewerSnapshot {
  readonly position: Position;
  readonly path: Path;
  /** The squares that may be chosen. */
  readonly choices: readonly Square[];
  readonly caption: string;
  /** What the last action came to, or what a puzzle asks. */
  readonly notice: string | undefined;
  readonly comment: string | undefined;
  readonly marks: readonly Mark[];
  /** A puzzle keeps its moves back until it is done. */
  readonly tree: MoveTree | undefined;
  readonly rows: readonly TreeRow[];
  readonly canGoBack: boolean;
  readonly canGoOn: boolean;
  readonly hasBranch: boolean;
  readonly puzzle: 'asking' | 'waiting' | 'done' | undefined;
  /** The answer that was just turned down. */
  readonly wrong: Square | undefined;
}

type Outcome = Partial<Pick<ViewerSnapshot, 'notice' | 'wrong' | 'comment'>>;

/** A record for a reader, who can step through it, try moves or solve it, and never changes it. */
export class RecordViewer {
  readonly snapshot: () => ViewerSnapshot;
  readonly subscribe: (listener: (snapshot: ViewerSnapshot) => void) => () => void;
  readonly record: GameRecord;
  readonly mode: ViewerMode;
  readonly #pause: () => Promise<void>;
  readonly #first: Path;
  readonly #key: AnswerKey;
  readonly #cursor = new TreeCursor(() => this.#tree);
  readonly #published: Observable<ViewerSnapshot>;
  #tree: MoveTree;
  #puzzle: ViewerSnapshot['puzzle'];

  /** Without `at`, a replay opens at its start and a free board at its end. A puzzle starts where it is set up. */
  static open(record: GameRecord, options: ViewerOptions): Result<RecordViewer, 'bad-puzzle'> {
    const { mode } = options;
    const opensAtEnd = mode === 'play' || (mode === 'puzzle' && setUpOf(record.start) === undefined);
    const line = mainLine(treeOf(record));
    const first = line.slice(0, options.at ?? (opensAtEnd ? record.moves.length : 0));
    const isWritten = first.length < line.length;
    const { position } = momentAt(record.start, first);
    if (mode === 'puzzle' && isFinished(position))
      return refuse('bad-puzzle', 'The game is over here, so there is no puzzle to solve.');
    if (mode === 'puzzle' && !isWritten && countEmpties(position) > MAX_UNWRITTEN_EMPTIES) {
      return refuse(
        'bad-puzzle',
        'A puzzle with more than {count} empty squares needs its solution: give the moves, and “at” for where it starts.',
        { count: MAX_UNWRITTEN_EMPTIES },
      );
    }
    const key = isWritten ? writtenKey(treeOf(record)) : solvedKey(record.start, options.solve);
    return ok(new RecordViewer(record, first, key, options));
  }

  private constructor(record: GameRecord, first: Path, key: AnswerKey, { mode, pause }: ViewerOptions) {
    this.record = record;
    this.mode = mode;
    this.#pause = pause;
    this.#first = first;
    this.#key = key;
    this.#tree = treeOf(record);
    this.#published = new Observable(this.#begin());
    this.snapshot = this.#published.snapshot;
    this.subscribe = this.#published.subscribe;
  }

  /** Returns to what was first shown, without the moves that the reader has tried. */
  restart(): void {
    if (this.#puzzle !== 'waiting') this.#published.publish(this.#begin());
  }

  goTo(path: Path): void {
    if (!this.#isUnsolved) this.#show(path);
  }

  /** Moves along the line in hand, backwards if `moves` is negative. An infinite step goes to either end. */
  step(moves: number): void {
    this.goTo(this.#cursor.afterStep(moves, this.record.moves));
  }

  switchBranch(direction: 1 | -1): void {
    this.goTo(this.#cursor.otherBranch(direction) ?? this.#cursor.path);
  }

  /** Follows a replay's move, plays on a free board, or answers a puzzle. */
  async choose(square: Square): Promise<void> {
    const { path, position, choices } = this.snapshot();
    if (choices.includes(square)) {
      if (this.#puzzle === 'asking') await this.#consult(() => this.#answer(square));
      else this.#play(square);
    } else if (this.mode !== 'replay' && this.#puzzle !== 'waiting') {
      const line = lineFrom(position, [square]);
      if (!line.ok) this.#show(path, { notice: line.error.message });
    }
  }

  /** Gives a puzzle up, and shows the next move of its solution, with the rest to step through. */
  async reveal(): Promise<void> {
    if (this.#puzzle !== 'asking') return;
    await this.#consult(async () => {
      const { path } = this.#cursor;
      let line = path;
      for (let move = await this.#key.best(line); move !== undefined; move = await this.#key.best(line))
        line = [...line, move];
      this.#tree = withLine(this.#tree, line);
      this.#puzzle = 'done';
      this.#show(line.slice(0, path.length + 1), { notice: t('This is the solution.') });
    });
  }

  get #isUnsolved(): boolean {
    return this.#puzzle === 'asking' || this.#puzzle === 'waiting';
  }

  #begin(): ViewerSnapshot {
    this.#tree = treeOf(this.record);
    this.#puzzle = this.mode === 'puzzle' ? 'asking' : undefined;
    this.#cursor.goTo(this.#first);
    this.#cursor.forgetTrail();
    return this.#describe({ notice: this.#puzzle && t('Find the best move.') });
  }

  /** Holds the board while the key is asked. The search may fail to load, and the reader can then try again. */
  async #consult(task: () => Promise<void>): Promise<void> {
    const { path } = this.#cursor;
    this.#puzzle = 'waiting';
    this.#show(path, { notice: t('Thinking…') });
    try {
      await task();
    } catch {
      this.#puzzle = 'asking';
      this.#show(path, { notice: t('The search could not be started. Reload the page to try again.') });
    }
  }

  async #answer(square: Square): Promise<void> {
    const { path, position } = this.snapshot();
    if (!(await this.#key.accepts(path, square))) {
      const { comment = this.snapshot().comment } = treeAt(this.#tree, [...path, square]) ?? {};
      const notice = t('{square} is not the move. Try another.', { square: squareName(square) });
      this.#puzzle = 'asking';
      this.#show(path, { notice, wrong: square, comment });
      return;
    }
    this.#play(square, { notice: t('That is right.') });
    while (this.snapshot().position.turn !== position.turn && this.#key.goesOn(this.#cursor.path)) {
      const [reply] = await Promise.all([this.#key.best(this.#cursor.path), this.#pause()]);
      if (reply === undefined) break;
      this.#play(reply);
    }
    const goesOn = this.#key.goesOn(this.#cursor.path);
    this.#puzzle = goesOn ? 'asking' : 'done';
    this.#show(this.#cursor.path, { notice: goesOn ? t('Find the next move.') : t('Solved.') });
  }

  #play(square: Square, outcome?: Outcome): void {
    const path = [...this.#cursor.path, square];
    this.#tree = withLine(this.#tree, path);
    this.#show(path, outcome);
  }

  #show(path: Path, outcome: Outcome = {}): void {
    this.#cursor.goTo(path);
    this.#published.publish(this.#describe(outcome));
  }

  #describe(outcome: Outcome): ViewerSnapshot {
    const { path } = this.#cursor;
    const { position, caption } = momentAt(this.record.start, path);
    const { children = [], marks = [], comment } = treeAt(this.#tree, path) ?? {};
    const isOpen = !this.#isUnsolved;
    const moves = this.mode === 'replay' ? children.map(({ move }) => move) : legalMoves(position);
    // On a free board, and in a puzzle, the first line that is played goes on from the game's.
    const gameLength = this.mode === 'replay' ? this.record.moves.length : Infinity;
    return {
      ...{ position, path, caption, comment, marks, notice: undefined, wrong: undefined },
      choices: this.#puzzle === 'waiting' ? [] : moves,
      tree: isOpen ? this.#tree : undefined,
      rows: isOpen ? rowsOf(this.#tree, path, gameLength) : [],
      canGoBack: isOpen && path.length > 0,
      canGoOn: isOpen && children.length > 0,
      hasBranch: isOpen && this.#cursor.otherBranch(1) !== undefined,
      puzzle: this.#puzzle,
      ...outcome,
    };
  }
}
