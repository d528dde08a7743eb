import { legalMoves, playMove, type Position, type Square } from '@parlour/engine/othello';
import { boardOf } from '../kernel/board.ts';
import { FULL_WIDTH } from '../kernel/exports.ts';
import type { Searcher } from '../kernel/searcher.ts';

/** The move that the search last found best here, if the table still has it. */
function rememberedMove(searcher: Searcher, position: Position): Square | undefined {
  const square = searcher.tableMove(boardOf(position));
  return legalMoves(position).find((legal) => legal === square);
}

/** The play that a search expects from a position, as far as its table remembers, with passes left out. */
export function expectedLine(searcher: Searcher, start: Position, length: number): Square[] {
  const line: Square[] = [];
  let position: Position | undefined = start;
  while (position && line.length < length) {
    position = playMove(position, 'pass') ?? position;
    const square = rememberedMove(searcher, position);
    if (square === undefined) break;
    line.push(square);
    position = playMove(position, square);
  }
  return line;
}

/**
 * Perfect play to the end, from a position whose exact score is known. The table's moves may come from selective
 * passes, so each is proved to keep the score.
 */
export async function perfectLine(searcher: Searcher, position: Position, score: number): Promise<Square[]> {
  const passed = playMove(position, 'pass');
  if (passed) return perfectLine(searcher, passed, -score);
  const likeliest = rememberedMove(searcher, position);
  const squares = legalMoves(position).sort((a, b) => Number(b === likeliest) - Number(a === likeliest));
  for (const square of squares) {
    const after = playMove(position, square);
    if (!after) continue;
    const keepsScore =
      square === squares.at(-1) ||
      (await searcher.score(boardOf(after), -score, 1 - score, { depth: 64, selectivity: FULL_WIDTH })) <=
        -score;
    if (keepsScore) return [square, ...(await perfectLine(searcher, after, -score))];
  }
  return [];
}
