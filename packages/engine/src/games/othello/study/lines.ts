import { ok, refuse, type Result } from '../../../core/result.ts';
import { normaliseEntry, quote } from '../../../core/text.ts';
import type { Position } from '../position.ts';
import type { GameRecord } from '../records/record.ts';
import { Replay } from '../records/replay.ts';
import { parseSquare, type Square } from '../square.ts';

/** The squares of typed moves, such as `f5d6` or `F5 d6`. Whether they are legal is not asked. */
export function squaresIn(text: string): Result<Square[], 'unreadable'> {
  const names = normaliseEntry(text).replace(/pass|[ ,]/g, '');
  const squares = (names.match(/..?/gs) ?? []).map(parseSquare);
  return squares.every((square) => square !== undefined)
    ? ok(squares)
    : refuse('unreadable', '{text} is not a move: give a column a-h and a row 1-8, such as f5.', {
        text: quote(text),
      });
}

/** The game that some moves make from a position, or why the first bad one cannot be played. */
export function lineFrom(start: Position, moves: readonly Square[]): Result<GameRecord, 'illegal-move'> {
  const replay = new Replay(start);
  for (const move of moves) replay.play(move);
  const reading = replay.finish();
  return reading.ok ? reading : refuse('illegal-move', reading.cause);
}
