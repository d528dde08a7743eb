import { inEnglish, t } from '../../../core/message.ts';
import {
  annotationsOf,
  isBareLine,
  mainLine,
  MOVE_SIGNS,
  type Annotations,
  type Mark,
  type MoveNode,
  type MoveTree,
} from '../move-tree.ts';
import type { OthelloMove } from '../moves.ts';
import type { Colour, Position } from '../position.ts';
import type { Square } from '../square.ts';
import { MAX_VARIATION_MOVES } from './limits.ts';
import { cleanComment, cleanDetail, unread, type GameRecord, type Reading } from './record.ts';
import { notAMove, Replay, turnsOf, type Turn } from './replay.ts';

/** A position of a tree that is still being read. */
interface OpenNode {
  readonly position: Position;
  readonly parent: OpenNode | undefined;
  readonly children: Map<Square, OpenNode>;
  readonly annotations: Annotations[];
}

/** The game, or one of its variations, as far as it has been read. */
interface OpenVariation {
  at: OpenNode;
  /** The comments and names that introduce the next move, while one is expected. */
  waiting: Annotations[] | undefined;
  /** Why the rest of it cannot be read. */
  fault?: string;
  /** It lies in the unread part of another variation. */
  readonly isSkipped?: boolean;
}

const MARK_ORDER: readonly Mark['kind'][] = ['circle', 'label', 'arrow'];

/** Each mark once, and one label on a square. */
function cleanMarks(marks: readonly Mark[]): Mark[] {
  const kept = new Map<string, Mark>();
  for (const mark of marks) {
    const clean = mark.kind === 'label' ? { ...mark, text: cleanDetail(mark.text) ?? '?' } : mark;
    kept.set(`${mark.kind} ${mark.square} ${mark.kind === 'arrow' ? mark.to : ''}`, clean);
  }
  return MARK_ORDER.flatMap((kind) => [...kept.values()].filter((mark) => mark.kind === kind));
}

/** All that a file says about one position, in however many places, as a record holds it. */
export function joinAnnotations(all: readonly Annotations[]): Annotations {
  const text = (field: 'comment' | 'commentBefore'): string | undefined =>
    cleanComment(all.flatMap((each) => each[field] ?? []).join('\n'));
  const glyphs = [...new Set(all.flatMap((each) => each.glyphs ?? []))].filter(
    (glyph) => glyph > 0 && glyph < 256,
  );
  const properties: Record<string, string[]> = {};
  for (const [name, values] of all.flatMap((each) => Object.entries(each.properties ?? {})))
    for (const value of values) (properties[name] ??= []).push(cleanComment(value) ?? '');
  const sign = glyphs.find((glyph) => glyph <= MOVE_SIGNS.length);
  return annotationsOf({
    comment: text('comment'),
    commentBefore: text('commentBefore'),
    name: cleanDetail([...new Set(all.flatMap((each) => each.name ?? []))].join(', ')),
    marks: cleanMarks(all.flatMap((each) => each.marks ?? [])),
    glyphs: [...(sign ? [sign] : []), ...glyphs.filter((glyph) => glyph > MOVE_SIGNS.length)],
    properties,
  });
}

function finishTree({ annotations, children }: OpenNode): MoveTree {
  return {
    ...(annotations.length > 0 && joinAnnotations(annotations)),
    children: Array.from(children, ([move, child]) => ({ move, ...finishTree(child) })),
  };
}

/**
 * Gathers the annotations and variations of a game whose main line is sound. A variation that is not sound costs
 * nothing else: it is kept up to its fault, and its text becomes a comment that names the cause.
 */
export class TreeBuilder {
  readonly #root: OpenNode;
  readonly #outer: OpenVariation[] = [];
  #line: OpenVariation;
  #moves = 0;

  constructor(start: Position) {
    this.#root = { position: start, parent: undefined, children: new Map(), annotations: [] };
    this.#line = { at: this.#root, waiting: undefined };
  }

  /** Starts a variation: `after` the last move as SGF has it, or `instead` of it as PGN does. */
  open(where: 'after' | 'instead'): void {
    if (where === 'after') this.#stopWaiting();
    const { at, fault } = this.#line;
    this.#outer.push(this.#line);
    const from = where === 'after' ? at : (at.parent ?? at);
    this.#line = { at: from, waiting: [], ...(fault !== undefined && { fault, isSkipped: true }) };
  }

  /** Ends a variation, given as it was written. Brackets that hold only `words` are a remark. */
  close(written: string, holds: 'moves' | 'words' = 'moves'): void {
    this.#stopWaiting();
    const { fault, isSkipped } = this.#line;
    this.#line = this.#outer.pop() ?? this.#line;
    if (isSkipped) return;
    if (fault === undefined) this.expectMove();
    else if (holds === 'words') this.add({ comment: written.slice(1, -1) });
    else {
      const comment = `${written}\nThat variation is not read to its end. ${fault}`;
      this.#line.at.annotations.push({ comment });
    }
  }

