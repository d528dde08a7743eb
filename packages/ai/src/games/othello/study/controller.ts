import { Observable, ok, refuse, unwrap, type Result } from '@parlour/engine';
import {
  colourName,
  formatPosition,
  isFinished,
  legalMoves,
  playMove,
  squareName,
} from '@parlour/engine/othello';
import type { Position, Square } from '@parlour/engine/othello';
import { describeRecord, turnsOf, type GameRecord } from '@parlour/engine/othello/records';
import {
  commented,
  lineFrom,
  mainLine,
  recordOfTree,
  squaresIn,
  treeAt,
  treeOf,
} from '@parlour/engine/othello/study';
import { recordOfStudy, withLine, withMainLine, withoutBranch } from '@parlour/engine/othello/study';
import type { MoveTree, Path, Study } from '@parlour/engine/othello/study';
import type { Collection } from '@parlour/engine/saves';
import { openingOf } from '../openings/names.ts';
import type { ShownLine } from '../review/controller.ts';
import { describeEnd } from '../review/sentences.ts';
import { StudyKeeper } from './keeper.ts';
import type { OpenedAnalysis } from './open.ts';
import { rowsOf, type TreeRow } from './rows.ts';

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
  readonly isOnMainLine: boolean;
  readonly canUndo: boolean;
  /** The id of its study, once it has been saved. From then on every change is saved too. */
  readonly savedAs: string | undefined;
  /** Whether it has changes that are not in a study. */
  readonly isUnsaved: boolean;
  /** Why the last change could not be saved. */
  readonly problem: string | undefined;
}

interface Place {
  readonly tree: MoveTree;
  readonly path: Path;
}

const MOST_UNDONE = 100;

/** How much of a path agrees with a line. */
function sharedStart(path: Path, line: Path): Path {
  const parting = path.findIndex((move, index) => move !== line[index]);
  return parting < 0 ? path : path.slice(0, parting);
}

/** A tree of moves, and a place in it. An app draws its snapshots and passes on what the person does. */
export class AnalysisController {
  readonly snapshot: () => AnalysisSnapshot;
  readonly subscribe: (listener: (snapshot: AnalysisSnapshot) => void) => () => void;
  readonly #game: GameRecord;
  readonly #keeper: StudyKeeper | undefined;
  readonly #published: Observable<AnalysisSnapshot>;
  readonly #earlier: Place[] = [];
  #place: Place;
  /** The furthest that the line in hand was followed, so that stepping back and on again stays in a variation. */
  #trail: Path = [];
  /** It stays the same object until the board changes, so that a screen can tell when to search again. */
  #position: Position;
  #isCommenting = false;
  #title: string | undefined;
  #savedAs: string | undefined;
  #savedTree: MoveTree;
  #problem: string | undefined;

  constructor({ record, title, study }: OpenedAnalysis, { path, studies }: AnalysisOptions = {}) {
    const tree = treeOf(record);
    this.#game = record;
    this.#position = record.start;
    this.#keeper = studies && new StudyKeeper(studies, study);
    this.#title = study?.title ?? title;
    this.#savedAs = study?.id;
    this.#savedTree = tree;
    this.#place = { tree, path: [] };
    this.#place = { tree, path: this.#nearest(path ?? record.moves) };
    this.#published = new Observable(this.#describe());
    this.snapshot = this.#published.snapshot;
    this.subscribe = this.#published.subscribe;
  }

