import type { Square } from '@parlour/engine/othello';
import type { MoveNode, MoveTree, Path } from '@parlour/engine/othello/study';
import { glyphText, sizeOf } from '@parlour/engine/othello/study/internal';

/** One move of a tree as it is written out. */
export interface TreeMove {
  readonly path: Path;
  readonly move: Square;
  /** What is thought of it, such as `!?`. */
  readonly signs: string;
  readonly name: string | undefined;
  readonly commentBefore: string | undefined;
  readonly comment: string | undefined;
  readonly isCurrent: boolean;
  /** Whether what follows it is left out, until it is visited. */
  readonly isFolded: boolean;
}

/** A run of moves. The main line has depth 0, and each variation is one deeper than the line that it leaves. */
export interface TreeRow {
  readonly depth: number;
  /** Whether it begins a variation, rather than going on with a line that variations interrupted. */
  readonly isBranch: boolean;
  readonly moves: readonly TreeMove[];
}

/** In a tree with more moves than this, only the variation in hand is written out in full. */
const MOST_UNFOLDED = 400;

/**
 * A tree as a book would print it: each variation comes straight after the move that it replaces. Whatever
 * follows the game's last move is a variation too.
 */
export function rowsOf(tree: MoveTree, current: Path, gameLength: number): TreeRow[] {
  const rows: TreeRow[] = [];
  const folds = sizeOf(tree) > MOST_UNFOLDED;
  const isVisited = (path: Path): boolean => path.every((move, index) => move === current[index]);

  function write(first: MoveNode | undefined, rivals: readonly MoveNode[], from: Path, depth: number): void {
    let moves: TreeMove[] = [];
    let isBranch = depth > 0;
    let before = from;
    for (let node = first, others = rivals; node; [node, ...others] = node.children) {
      if (depth === 0 && before.length === gameLength) {
        for (const other of [node, ...others]) write(other, [], before, 1);
        return;
      }
      const path = [...before, node.move];
      const isCurrent = path.length === current.length && isVisited(path);
      const isFolded = folds && isBranch && !isVisited(path) && node.children.length > 0;
      if (moves.length === 0) rows.push({ depth, isBranch, moves });
      const { move, name, commentBefore, comment, glyphs = [] } = node;
      const signs = glyphs.map(glyphText).join('');
      moves.push({ path, move, signs, name, commentBefore, comment, isCurrent, isFolded });
      if (isFolded) return;
      for (const other of others) write(other, [], before, depth + 1);
      if (others.length > 0) moves = [];
      isBranch = false;
      before = path;
    }
  }
  write(tree.children[0], tree.children.slice(1), [], 0);
  return rows;
}
