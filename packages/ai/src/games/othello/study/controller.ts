import { msg, Observable, ok, refuse, t, type Result } from '@parlour/engine';
import { formatPosition, legalMoves, type Position, type Square } from '@parlour/engine/othello';
import { describeRecord, type GameRecord } from '@parlour/engine/othello/records';
import { encodeStudy, mainLine, marked } from '@parlour/engine/othello/study';
import {
  cleanDetail,
  commented,
  gameOf,
  lineFrom,
  MOVE_SIGNS,
  parseMark,
  signed,
  squaresIn,
} from '@parlour/engine/othello/study/internal';
import { StudyDraft, withLine } from '@parlour/engine/othello/study';
import { treeAt, withMainLine, withoutBranch } from '@parlour/engine/othello/study/internal';
import type { Mark, MoveTree, Path, Study, StudyContent } from '@parlour/engine/othello/study';
import type { Collection } from '@parlour/engine/saves';
import { shownOpening } from '../openings/names.ts';
import type { ShownLine } from '../review/controller.ts';
import { describeConflict, type ShownConflict } from './conflicts.ts';
import { momentAt, sharedStart, TreeCursor } from './cursor.ts';
import { EditHistory } from './history.ts';
import type { OpenedAnalysis } from './open.ts';
import { rowsOf, type TreeRow } from './rows.ts';
import { StudySaver } from './saver.ts';

/** What an analysis board may be told, besides what it starts from. */
export interface AnalysisOptions {
  /** The position to show first, or the nearest that the tree has. It is the end of the main line unless given. */
  readonly path?: Path;
  /** Where `save` keeps it. */
  readonly studies?: Collection<Study>;
}

/** All that an analysis board draws, apart from the engine's scores. */
export interface AnalysisSnapshot {
  /** The title that it was given, or else its players or its opening. */
  readonly title: string;
  /** The same, unless it would only be the opening. */
  readonly heading: string | undefined;
  readonly tree: MoveTree;
  readonly rows: readonly TreeRow[];
  readonly path: Path;
  /** The position on show, after any pass that was due. */
  readonly position: Position;
  readonly legal: readonly Square[];
  /** The moves that the tree has from here, main line first. */
  readonly next: readonly Square[];
  /** "Move 12: White played f4. Black to move." It suits a live region. */
  readonly caption: string;
  readonly opening: string | undefined;
  readonly comment: string;
  readonly marks: readonly Mark[];
  /** Which of `MOVE_SIGNS` the move on show has. */
  readonly sign: string | undefined;
  /** Whether the position is one of the game's. */
  readonly isOnMainLine: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The first thing that two copies both changed, until it is edited or settled. One on show comes first. */
  readonly conflict: ShownConflict | undefined;
  /** What the last action did that may not be plain to see. */
  readonly notice: string | undefined;
  /** The id of its study, once it has been saved. From then on every change is saved too. */
  readonly savedAs: string | undefined;
  /** Whether it has changes that are not in a study. */
  readonly isUnsaved: boolean;
  /** Why the last change could not be saved. */
  readonly problem: string | undefined;
}

const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const RESULT_GONE = msg(
  'The main line is no longer the game that was played, so it has no result. Undo restores it.',
);
const KEPT_FOR_OTHERS = msg('Another window has changed that since, so it stays.');

/** A tree of moves, and a place in it. An app draws its snapshots and passes on what the person does. */
export class AnalysisController {
  readonly snapshot: () => AnalysisSnapshot;
  readonly subscribe: (listener: (snapshot: AnalysisSnapshot) => void) => () => void;
  readonly #draft: StudyDraft;
  readonly #history: EditHistory;
  readonly #saver: StudySaver | undefined;
  readonly #published: Observable<AnalysisSnapshot>;
  readonly #cursor = new TreeCursor(() => this.#tree);
  /** It stays the same object until the board changes, so that a screen can tell when to search again. */
  #position: Position;
  #notice: string | undefined;

  constructor(
    { record, title = record.title, study }: OpenedAnalysis,
    { path, studies }: AnalysisOptions = {},
  ) {
    this.#draft = new StudyDraft(study ?? { ...record, title });
    this.#history = new EditHistory(this.#draft);
    this.#saver = studies && new StudySaver(studies, this.#draft, study);
    this.#position = record.start;
    this.#cursor.goTo(path ?? record.moves);
    this.#published = new Observable(this.#describe());
    this.snapshot = this.#published.snapshot;
    this.subscribe = this.#published.subscribe;
  }

