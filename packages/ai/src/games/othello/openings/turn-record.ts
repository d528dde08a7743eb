import { ok, refuse, type Result } from '@parlour/engine';
import {
  formatPosition,
  parseSquare,
  squareName,
  START,
  type MoveTree,
  type Square,
} from '@parlour/engine/othello';
import type { GameRecord } from '@parlour/engine/othello/records';
import type { Mark } from '@parlour/engine/othello/study';
import { START_SYMMETRIES, SYMMETRIES, turnPosition, turnSquare, type Symmetry } from './symmetry.ts';

/** The SGF properties that Parlour keeps without using, and whose values are squares. */
const ON_SQUARES: ReadonlySet<string> = new Set(['TR', 'SQ', 'MA', 'SL', 'LN', 'DD', 'VW', 'TB', 'TW']);

function turnProperties(
  properties: NonNullable<MoveTree['properties']>,
  symmetry: Symmetry,
): MoveTree['properties'] {
  // SGF may write a row as a letter.
  const turnPoint = (point: string, column: string, row: string): string => {
    const square = parseSquare(point) ?? parseSquare(`${column}${'abcdefgh'.indexOf(row) + 1}`);
    return square === undefined ? point : squareName(turnSquare(square, symmetry));
  };
  return Object.fromEntries(
    Object.entries(properties).map(([name, values]) => [
      name,
      ON_SQUARES.has(name) ? values.map((value) => value.replace(/(\w)(\w)/g, turnPoint)) : values,
    ]),
  );
}

export function turnMark(mark: Mark, symmetry: Symmetry): Mark {
  return {
    ...mark,
    square: turnSquare(mark.square, symmetry),
    ...(mark.kind === 'arrow' && { to: turnSquare(mark.to, symmetry) }),
  };
}

function turnTree(tree: MoveTree, symmetry: Symmetry): MoveTree {
  const turn = (square: Square): Square => turnSquare(square, symmetry);
  const marks = tree.marks?.map((mark) => turnMark(mark, symmetry));
  return {
    ...tree,
    ...(marks && { marks }),
    ...(tree.properties && { properties: turnProperties(tree.properties, symmetry) }),
    children: tree.children.map((child) => ({ ...turnTree(child, symmetry), move: turn(child.move) })),
  };
}

type Opened = Pick<GameRecord, 'start' | 'moves' | 'tree'>;
const firstMoveOf = ({ moves, tree }: Opened): Square | undefined => moves[0] ?? tree?.children[0]?.move;

/** The symmetry that takes a game's first move to a square, if one does. */
export function turningTo(record: Opened, first: Square): Symmetry | undefined {
  const symmetries = formatPosition(record.start) === formatPosition(START) ? START_SYMMETRIES : SYMMETRIES;
  return symmetries.find((each) => turnSquare(firstMoveOf(record) ?? first, each) === first);
}

/**
 * A game turned or mirrored so that its first move is a given square, with its variations and marks. The words of
 * its comments stay as they are. A game from the standard start keeps that start, and one with no moves is unchanged.
 */
export function turnRecord(record: GameRecord, first: Square): Result<GameRecord, 'cannot-turn'> {
  const { start, moves, end, tree, properties } = record;
  const played = firstMoveOf(record) ?? first;
  if (played === first) return ok(record);
  const symmetry = turningTo(record, first);
  if (symmetry === undefined)
    return refuse('cannot-turn', 'Its first move, {played}, cannot be turned to {first}.', {
      played: squareName(played),
      first: squareName(first),
    });
  return ok({
    ...record,
    start: turnPosition(start, symmetry),
    moves: moves.map((move) => turnSquare(move, symmetry)),
    end: turnPosition(end, symmetry),
    ...(tree && { tree: turnTree(tree, symmetry) }),
    ...(properties && { properties: turnProperties(properties, symmetry) }),
  });
}
