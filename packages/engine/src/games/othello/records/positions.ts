import { ok, refuse, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { parsePosition } from '../notation.ts';
import type { Position } from '../position.ts';
import { findBoard, foldDiagrams, type RecordedScore } from './board.ts';
import { MAX_GAME_LENGTH, TOO_LONG } from './limits.ts';
import { readRecords, type RecordInput } from './read.ts';
import { Replay } from './replay.ts';
import { linesOf, plain, tidy } from './text.ts';
import { playTokens, tokenise } from './tokens.ts';
import { setUpOf } from './transcript.ts';

/** A position, and any scores that were written beside it. The side to move may have to pass. */
export interface RecordedPosition {
  readonly position: Position;
  readonly scores: readonly RecordedScore[];
}

/** One line of a file of positions, or why it cannot be read. The message starts with the line's number. */
export type PositionEntry = Result<RecordedPosition, 'bad-position'> & { readonly line: number };

function readLine(text: string): Result<RecordedPosition> {
  if (text.length > MAX_GAME_LENGTH) return refuse('too-large', TOO_LONG);
  const board = findBoard(plain(text));
  if (!board) {
    return refuse(
      'unreadable',
      `${quote(text)} is not a position: give 64 squares as X, O or -, then X or O to move.`,
    );
  }
  if (!board.position.ok) return board.position;
  const replay = new Replay(board.position.value);
  playTokens(replay, tokenise(board.rest));
  const reading = replay.finish();
  return reading.ok
    ? ok({ position: reading.value.end, scores: board.scores })
    : refuse(reading.code, reading.cause);
}

/**
 * Reads positions in the OBF format, one a line, skipping blank lines and comments. Moves that follow a board
 * without a score, as in `<board> X;d2c3`, are played.
 */
export function* readPositions(text: string): Generator<PositionEntry> {
  for (const { text: written, line } of linesOf(foldDiagrams(tidy(text)))) {
    const content = written.replace(/(?:%|#(?!\d)).*/, '').trim();
    if (/^`*$/.test(content)) continue;
    const read = readLine(content);
    yield { line, ...(read.ok ? read : refuse('bad-position', `Line ${line}: ${read.error.message}`)) };
  }
}

/**
 * The position that some input ends in, whether it is a board, a diagram, a transcript or a record in any format.
 * It must hold one game. The side to move may have to pass.
 */
export function readFinalPosition(input: RecordInput): Result<Position, 'bad-position'> {
  // However few they are, these symbols were meant as a board.
  if (typeof input === 'string' && /^\s*[-.*xo][-.*xo\s]*$/i.test(input)) return parsePosition(input);
  const read = readRecords(input);
  if (!read.ok) return refuse('bad-position', read.error.message);
  const [first, second] = read.value;
  if (first && !first.ok) return refuse('bad-position', withoutGame(first.error.message));
  if (first && !second) return ok(first.value.end);
  if (second && !second.ok) return refuse('bad-position', second.error.message);
  return refuse('bad-position', 'This holds more than one game or position. Give just one.');
}

/** What {@link readFinalPosition} gives, as the `start` option of a game. Blank text is the standard start. */
export function readSetUp(input: RecordInput): Result<string, 'bad-position'> {
  if (typeof input === 'string' && input.trim() === '') return ok('');
  const position = readFinalPosition(input);
  return position.ok ? ok(setUpOf(position.value) ?? '') : position;
}

/** "Game 1 (line 1), move 3: ..." is "Move 3: ..." where only one game is wanted. */
function withoutGame(message: string): string {
  return message.replace(/^Game 1(?: \(line \d+\))?(?:: |(, m))/, (_, move?: string) => (move ? 'M' : ''));
}