  /** What is said from here on introduces the next move, if one comes. */
  expectMove(): void {
    this.#line.waiting ??= [];
  }

  #stopWaiting(): void {
    for (const each of this.#line.waiting ?? []) this.#line.at.annotations.push(each);
    this.#line.waiting = undefined;
  }

  play(move: OthelloMove, side?: Colour): void {
    const line = this.#line;
    if (move === 'pass') this.#stopWaiting();
    if (line.fault !== undefined || move === 'pass') return;
    if (this.#outer.length > 0 && ++this.#moves > MAX_VARIATION_MOVES) return;
    const replay = new Replay(line.at.position);
    inEnglish(() => replay.play(move, side));
    const played = replay.finish();
    if (!played.ok) {
      this.fail(played.cause);
      return;
    }
    const known = line.at.children.get(move);
    const next: OpenNode = known ?? {
      position: played.value.end,
      parent: line.at,
      children: new Map(),
      annotations: [],
    };
    line.at.children.set(move, next);
    line.at = next;
    for (const { comment, name } of line.waiting ?? [])
      next.annotations.push({ commentBefore: comment, name });
    line.waiting = undefined;
  }

  add(annotations: Annotations): void {
    const { at, waiting, fault } = this.#line;
    if (fault !== undefined) return;
    const { comment, name, ...others } = annotations;
    waiting?.push({ comment, name });
    at.annotations.push(waiting ? others : annotations);
  }

  stumble(text: string): void {
    this.fail(inEnglish(() => notAMove(text)));
  }

  /** Gives up on the variation in hand, for a cause that is kept in a comment and so is in English. */
  fail(cause: string): void {
    if (this.#outer.length > 0) this.#line.fault ??= cause;
  }

  /** The record with its tree, if that says anything that the moves do not. */
  annotate(record: GameRecord): Reading {
    if (this.#moves > MAX_VARIATION_MOVES)
      return unread(
        'too-large',
        t('Its variations have more than {limit} moves.', { limit: MAX_VARIATION_MOVES }),
      );
    this.#stopWaiting();
    const tree = treeOf({ moves: record.moves, tree: finishTree(this.#root) });
    const saysNoMore = isBareLine(tree) && mainLine(tree).length === record.moves.length;
    return { ok: true, value: saysNoMore ? record : { ...record, tree } };
  }
}

function withMainLine(
  children: readonly MoveNode[],
  moves: readonly Square[],
  at: number,
): readonly MoveNode[] {
  const move = moves[at];
  if (move === undefined) return children;
  const main = children.find((child) => child.move === move);
  const others = children.filter((child) => child !== main);
  return [{ ...main, move, children: withMainLine(main?.children ?? [], moves, at + 1) }, ...others];
}

/** Any record as a tree. Its moves are the main line, whatever its own tree says. */
export function treeOf({ moves, tree }: Pick<GameRecord, 'moves' | 'tree'>): MoveTree {
  return { ...tree, children: withMainLine(tree?.children ?? [], moves, 0) };
}

/** One way on from a position of a tree. */
export interface Branch {
  /** The tree of the position that it leads to. */
  readonly node: MoveTree;
  /** Its moves, with any passes. A branch that has others beside it has one move. */
  readonly turns: readonly Turn[];
  readonly after: Position;
}

/** The ways on from a position, main line first. It throws if a move is not legal. */
export function branchesOf({ children }: MoveTree, start: Position): Branch[] {
  return children.map((node) => {
    const turns = turnsOf({ start, moves: [node.move] });
    return { node, turns, after: turns.at(-1)?.after ?? start };
  });
}

/** A file's main line is its game. So what was tried after the last move goes in a variation that repeats that move. */
function endingAfter(tree: MoveTree, moves: number): MoveTree {
  const [main, ...others] = tree.children;
  if (!main || moves === 0) return tree;
  const { move, children } = main;
  if (moves > 1) return { ...tree, children: [{ ...endingAfter(main, moves - 1), move }, ...others] };
  if (children.length === 0) return tree;
  return { ...tree, children: [{ ...main, children: [] }, { move, children }, ...others] };
}

/** The ways on from a record's start. With no tree, one branch holds the whole game, which is far quicker to write. */
export function firstBranches(record: GameRecord): Branch[] {
  if (record.tree) return branchesOf(endingAfter(treeOf(record), record.moves.length), record.start);
  return [{ node: { children: [] }, turns: turnsOf(record), after: record.end }];
}