  /** Plays moves from the position on show. Those that the tree lacks become a variation. */
  play(...moves: readonly Square[]): Result<void> {
    const line = lineFrom(this.snapshot().position, moves);
    if (!line.ok) return line;
    const path = [...this.#place.path, ...moves];
    this.#edit({ tree: withLine(this.#place.tree, path), path });
    return ok(undefined);
  }

  /** Plays typed moves, such as `f5` or `f5 d6 c3`. */
  enter(text: string): Result<void> {
    const squares = squaresIn(text);
    return squares.ok ? this.play(...squares.value) : squares;
  }

  /** Shows the position that a path leads to, or the nearest that the tree has. */
  goTo(path: Path): void {
    this.#edit({ tree: this.#place.tree, path: this.#nearest(path) });
  }

  /** Moves along the line in hand, backwards if `moves` is negative. An infinite step goes to either end. */
  step(moves: number): void {
    const { tree, path } = this.#place;
    const trail = this.#nearest(this.#trail.length > path.length ? this.#trail : path);
    const line = [...trail, ...mainLine(treeAt(tree, trail) ?? tree)];
    this.#trail = trail;
    this.goTo(line.slice(0, Math.max(0, path.length + moves)));
  }

  /** Goes to the next (1) or previous (-1) branch of the nearest fork, at or before the move on show. It wraps round. */
  switchBranch(direction: 1 | -1): void {
    const { tree, path } = this.#place;
    for (let length = path.length - 1; length >= 0; length--) {
      const moves = treeAt(tree, path.slice(0, length))?.children.map(({ move }) => move) ?? [];
      const other = moves.at((moves.findIndex((move) => move === path[length]) + direction) % moves.length);
      if (moves.length < 2 || other === undefined) continue;
      this.goTo([...path.slice(0, length), other]);
      return;
    }
  }

  /** Returns to the game, which is the main line, where the variation in hand left it. */
  backToGame(): void {
    this.goTo(sharedStart(this.#place.path, mainLine(this.#place.tree)));
    this.#trail = [];
  }

  /** Makes the line in hand the main line. */
  promote(): void {
    const { tree, path } = this.#place;
    if (!this.snapshot().isOnMainLine) this.#edit({ tree: withMainLine(tree, path), path });
  }

  /** Deletes the move on show, and all that follows from it. */
  remove(): void {
    const { tree, path } = this.#place;
    if (path.length > 0) this.#edit({ tree: withoutBranch(tree, path), path: path.slice(0, -1) });
  }

  /** Sets the comment on the position on show. It may be called at every key, and is undone as one change. */
  comment(text: string): void {
    const { tree, path } = this.#place;
    const changed = commented(tree, path, text);
    if (treeAt(changed, path)?.comment === treeAt(tree, path)?.comment) return;
    this.#edit({ tree: changed, path }, !this.#isCommenting);
    this.#isCommenting = true;
  }

  /** Takes back the last change to the tree. */
  undo(): void {
    const earlier = this.#earlier.pop();
    if (earlier) this.#edit(earlier, false);
  }

  /** The whole analysis as a record. */
  record(): GameRecord {
    return recordOfTree(this.#game, this.#place.tree);
  }

  /** The same for a file, in which a study's title stands as the event. */
  titledRecord(): GameRecord {
    return { ...this.record(), event: this.#game.event ?? this.#title };
  }

  /** What another board would start from to show the same. It has a title only if it was given one. */
  opened(): OpenedAnalysis {
    return { record: this.record(), title: this.#title };
  }

  /** The moves that lead to the position on show, to play on from. */
  shownLine(): ShownLine {
    const { start, black, white } = this.#game;
    const record = { start, black, white, moves: this.#place.path };
    return { record, side: this.snapshot().position.turn, origin: 'imported' };
  }

  /** Keeps it as a study, or renames the study that it is. */
  async save(title: string = this.snapshot().title): Promise<Result<void>> {
    if (!this.#keeper) return refuse('storage', 'There is nowhere to keep studies.');
    const { tree } = this.#place;
    this.#title = title;
    const written = await this.#keeper.write(title, this.record());
    this.#problem = written.ok ? undefined : whyUnsaved(written.error.code, written.error.message);
    if (written.ok) {
      this.#savedAs = written.value.id;
      this.#savedTree = tree;
      if (this.#title === title) this.#title = written.value.title;
      if (tree === this.#place.tree && this.#keeper.hasGrown(written.value)) this.#adopt(written.value);
    }
    this.#published.publish(this.#describe());
    return this.#problem === undefined ? ok(undefined) : refuse('storage', this.#problem);
  }

  /** Follows what another window has done to the study, and saves any change of its own. */
  async sync(): Promise<void> {
    const news = await this.#keeper?.news();
    if (news === 'deleted') {
      this.#savedAs = undefined;
      this.#problem = 'This study was deleted in another window. Save it again to keep it.';
    }
    if (this.#savedAs !== undefined && this.#place.tree !== this.#savedTree) await this.save();
    else if (news) {
      if (news !== 'deleted') this.#adopt(news);
      this.#published.publish(this.#describe());
    }
  }

  /** Shows what another window has added. */
  #adopt(study: Study): void {
    this.#savedTree = treeOf(unwrap(recordOfStudy(study)));
    this.#place = { ...this.#place, tree: this.#savedTree };
    this.#place = { ...this.#place, path: this.#nearest(this.#place.path) };
    this.#keeper?.adopt(study);
  }

  #nearest(path: Path): Path {
    let found = path;
    while (!treeAt(this.#place.tree, found)) found = found.slice(0, Math.min(64, found.length - 1));
    return found;
  }

  #edit(place: Place, isUndoable = true): void {
    const isChange = place.tree !== this.#place.tree;
    if (isChange && isUndoable && this.#earlier.push(this.#place) > MOST_UNDONE) this.#earlier.shift();
    if (sharedStart(place.path, this.#trail).length < place.path.length) this.#trail = place.path;
    this.#place = place;
    this.#isCommenting = false;
    this.#published.publish(this.#describe());
    if (isChange && this.#savedAs !== undefined) void this.sync();
  }

  #describe(): AnalysisSnapshot {
    const { tree, path } = this.#place;
    const { start, black, white } = this.#game;
    const heading = this.#title ?? ((black ?? white) && describeRecord(this.#game).players);
    const here = treeAt(tree, path);
    const last = turnsOf({ start, moves: path }).at(-1);
    const reached = last?.after ?? start;
    const toMove = playMove(reached, 'pass') ?? reached;
    if (formatPosition(toMove) !== formatPosition(this.#position)) this.#position = toMove;
    const position = this.#position;
    const played =
      last && `Move ${path.length}: ${colourName(last.side)} played ${squareName(path.at(-1) ?? 0)}.`;
    const caption = [
      played,
      toMove !== reached && `${colourName(reached.turn)} passes.`,
      isFinished(position) ? `${describeEnd(position)}.` : `${colourName(position.turn)} to move.`,
    ];
    return {
      title: heading ?? openingOf(start, mainLine(tree)) ?? 'Analysis',
      heading,
      tree,
      rows: rowsOf(tree, path),
      path,
      position,
      legal: legalMoves(position),
      next: here?.children.map(({ move }) => move) ?? [],
      caption: caption.filter(Boolean).join(' '),
      opening: openingOf(start, path),
      comment: here?.comment ?? '',
      isOnMainLine: sharedStart(path, mainLine(tree)).length === path.length,
      canUndo: this.#earlier.length > 0,
      savedAs: this.#savedAs,
      isUnsaved: tree !== this.#savedTree,
      problem: this.#problem,
    };
  }
}

function whyUnsaved(code: string, message: string): string {
  return code === 'too-large'
    ? 'This is too large to keep as a study. Export it as a file instead.'
    : message;
}
