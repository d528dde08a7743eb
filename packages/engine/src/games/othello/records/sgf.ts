import { ok, refuse, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import type { OthelloMove } from '../moves.ts';
import { parsePosition } from '../notation.ts';
import { discAt, START, type Colour, type Position } from '../position.ts';
import { parseSquare, SIZE, squareName, type Square } from '../square.ts';
import { readableDate } from './dates.ts';
import { formatTurn, wrongSize } from './ggf.ts';
import {
  cleanComment,
  cleanDetails,
  unread,
  type GameRecord,
  type GameResult,
  type Reading,
} from './record.ts';
import { notAMove, Replay } from './replay.ts';
import { parseResult, resultOf, resultOfLead } from './result.ts';
import { plain } from './text.ts';
import { parseMove } from './tokens.ts';
import { setUpOf } from './write-transcript.ts';
import { formatProperties, isComment, piecesOf, valueOf, type Property, type Tree } from './tree.ts';
import { branchesOf, firstBranches, TreeBuilder, type Branch } from './variations.ts';

const OTHELLO = '2';
const SET_UP: ReadonlyMap<string, string> = new Map([
  ['AB', 'X'],
  ['AW', 'O'],
  ['AE', '-'],
]);
const LATE_SET_UP = 'Discs are set up in the middle of the game.';
const SQUARES: readonly Square[] = Array.from({ length: SIZE * SIZE }, (_, square) => square);

const isMove = ({ name }: Property): boolean => name === 'B' || name === 'W';

/** `f5`, or the letter pair `fe`. */
function parsePoint(text: string): Square | undefined {
  const row = text.length === 2 ? 'abcdefgh'.indexOf(text.charAt(1).toLowerCase()) : -1;
  return parseSquare(row < 0 ? text : `${text.charAt(0)}${row + 1}`);
}

/** One point, or the rectangle between two, as in `dd:ee`. */
function parsePoints(text: string): Square[] | undefined {
  if (text === '') return [];
  const corners = text.split(':', 3).map(parsePoint);
  const [from, to] = [corners[0], corners.at(-1)];
  if (from === undefined || to === undefined || corners.length > 2) return undefined;
  const between = (a: number, value: number, b: number): boolean => (value - a) * (value - b) <= 0;
  if (from === to) return [from];
  return SQUARES.filter(
    (square) => between(from & 7, square & 7, to & 7) && between(from >> 3, square >> 3, to >> 3),
  );
}

function readStart(before: readonly Property[], firstMove: Property | undefined): Result<Position> {
  const player = before.findLast(({ name }) => name === 'PL')?.value.trim();
  const placed = before.filter(({ name }) => SET_UP.has(name));
  const turn = /^[w2]/i.test(player ?? (placed.length > 0 ? (firstMove?.name ?? '') : ''))
    ? 'white'
    : 'black';
  if (placed.length === 0) return ok(turn === START.turn ? START : { ...START, turn });
  const symbols = SQUARES.map(() => '-');
  for (const { name, value } of placed) {
    const squares = parsePoints(value.trim());
    if (!squares) return refuse('unreadable', `Its set-up has ${quote(value)}, which is not a square.`);
    for (const square of squares) symbols[square] = SET_UP.get(name) ?? '-';
  }
  return parsePosition(symbols.join('') + (turn === 'black' ? 'X' : 'O'));
}

function parseTurn(value: string): { written: string; move: OthelloMove | undefined } {
  const written = plain(value).replace(/\s/g, '');
  const isPass = written === '' || written === 'tt';
  return { written, move: isPass ? 'pass' : (parsePoint(written) ?? parseMove(written)) };
}

function readVariations(text: string, start: Position): TreeBuilder {
  const builder = new TreeBuilder(start);
  const openings: number[] = [];
  // A node's comment may be written before its move, so it waits for the end of the node.
  const comments: string[] = [];
  let hasBegun = false;
  for (const piece of piecesOf(text)) {
    const { name, value, at } = piece;
    if (isComment(name)) comments.push(value);
    else if (SET_UP.has(name) && hasBegun) builder.fail(LATE_SET_UP);
    else if (isMove(piece)) {
      const { written, move } = parseTurn(value);
      if (move === undefined) builder.fail(notAMove(written));
      else builder.play(move, name === 'B' ? 'black' : 'white');
      hasBegun = true;
    } else if (name === '(' || name === ';' || name === ')') {
      for (const comment of comments.splice(0)) builder.comment(comment);
      // The outermost brackets hold the game itself.
      if (name === '(' && openings.push(at) > 1) builder.open('after');
      if (name === ')' && openings.length > 1) builder.close(text.slice(openings.pop(), at + 1));
    }
  }
  return builder;
}

export function readSgf(tree: Tree): Reading {
  const game = valueOf(tree, 'GM')?.trim() ?? OTHELLO;
  if (game !== OTHELLO) {
    const what = game === '1' ? 'Go' : `type ${quote(game)}`;
    return unread('unsupported', `It is a game of ${what}, not Othello.`);
  }
  const size = valueOf(tree, 'SZ')?.trim() ?? '8';
  if (size !== '8' && size !== '8:8') return wrongSize(size);
  const { properties } = tree;
  const first = properties.findIndex(isMove);
  const start = readStart(first < 0 ? properties : properties.slice(0, first), properties[first]);
  if (!start.ok) return unread('unreadable', start.error.message);

  const replay = new Replay(start.value);
  for (const property of first < 0 ? [] : properties.slice(first)) {
    if (SET_UP.has(property.name)) replay.fail('unsupported', LATE_SET_UP);
    if (!isMove(property)) continue;
    const { written, move } = parseTurn(property.value);
    if (move === undefined) replay.stumble(written);
    else replay.play(move, property.name === 'B' ? 'black' : 'white');
  }
  const result = valueOf(tree, 'RE')?.trim() ?? '';
  const reading = replay.finish({
    black: valueOf(tree, 'PB'),
    white: valueOf(tree, 'PW'),
    event: valueOf(tree, 'EV'),
    date: valueOf(tree, 'DT'),
    recorded: result === '0' ? resultOfLead(0) : parseResult(result),
  });
  if (!reading.ok || tree.annotated === undefined) return reading;
  return readVariations(tree.annotated, start.value).annotate(reading.value);
}

function formatResult({ winner, margin, by }: GameResult): string {
  if (winner === 'draw') return '0';
  return `${winner === 'black' ? 'B' : 'W'}+${by?.charAt(0).toUpperCase() ?? margin ?? ''}`;
}

function formatStart(start: Position): string {
  const discs = (colour: Colour): string =>
    SQUARES.filter((square) => discAt(start, square) === colour)
      .map(squareName)
      .join('][');
  return `AB[${discs('black')}]AW[${discs('white')}]PL[${start.turn === 'black' ? 'B' : 'W'}]`;
}

const STANDARD_START = formatStart(START);

function formatBranch({ turns, node, after }: Branch): string {
  return (
    turns.map((turn) => `;${formatTurn(turn)}`).join('') + formatTree(node.comment, branchesOf(node, after))
  );
}

function formatTree(comment: string | undefined, ways: readonly Branch[]): string {
  const branches = ways.map(formatBranch);
  const rest = branches.length > 1 ? branches.map((branch) => `\n(${branch})`) : branches;
  return formatProperties({ C: cleanComment(comment) }) + rest.join('');
}

export function writeSgf(record: GameRecord): string {
  const { black, white, event, date } = cleanDetails(record);
  const result = resultOf(record);
  const header = formatProperties({
    FF: '4',
    GM: OTHELLO,
    CA: 'UTF-8',
    SZ: '8',
    EV: event,
    DT: readableDate(date),
    PB: black,
    PW: white,
    RE: result && formatResult(result),
  });
  // Some programs begin from an empty board, so even the standard start is spelt out.
  const start = setUpOf(record.start) === undefined ? STANDARD_START : formatStart(record.start);
  return `(;${header}${start}${formatTree(record.tree?.comment, firstBranches(record))})\n`;
}
