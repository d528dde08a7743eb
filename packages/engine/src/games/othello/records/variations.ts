import type { MoveNode, MoveTree } from '../move-tree.ts';
import type { OthelloMove } from '../moves.ts';
import type { Colour, Position } from '../position.ts';
import type { Square } from '../square.ts';
import { MAX_COMMENT_LENGTH, MAX_VARIATION_MOVES } from './limits.ts';
import { cleanComment, cut, type GameRecord, type Reading } from './record.ts';
import { Replay, turnsOf, type Turn } from './replay.ts';

/** A position of a tree that is still being read. */
interface Draft {
  readonly position: Position;
  readonly parent: Draft | undefined;
  readonly children: Map<Square, Draft>;
  comment: string;
}

/** The game, or one of its variations, as far as it has been read. */
interface Line {
  at: Draft;
  /** Comments that came before a variation's first move, and will go with that move. */
  waiting: string[] | undefined;
  /** Why the rest of it cannot be read. */
  fault?: string;
  /** It lies in the unread part of another variation. */
  readonly isSkipped?: boolean;
}

/** How much of a variation that cannot be read is kept as text, which leaves room for the reason. */
const LONGEST_UNREAD = MAX_COMMENT_LENGTH / 2;

function addComment(draft: Draft, text: string): void {
  if (draft.comment.length < 2 * MAX_COMMENT_LENGTH) draft.comment += `${text}\n`;
}

function finishTree(draft: Draft): MoveTree {
  const comment = cleanComment(draft.comment);
  const children = Array.from(draft.children, ([move, child]) => ({ move, ...finishTree(child) }));
  return comment === undefined ? { children } : { comment, children };
}

function saysMoreThan(tree: MoveTree, moves: number): boolean {
  const [next, other] = tree.children;
  if (tree.comment !== undefined || other) return true;
  return next !== undefined && (moves === 0 || saysMoreThan(next, moves - 1));
}

/**
 * Gathers the comments and variations of a game whose main line is sound. A variation that is not sound costs
 * nothing else: it is kept up to its fault, and its text becomes a comment that names the cause.
 */
export class TreeBuilder {
  readonly #root: Draft;
  readonly #outer: Line[] = [];
  #line: Line;
  #moves = 0;

  constructor(start: Position) {
    this.#root = { position: start, parent: undefined, children: new Map(), comment: '' };
    this.#line = { at: this.#root, waiting: undefined };
  }

  /** Starts a variation: `after` the last move as SGF has it, or `instead` of it as PGN does. */
  open(where: 'after' | 'instead'): void {
    const { at, fault } = this.#line;
    this.#outer.push(this.#line);
    const from = where === 'after' ? at : (at.parent ?? at);
    this.#line = { at: from, waiting: [], ...(fault !== undefined && { fault, isSkipped: true }) };
  }

  /** Ends a variation, given as it was written. Brackets that hold only `words` are a remark. */
  close(written: string, holds: 'moves' | 'words' = 'moves'): void {
    const { at, waiting = [], fault, isSkipped } = this.#line;
    this.#line = this.#outer.pop() ?? this.#line;
    if (isSkipped) return;
    if (fault === undefined) for (const text of waiting) addComment(at, text);
    else if (holds === 'words') this.comment(written.slice(1, -1));
    else this.comment(`${cut(written, LONGEST_UNREAD)}\nThat variation is not read to its end. ${fault}`);
  }

  play(move: OthelloMove, side?: Colour): void {
    const line = this.#line;
    if (line.fault !== undefined || move === 'pass') return;
    if (this.#outer.length > 0 && ++this.#moves > MAX_VARIATION_MOVES) {
      this.fail(`Only ${MAX_VARIATION_MOVES} moves of a game's variations are kept.`);
      return;
    }
    const replay = new Replay(line.at.position);
    replay.play(move, side);
    const played = replay.finish();
    if (!played.ok) {
      this.fail(played.cause);
      return;
    }
    const known = line.at.children.get(move);
    const next = known ?? { position: played.value.end, parent: line.at, children: new Map(), comment: '' };
    line.at.children.set(move, next);
    line.at = next;
    for (const text of line.waiting ?? []) addComment(next, text);
    line.waiting = undefined;
  }

  comment(text: string): void {
    const { at, waiting, fault } = this.#line;
    if (fault !== undefined) return;
    if (waiting) waiting.push(text);
    else addComment(at, text);
  }

  /** Gives up on the variation in hand. The main line has been judged already. */
  fail(cause: string): void {
    if (this.#outer.length > 0) this.#line.fault ??= cause;
  }

  /** The record with its tree, if that says anything that the moves do not. */
  annotate(record: GameRecord): Reading {
    const tree = treeOf({ moves: record.moves, tree: finishTree(this.#root) });
    return { ok: true, value: saysMoreThan(tree, record.moves.length) ? { ...record, tree } : record };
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

/** The ways on from a record's start. With no tree, one branch holds the whole game, which is far quicker to write. */
export function firstBranches(record: GameRecord): Branch[] {
  if (record.tree) return branchesOf(treeOf(record), record.start);
  return [{ node: { children: [] }, turns: turnsOf(record), after: record.end }];
}
