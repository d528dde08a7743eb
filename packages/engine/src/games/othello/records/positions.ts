import { ok, refuse, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { parsePosition } from '../notation.ts';
import type { Position } from '../position.ts';
import { findBoard, withUsualLetters, type RecordedScore } from './board.ts';
import { decodeRecords } from './charset.ts';
import { foldedLines, turnIn } from './diagram.ts';
import { MAX_GAME_LENGTH, tooLong } from './limits.ts';
import { readRecords, type RecordInput } from './read.ts';
import { readText } from './read-text.ts';
import type { Reading } from './record.ts';
import { Replay } from './replay.ts';
import { plain, tidy } from './text.ts';
import { playTokens, tokenise } from './tokens.ts';
import { setUpOf } from './write-transcript.ts';
import { readWthor } from './wthor.ts';

/** A position, and any scores that were written beside it. The side to move may have to pass. */
export interface RecordedPosition {
  readonly position: Position;
  readonly scores: readonly RecordedScore[];
}

/** One line of a file of positions, or why it cannot be read. The message starts with the line's number. */
export type PositionEntry = Result<RecordedPosition, 'bad-position'> & { readonly line: number };

function endOf(reading: Reading, scores: readonly RecordedScore[] = []): Result<RecordedPosition> {
  return reading.ok ? ok({ position: reading.value.end, scores }) : refuse(reading.code, reading.cause);
}

function readLine(text: string): Result<RecordedPosition> {
  if (text.length > MAX_GAME_LENGTH) return refuse('too-large', tooLong());
  const board = findBoard(plain(text));
  if (!board) {
    const [game] = readText(text);
    return game
      ? endOf(game.reading)
      : refuse(
          'unreadable',
          '{text} is not a position: give 64 squares as X, O or -, then X or O to move, or the moves of a game.',
          { text: quote(text) },
        );
  }
  if (!board.position.ok) return board.position;
  const replay = new Replay(board.position.value);
  playTokens(replay, tokenise(board.rest));
  return endOf(replay.finish(), board.scores);
}

function entryOf(line: number, read: Result<RecordedPosition>): PositionEntry {
  return {
    line,
    ...(read.ok ? read : refuse('bad-position', 'Line {line}: {cause}', { line, cause: read.error.message })),
  };
}

function* readLines(text: string): Generator<PositionEntry> {
  for (const { text: written, line, fault } of foldedLines(text)) {
    const content = withUsualLetters(written)
      .replace(/(?:%|#(?!\d)).*/, '')
      .trim();
    if (fault !== undefined) yield entryOf(line, refuse('unreadable', fault));
    else if (!/^`*$/.test(content) && (!turnIn(content) || findBoard(content)))
      yield entryOf(line, readLine(content));
  }
}

/** Whether text is a file of positions, in which every line must count, rather than of games. */
function listsBoards(text: string): boolean {
  if (/^\s*(?:[[{]|\(\s*;)/m.test(text)) return false;
  for (const { text: written, squares } of foldedLines(text)) {
    const board = written.length > MAX_GAME_LENGTH ? undefined : findBoard(plain(written));
    if (board && (squares === undefined || board.scores.length > 0)) return true;
  }
  return false;
}

/**
 * Reads positions in the OBF format, one a line, skipping blank lines and comments. Moves that follow a board
 * without a score, as in `<board> X;d2c3`, are played. A game in any format stands for the position that it ends in.
 * Where a format has no lines, a game's number stands for its line.
 */
export function* readPositions(input: string | Uint8Array): Generator<PositionEntry> {
  const database = typeof input === 'string' ? undefined : readWthor(input, {});
  const text = typeof input === 'string' ? tidy(input) : database ? '' : tidy(decodeRecords(input));
  if (database?.ok === false) yield entryOf(1, database);
  let count = 0;
  for (const { reading, line } of database?.ok ? database.value : listsBoards(text) ? [] : readText(text)) {
    count++;
    yield entryOf(line ?? count, endOf(reading));
  }
  if (count === 0) yield* readLines(text);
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
  if (first && !first.ok) return refuse('bad-position', first.problem);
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
