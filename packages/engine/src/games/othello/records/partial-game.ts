import { countEmpties, START } from '../position.ts';
import { SIZE, type Square } from '../square.ts';
import type { GameResult } from './record.ts';
import { Replay } from './replay.ts';
import { isMoveLike, playTokens } from './tokens.ts';
import type { MovesLine } from './transcript-line.ts';

/** A transcript as far as it has been read. */
export interface PartialGame {
  readonly replay: Replay;
  /** The line on which it starts, or on which it failed. */
  readonly line: number;
  /** How many moves have been written, legal or not, and how many there is room for. */
  readonly count: number;
  readonly room: number;
  /** Its lines of moves. */
  readonly lines: readonly MovesLine[];
  readonly recorded: GameResult | undefined;
  /** It has run on past a blank line or a label, so in this game those do not mark an end. */
  readonly spaced: boolean;
}

// A line with no more moves than this is a row of a score sheet, rather than a game or a stretch of one.
const ROW = 2;
// A line with at least this many may have been wrapped by an editor, even between a square's letter and its digit.
const WRAPPED = 10;
// No game is as long as this, even with every pass written. Stopping here keeps a file of rubbish in small pieces.
const MOST_MOVES = 128;
const SQUARES: readonly Square[] = Array.from({ length: SIZE * SIZE }, (_, square) => square);

export function begin(moves: MovesLine, line: number): PartialGame {
  const { tokens, count, start = START } = moves;
  const replay = new Replay(start);
  const recorded = playTokens(replay, tokens);
  return { replay, line, count, room: countEmpties(start), recorded, lines: [moves], spaced: false };
}

export function extend(game: PartialGame, moves: MovesLine, line: number, apart: boolean): PartialGame {
  const replay = game.replay.fork();
  const recorded = playTokens(replay, moves.tokens) ?? game.recorded;
  return {
    replay,
    recorded,
    count: game.count + moves.count,
    room: game.room,
    line: replay.failed && !game.replay.failed ? line : game.line,
    lines: moves.count > 0 ? [...game.lines, moves] : game.lines,
    spaced: game.spaced || (apart && moves.count > 0),
  };
}

function firstNumber({ tokens: [first] }: MovesLine): number | undefined {
  return first?.kind === 'ordinal' || first?.kind === 'number' ? Number(first.text) : undefined;
}

function squaresIn({ tokens }: MovesLine): Square[] {
  return tokens.flatMap((token) => (token.kind === 'move' && token.move !== 'pass' ? [token.move] : []));
}

/** No game plays a square twice, while any two games soon share some. A mistake may account for one. */
function sharesSquares(game: PartialGame, moves: MovesLine): boolean {
  const played = new Set(game.lines.flatMap(squaresIn));
  const squares = squaresIn(moves);
  const shared = squares.filter((square) => played.has(square));
  const opensAlike = squares[0] === played.values().next().value;
  return opensAlike || shared.length > (squares.length > ROW ? 1 : 0);
}

/** Whether a game that has failed would take these moves too, if one of its own were put right. */
function fitsOnceMended({ lines, replay }: PartialGame, moves: MovesLine): boolean {
  const tokens = [...lines, moves].flatMap((line) => line.tokens.filter(isMoveLike));
  return SQUARES.some((move) => {
    const mended = new Replay(lines[0]?.start);
    playTokens(mended, tokens.with(Math.min(replay.length, tokens.length - 1), { kind: 'move', move }));
    return !mended.failed;
  });
}

/** Whether a line of moves carries a game on, or starts the next. The rules decide where they can, then the layout. */
export function carriesOn(
  game: PartialGame,
  moves: MovesLine,
  asNext: PartialGame,
  asNew: PartialGame,
  apart: boolean,
): boolean {
  if (moves.start !== undefined || game.count > MOST_MOVES) return false;
  const [followed, started] = [asNext.replay.length - game.replay.length, asNew.replay.length];
  const fitsAsNext = !asNext.replay.failed;
  if (game.replay.finished) return fitsAsNext;
  if (firstNumber(moves) === 1 && game.count > 0) return false;
  const parted = apart && !game.spaced;
  if (fitsAsNext) return !parted || asNew.replay.failed;
  // On a score sheet a wrong move may happen to be a good first move. That must not pass for a new game.
  const manyLines = game.lines.length > 1;
  if (manyLines && moves.count <= ROW && !parted) return true;
  const hasRoom = !parted && game.count + moves.count <= game.room;
  const wrapped = hasRoom && game.count >= WRAPPED;
  // What follows a mistake cannot be replayed, and may chance to begin as a game does.
  if (wrapped && game.replay.failed) return asNew.replay.failed && started <= ROW;
  const isNoGame = asNew.replay.failed ? started <= ROW + 1 : moves.count <= ROW;
  const isInStep = game.replay.failed
    ? game.count > 1
    : moves.count === game.lines.at(-1)?.count && asNew.replay.failed;
  if (hasRoom && isInStep && !sharesSquares(game, moves) && (isNoGame || fitsOnceMended(game, moves)))
    return true;
  if (followed !== started) return followed > started;
  if (wrapped && moves.count >= WRAPPED) return true;
  return hasRoom && (manyLines || (game.count <= ROW && moves.count <= ROW));
}
