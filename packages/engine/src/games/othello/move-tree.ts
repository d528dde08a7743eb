import type { Square } from './square.ts';

/** Something drawn on the board. A label is a letter or a short word. */
export type Mark =
  | { readonly kind: 'circle'; readonly square: Square }
  | { readonly kind: 'label'; readonly square: Square; readonly text: string }
  | { readonly kind: 'arrow'; readonly square: Square; readonly to: Square };

/** SGF properties that Parlour does not use, kept to be written back. A PGN tag is a value of `TAG`: `Site:Paris`. */
export type Properties = Readonly<Record<string, readonly string[]>>;

/** What is said about a position, and about the move that led to it. A field with nothing to say is left out. */
export interface Annotations {
  /** Printable text, which may hold line breaks. */
  readonly comment?: string;
  /** A comment that is read before the move, as one that introduces a variation is. */
  readonly commentBefore?: string;
  /** One line, such as "Tiger". */
  readonly name?: string;
  readonly marks?: readonly Mark[];
  /** What is thought of the move, by PGN's numbers. {@link glyphText} spells one. */
  readonly glyphs?: readonly number[];
  readonly properties?: Properties;
}

/** The signs of the glyphs 1 to 6. A move has at most one of these. */
export const MOVE_SIGNS: readonly string[] = ['!', '?', '!!', '??', '!?', '?!'];

/** `!?`, or `$14` for a glyph that has no sign. */
export function glyphText(glyph: number): string {
  return MOVE_SIGNS[glyph - 1] ?? `$${glyph}`;
}

/** A position's annotations, and the moves that were tried from it. It is plain, immutable data. */
export interface MoveTree extends Annotations {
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

/** The fields that say something: not `undefined`, and no empty text, list or set of properties. */
export function annotationsOf(given: Annotations): Annotations {
  const { comment, commentBefore, name, marks, glyphs, properties } = given;
  return {
    ...(comment && { comment }),
    ...(commentBefore && { commentBefore }),
    ...(name && { name }),
    ...(marks?.[0] && { marks }),
    ...(glyphs?.[0] !== undefined && { glyphs }),
    ...(properties && Object.keys(properties).length > 0 && { properties }),
  };
}

/** Whether a tree is one line of moves and says nothing else. */
export function isBareLine(tree: MoveTree): boolean {
  const { children } = tree;
  return Object.keys(annotationsOf(tree)).length === 0 && children.length < 2 && children.every(isBareLine);
}

/** The tree with some of one position's annotations replaced. A field that is given empty is removed. */
export function withAnnotations(tree: MoveTree, path: Path, changes: Annotations): MoveTree {
  return change(tree, path, (found) => ({
    ...annotationsOf({ ...found, ...changes }),
    children: found.children,
  }));
}
