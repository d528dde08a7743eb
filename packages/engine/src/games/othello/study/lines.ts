import { ok, refuse, type Result } from '../../../core/result.ts';
import { normaliseEntry, quote } from '../../../core/text.ts';
import { mainLine, withComment, type MoveTree, type Path } from '../move-tree.ts';
import type { Position } from '../position.ts';
import { cleanComment, cleanDetails, type GameRecord } from '../records/record.ts';
import { Replay, turnsOf } from '../records/replay.ts';
import { parseSquare, type Square } from '../square.ts';

/** The squares of typed moves, such as `f5d6` or `F5 d6`. Whether they are legal is not asked. */
export function squaresIn(text: string): Result<Square[], 'unreadable'> {
  const names = normaliseEntry(text).replace(/pass|[ ,]/g, '');
  const squares = (names.match(/..?/gs) ?? []).map(parseSquare);
  return squares.every((square) => square !== undefined)
    ? ok(squares)
    : refuse('unreadable', `${quote(text)} is not a move: give a column a-h and a row 1-8, such as f5.`);
}

/** The game that some moves make from a position, or why the first bad one cannot be played. */
export function lineFrom(start: Position, moves: readonly Square[]): Result<GameRecord, 'illegal-move'> {
  const replay = new Replay(start);
  for (const move of moves) replay.play(move);
  const reading = replay.finish();
  return reading.ok ? reading : refuse('illegal-move', reading.cause);
}

/** The tree with what someone typed as the comment on one position. Blank text removes the comment. */
export function commented(tree: MoveTree, path: Path, text: string): MoveTree {
  return withComment(tree, path, cleanComment(text));
}

function isBareLine({ comment, children }: MoveTree): boolean {
  return comment === undefined && children.length < 2 && children.every(isBareLine);
}

/** A game with another tree, whose main line becomes its moves. A recorded result goes if those have changed. */
export function recordOfTree(game: GameRecord, tree: MoveTree): GameRecord {
  const { start } = game;
  const moves = mainLine(tree);
  const recorded = moves.join() === game.moves.join() ? game.recorded : undefined;
  const end = turnsOf({ start, moves }).at(-1)?.after ?? start;
  return { start, moves, end, ...(!isBareLine(tree) && { tree }), ...cleanDetails({ ...game, recorded }) };
}