  /** Plays moves from the position on show. Those that the tree lacks become a variation. */
  play(...moves: readonly Square[]): Result<void> {
    const line = lineFrom(this.snapshot().position, moves);
    if (!line.ok) return line;
    const path = [...this.#path, ...moves];
    this.#edit({ tree: withLine(this.#tree, path) }, path);
    return ok(undefined);
  }

  /** Plays typed moves, such as `f5` or `f5 d6 c3`. */
  enter(text: string): Result<void> {
    const squares = squaresIn(text);
    return squares.ok ? this.play(...squares.value) : squares;
  }

  /** Shows the position that a path leads to, or the nearest that the tree has. */
  goTo(path: Path): void {
    this.#history.endTyping();
    this.#show(path);
  }

  /** Moves along the line in hand, backwards if `moves` is negative. An infinite step goes to either end. */
  step(moves: number): void {
    this.goTo(this.#cursor.afterStep(moves, gameOf(this.#draft.content).moves));
  }

  /** Goes to the next (1) or previous (-1) branch of the nearest fork, at or before the move on show. It wraps round. */
  switchBranch(direction: 1 | -1): void {
    const other = this.#cursor.otherBranch(direction);
    if (other) this.goTo(other);
  }

  /** Returns to the game, which is the main line, where the variation in hand left it. */
  backToGame(): void {
    this.goTo(sharedStart(this.#path, gameOf(this.#draft.content).moves));
    this.#cursor.forgetTrail();
  }

  /** Makes the line in hand the main line, and so the game. */
  promote(): void {
    if (this.snapshot().isOnMainLine) return;
    const { ending, ...details } = this.#draft.content.game;
    const goesOn = ending && sharedStart(ending.moves, this.#path).length === ending.moves.length;
    this.#edit({ tree: withMainLine(this.#tree, this.#path), ...(goesOn && { game: details }) });
  }

  /** Deletes the move on show, and all that follows from it. */
  remove(): void {
    const path = this.#path;
    if (path.length > 0) this.#edit({ tree: withoutBranch(this.#tree, path) }, path.slice(0, -1));
  }

  /** Sets the comment on the position on show. It may be called at every key, and is undone as one change. */
  comment(text: string): Result<void> {
    const tree = commented(this.#tree, this.#path, text);
    if (!tree.ok) return tree;
    this.#edit({ tree: tree.value }, this.#path, 'typing');
    return ok(undefined);
  }

  /** Draws a circle, an arrow or the next free letter on the position on show, or rubs it out if it is there. */
  mark(kind: Mark['kind'], square: Square, to: Square = square): void {
    const { marks } = this.snapshot();
    const texts = marks.flatMap((mark) => (mark.kind === 'label' ? mark.text : []));
    const nextLetter = LETTERS.find((letter) => !texts.includes(letter)) ?? String(texts.length + 1);
    const label = marks.find((mark) => mark.kind === 'label' && mark.square === square);
    const mark: Mark =
      kind === 'label'
        ? (label ?? { kind, square, text: nextLetter })
        : kind === 'arrow' && to !== square
          ? { kind, square, to }
          : { kind: 'circle', square };
    this.#edit({ tree: marked(this.#tree, this.#path, mark) });
  }

  /** Puts one of `MOVE_SIGNS` on the move on show, or takes it off if it is there. */
  sign(sign: string): void {
    if (this.#path.length > 0) this.#edit({ tree: signed(this.#tree, this.#path, sign) });
  }

  /** Takes a typed mark or sign, such as `c4`, `c4 e6`, `c4 A` or `!?`. The same again removes it. */
  enterMark(text: string): Result<void> {
    const mark = MOVE_SIGNS.includes(text.trim()) ? undefined : parseMark(text);
    if (mark?.ok === false) return mark;
    if (mark) this.#edit({ tree: marked(this.#tree, this.#path, mark.value) });
    else if (this.#path.length === 0)
      return refuse('no-move', 'A sign belongs to a move, and the start has none.');
    else this.sign(text.trim());
    return ok(undefined);
  }

  /** Takes back this board's last change. What another window or device did is never taken back. */
  undo(): void {
    this.#revert('undo');
  }

  redo(): void {
    this.#revert('redo');
  }

  /** Accepts the snapshot's conflict as it is shown. */
  settle(): void {
    const conflict = this.#draft.conflicts().find(({ key }) => key === this.snapshot().conflict?.key);
    if (!conflict) return;
    this.#draft.settle(conflict);
    this.#changed(this.#path);
  }

  /** The whole analysis as a record. It has a title only if it was given one. */
  record(): GameRecord {
    return this.#draft.record();
  }

  /** The whole analysis as a code for a link, unless it is too large for one. */
  code(): Result<string> {
    const record = this.record();
    return encodeStudy(record.title ?? '', record);
  }

  /** The moves that lead to the position on show, to play on from. */
  shownLine(): ShownLine {
    const { black, white } = this.#draft.content.game;
    const record = { start: this.#draft.start, black, white, moves: this.#path };
    return { record, side: this.snapshot().position.turn, origin: 'imported' };
  }

  /** Keeps it as a study, or renames the study that it is. */
  async save(title: string = this.snapshot().title): Promise<Result<void>> {
    if (!this.#saver) return refuse('storage', 'There is nowhere to keep studies.');
    const { game, tree } = this.#draft.content;
    this.#draft.edit({ tree, game: { ...game, title: cleanDetail(title) ?? this.snapshot().title } });
    await this.#saver.save();
    this.#show(this.#path, this.#notice);
    const { problem } = this.#saver;
    return problem === undefined ? ok(undefined) : refuse('storage', problem);
  }

  /** Follows what another window has done to the study, and saves any change of its own. */
  async sync(): Promise<void> {
    await this.#saver?.sync();
    this.#show(this.#path, this.#notice);
  }

  get #tree(): MoveTree {
    return this.#draft.content.tree;
  }

  get #path(): Path {
    return this.#cursor.path;
  }

  #edit(change: Partial<StudyContent>, path: Path = this.#path, manner?: 'typing'): void {
    const { content } = this.#draft;
    const hasChanged = this.#history.edit({ ...content, ...change }, [this.#path, path], manner);
    const hasLostResult = gameOf(content).recorded && !gameOf(this.#draft.content).recorded;
    if (hasChanged) this.#changed(path, hasLostResult ? t(RESULT_GONE) : undefined);
    else this.#show(path);
  }

  #revert(direction: 'undo' | 'redo'): void {
    const before = JSON.stringify(this.#draft.content);
    const path = this.#history.revert(direction);
    if (path)
      this.#changed(path, JSON.stringify(this.#draft.content) === before ? t(KEPT_FOR_OTHERS) : undefined);
  }

  #changed(path: Path, notice?: string): void {
    this.#saver?.noteChange();
    this.#show(path, notice);
    if (this.#saver?.id !== undefined) void this.sync();
  }

  #show(path: Path, notice?: string): void {
    this.#cursor.goTo(path);
    this.#notice = notice;
    this.#published.publish(this.#describe());
  }

  #describe(): AnalysisSnapshot {
    const { start, content } = this.#draft;
    const [tree, path] = [this.#tree, this.#path];
    const { title, black, white } = content.game;
    const { moves: game } = gameOf(content);
    const heading = title ?? ((black ?? white) && describeRecord(this.record()).players);
    const here = treeAt(tree, path);
    const { position: toMove, caption } = momentAt(start, path);
    if (formatPosition(toMove) !== formatPosition(this.#position)) this.#position = toMove;
    const position = this.#position;
    return {
      title: heading ?? shownOpening(start, mainLine(tree)) ?? t('Analysis'),
      heading,
      tree,
      rows: rowsOf(tree, path, game.length),
      path,
      position,
      legal: legalMoves(position),
      next: here?.children.map(({ move }) => move) ?? [],
      caption,
      opening: shownOpening(start, path),
      comment: here?.comment ?? '',
      marks: here?.marks ?? [],
      sign: MOVE_SIGNS.find((_, index) => here?.glyphs?.includes(index + 1)),
      isOnMainLine: sharedStart(path, game).length === path.length,
      canUndo: this.#history.canRevert('undo'),
      canRedo: this.#history.canRevert('redo'),
      conflict: describeConflict(this.#draft.conflicts(), path),
      notice: this.#notice,
      savedAs: this.#saver?.id,
      isUnsaved: this.#saver?.wasEverSaved ? this.#saver.isBehind : this.#history.canRevert('undo'),
      problem: this.#saver?.problem,
    };
  }
}
