// What decides a puzzle on a reader's board: the line that its author wrote, or else perfect play.
import { isFinished, playMove, type Position, type Square } from '@parlour/engine/othello';
import type { MoveTree, Path } from '@parlour/engine/othello/study';
import { glyphText, treeAt } from '@parlour/engine/othello/study/internal';
import type { Solution } from '../solve.ts';
import { momentAt } from './cursor.ts';

export interface AnswerKey {
  /** Whether the solution goes on from here. */
  goesOn(path: Path): boolean;
  best(path: Path): Promise<Square | undefined>;
  accepts(path: Path, move: Square): Promise<boolean>;
}

export type Solve = (position: Position) => Promise<Pick<Solution, 'move' | 'score'>>;

/** The main line is right, and so is any variation that is signed `!` or `!!`. */
export function writtenKey(tree: MoveTree): AnswerKey {
  const choices = (path: Path): MoveTree['children'] => treeAt(tree, path)?.children ?? [];
  const isPraised = (glyph: number): boolean => /^!+$/.test(glyphText(glyph));
  return {
    goesOn: (path) => choices(path).length > 0,
    best: (path) => Promise.resolve(choices(path)[0]?.move),
    accepts: (path, move) =>
      Promise.resolve(
        choices(path).some((node, at) => node.move === move && (at === 0 || node.glyphs?.some(isPraised))),
      ),
  };
}

/** Any move that still wins is right. Where none wins, only the best are. */
export function solvedKey(start: Position, solve: Solve): AnswerKey {
  const positionAt = (path: Path): Position => momentAt(start, path).position;
  return {
    goesOn: (path) => !isFinished(positionAt(path)),
    async best(path) {
      const { move } = await solve(positionAt(path));
      return move === 'pass' ? undefined : move;
    },
    async accepts(path, move) {
      const position = positionAt(path);
      const best = await solve(position);
      const reply = await solve(playMove(position, move) ?? position);
      return -reply.score >= Math.min(best.score, 1);
    },
  };
}
