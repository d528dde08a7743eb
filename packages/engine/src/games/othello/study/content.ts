import { isBareLine, mainLine, type MoveTree, type Path } from '../move-tree.ts';
import type { Position } from '../position.ts';
import { cleanDetails, type GameDetails, type GameRecord, type GameResult } from '../records/record.ts';
import { turnsOf } from '../records/replay.ts';
import { treeOf } from '../records/variations.ts';

/** All of an analysis that can change, which is everything but its start. */
export interface StudyContent {
  readonly game: Omit<GameDetails, 'recorded'> & {
    /** A recorded result, with the moves that it is the result of. */
    readonly ending?: { readonly moves: Path; readonly recorded: GameResult };
  };
  readonly tree: MoveTree;
}

export function contentOfRecord(record: GameRecord): StudyContent {
  const { recorded, ...details } = cleanDetails(record);
  const game = { ...details, ...(recorded && { ending: { moves: record.moves, recorded } }) };
  return { game, tree: treeOf(record) };
}

/** The game is the main line. While that follows a game with a result, it stops where that game did. */
export function gameOf({ game: { ending }, tree }: StudyContent): Pick<GameRecord, 'moves' | 'recorded'> {
  const moves = mainLine(tree);
  return ending?.moves.every((move, index) => move === moves[index]) ? ending : { moves };
}

export function recordOfContent(start: Position, content: StudyContent): GameRecord {
  const { game, tree } = content;
  const { moves, recorded } = gameOf(content);
  const end = turnsOf({ start, moves }).at(-1)?.after ?? start;
  const saysMore = !isBareLine(tree) || mainLine(tree).length > moves.length;
  return { start, moves, end, ...(saysMore && { tree }), ...cleanDetails({ ...game, recorded }) };
}
