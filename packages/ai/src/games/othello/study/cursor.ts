import { t } from '@parlour/engine';
import { isFinished, playMove, squareName, type Position } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import { turnsOf } from '@parlour/engine/othello/records';
import { mainLine, type MoveTree, type Path } from '@parlour/engine/othello/study';
import { treeAt } from '@parlour/engine/othello/study/internal';
import { describeEnd } from '../review/sentences.ts';

/** How much of a path agrees with a line. */
export function sharedStart(path: Path, line: Path): Path {
  const parting = path.findIndex((move, index) => move !== line[index]);
  return parting < 0 ? path : path.slice(0, parting);
}

/** The position that a path leads to, after any pass that is then due, and the sentences that announce it. */
export function momentAt(start: Position, path: Path): { position: Position; caption: string } {
  const last = turnsOf({ start, moves: path }).at(-1);
  const reached = last?.after ?? start;
  const position = playMove(reached, 'pass') ?? reached;
  const played =
    last &&
    t('Move {number}: {side} played {square}.', {
      number: path.length,
      side: t(colourName(last.side)),
      square: squareName(path.at(-1) ?? 0),
    });
  const caption = [
    played,
    position !== reached && t('{side} passes.', { side: t(colourName(reached.turn)) }),
    isFinished(position)
      ? t('{result}.', { result: describeEnd(position) })
      : t('{side} to move.', { side: t(colourName(position.turn)) }),
  ];
  return { position, caption: caption.filter(Boolean).join(' ') };
}

/** A place in a tree that may change. */
export class TreeCursor {
  readonly #tree: () => MoveTree;
  #path: Path = [];
  /** The furthest that the line in hand was followed, so that stepping back and on again stays in a variation. */
  #trail: Path = [];

  constructor(tree: () => MoveTree) {
    this.#tree = tree;
  }

  get path(): Path {
    return this.#path;
  }

  /** Goes to the end of a path, or as far along it as the tree has. */
  goTo(wanted: Path): void {
    this.#path = this.#nearest(wanted);
    if (sharedStart(this.#path, this.#trail).length < this.#path.length) this.#trail = this.#path;
  }

  forgetTrail(): void {
    this.#trail = [];
  }

  /** Where a step along the line in hand leads. A long one stops at the game's end, short of what was tried after. */
  afterStep(moves: number, game: Path): Path {
    const [tree, path] = [this.#tree(), this.#path];
    this.#trail = this.#nearest(this.#trail.length > path.length ? this.#trail : path);
    const line = [...this.#trail, ...mainLine(treeAt(tree, this.#trail) ?? tree)];
    const stopsAtEnd = path.length < game.length && sharedStart(game, line).length === game.length;
    return (stopsAtEnd ? game : line).slice(0, Math.max(0, path.length + moves));
  }

  /** The next (1) or previous (-1) branch of the nearest fork, at or before the move on show. It wraps round. */
  otherBranch(direction: 1 | -1): Path | undefined {
    const path = this.#path;
    for (let length = path.length - 1; length >= 0; length--) {
      const moves = treeAt(this.#tree(), path.slice(0, length))?.children.map(({ move }) => move) ?? [];
      const other = moves.at((moves.findIndex((move) => move === path[length]) + direction) % moves.length);
      if (moves.length > 1 && other !== undefined) return [...path.slice(0, length), other];
    }
    return undefined;
  }

  #nearest(path: Path): Path {
    let found = path;
    while (!treeAt(this.#tree(), found)) found = found.slice(0, Math.min(64, found.length - 1));
    return found;
  }
}
