import type { Square } from './square.ts';

/** What is said about a position, and the moves that were tried from it. It is plain, immutable data. */
export interface MoveTree {
  /** Printable text, which may hold line breaks. */
  readonly comment?: string;
  /** The first is the main line and the others are its variations. No two have the same move. */
  readonly children: readonly MoveNode[];
}

/** A legal move, and the tree of the position after it. Passes are left out, since they follow from the rules. */
export interface MoveNode extends MoveTree {
  readonly move: Square;
}

/** The moves that lead from a tree's root to one of its positions. */
export type Path = readonly Square[];

export const EMPTY_TREE: MoveTree = { children: [] };

/** The tree of the position that a path leads to, if the tree has that line. */
export function treeAt(tree: MoveTree, path: Path): MoveTree | undefined {
  let found: MoveTree | undefined = tree;
  for (const move of path) found = found?.children.find((child) => child.move === move);
  return found;
}

/** The moves that follow by always taking the first branch. */
export function mainLine(tree: MoveTree): Square[] {
  const moves: Square[] = [];
  for (let node = tree.children[0]; node; node = node.children[0]) moves.push(node.move);
  return moves;
}

/** How many moves a tree holds. */
export function sizeOf({ children }: MoveTree): number {
  return children.reduce((size, child) => size + 1 + sizeOf(child), 0);
}

/** Replaces the tree at the end of a path. Any moves that are missing on the way become the last branches. */
function change(tree: MoveTree, [move, ...rest]: Path, edit: (found: MoveTree) => MoveTree): MoveTree {
  if (move === undefined) return edit(tree);
  const index = tree.children.findIndex((child) => child.move === move);
  const child: MoveNode = { ...change(tree.children[index] ?? EMPTY_TREE, rest, edit), move };
  return { ...tree, children: index < 0 ? [...tree.children, child] : tree.children.with(index, child) };
}

/** The tree with a line in it. The caller vouches that its moves are legal. */
export function withLine(tree: MoveTree, path: Path): MoveTree {
  return treeAt(tree, path) ? tree : change(tree, path, (found) => found);
}

/** The tree without a path's last move, and all that follows from it. */
export function withoutBranch(tree: MoveTree, path: Path): MoveTree {
  return change(tree, path.slice(0, -1), (parent) => ({
    ...parent,
    children: parent.children.filter(({ move }) => move !== path.at(-1)),
  }));
}

/** The tree with a line as its main line. What was the main line becomes the first variation. */
export function withMainLine(tree: MoveTree, [move, ...rest]: Path): MoveTree {
  const chosen = tree.children.find((child) => child.move === move);
  if (!chosen) return tree;
  const others = tree.children.filter((child) => child !== chosen);
  return { ...tree, children: [{ ...withMainLine(chosen, rest), move: chosen.move }, ...others] };
}

/** The tree with a new comment on one position, or with none there. */
export function withComment(tree: MoveTree, path: Path, comment: string | undefined): MoveTree {
  return change(tree, path, ({ children }) => (comment === undefined ? { children } : { comment, children }));
}

function joinComments(first = '', second = ''): string {
  if (first.includes(second)) return first;
  return second.includes(first) ? second : `${first}\n${second}`;
}

/** Every line and comment of two trees of one position. The first decides the order. */
export function mergeTrees(first: MoveTree, second: MoveTree): MoveTree {
  const comment = joinComments(first.comment, second.comment);
  const children = [
    ...first.children.map((child) => ({
      ...mergeTrees(child, treeAt(second, [child.move]) ?? EMPTY_TREE),
      move: child.move,
    })),
    ...second.children.filter(({ move }) => !treeAt(first, [move])),
  ];
  return comment === '' ? { children } : { comment, children };
}
