import { msg, t } from '../../../core/message.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import type { Annotations, Mark } from '../move-tree.ts';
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
import { Replay } from './replay.ts';
import { parseResult, resultOf, resultOfLead } from './result.ts';
import { plain } from './text.ts';
import { parseMove } from './tokens.ts';
import { setUpOf } from './write-transcript.ts';
import { formatProperties, valueOf, type Property } from './properties.ts';
import { branchesOf, firstBranches, joinAnnotations, TreeBuilder, type Branch } from './variations.ts';

const OTHELLO = '2';
const SET_UP: ReadonlyMap<string, string> = new Map([
  ['AB', 'X'],
  ['AW', 'O'],
  ['AE', '-'],
]);
const LATE_SET_UP = msg('Discs are set up in the middle of the game.');
const SQUARES: readonly Square[] = Array.from({ length: SIZE * SIZE }, (_, square) => square);

/** The properties that have a place in a record, or that the writer works out, and the punctuation. */
const USED: ReadonlySet<string> = new Set('; B W AB AW AE PL FF GM CA SZ GN EV DT PB PW RE'.split(' '));
/** The glyphs 1 to 6, as SGF has them. Any other is written in a property of our own, `NAG`. */
const GLYPHS: readonly string[] = ['TE[1]', 'BM[1]', 'TE[2]', 'BM[2]', 'IT[]', 'DO[]'];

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
    if (!squares)
      return refuse('unreadable', 'Its set-up has {text}, which is not a square.', { text: quote(value) });
    for (const square of squares) symbols[square] = SET_UP.get(name) ?? '-';
  }
  return parsePosition(symbols.join('') + (turn === 'black' ? 'X' : 'O'));
}

function parseTurn(value: string): { written: string; move: OthelloMove | undefined } {
  const written = plain(value).replace(/\s/g, '');
  const isPass = written === '' || written === 'tt';
  return { written, move: isPass ? 'pass' : (parsePoint(written) ?? parseMove(written)) };
}

function parseMarks(name: string, value: string): Mark[] | undefined {
  if (name === 'CR') return parsePoints(value.trim())?.map((square) => ({ kind: 'circle', square }));
  const [, from = '', text = ''] = /^\s*(\w\w):([^]+)/.exec(value) ?? [];
  const [square, to] = [parsePoint(from), parsePoint(text)];
  if (square === undefined) return undefined;
  if (name === 'LB') return [{ kind: 'label', square, text }];
  return name === 'AR' && to !== undefined ? [{ kind: 'arrow', square, to }] : undefined;
}

function parseAnnotation({ name, value }: Property): Annotations {
  if (name === 'C' || name === 'GC') return { comment: value };
  if (name === 'N') return { name: value };
  const sign = 1 + GLYPHS.findIndex((each) => each === `${name}[${value}]` || each === `${name}[${value}1]`);
  const glyph = name === 'NAG' ? Number(value) : sign;
  if (glyph > 0) return { glyphs: [glyph] };
  const marks = parseMarks(name, value);
  return marks ? { marks } : { properties: { [name]: [value] } };
}

/** Goes through a game that is known to be sound, this time with its annotations and variations. */
function readVariations(properties: readonly Property[], text: string, start: Position): TreeBuilder {
  const builder = new TreeBuilder(start);
  const openings: number[] = [];
  // A node's annotations may be written before its move, so they wait for the end of the node.
  const annotations: Annotations[] = [];
  let [nodes, hasMove, hasBegun] = [0, false, false];
  const endNode = (): void => {
    if (nodes > 1 && !hasMove && annotations.length > 0) builder.expectMove();
    for (const each of annotations.splice(0)) builder.add(each);
    hasMove = false;
  };
  for (const property of properties) {
    const { name, value, at } = property;
    if ('(;)'.includes(name)) endNode();
    if (name === ';') nodes++;
    else if (name === '(') {
      openings.push(at);
      builder.open('after');
    } else if (name === ')') builder.close(text.slice(openings.pop(), at + 1));
    else if (SET_UP.has(name) && hasBegun) builder.fail(LATE_SET_UP);
    else if (isMove(property)) {
      const { written, move } = parseTurn(value);
      if (move === undefined) builder.stumble(written);
      else builder.play(move, name === 'B' ? 'black' : 'white');
      hasMove = hasBegun = true;
    } else if (!USED.has(name)) {
      const annotation = parseAnnotation(property);
      // What the first node has that we do not use is about the whole game.
      if (nodes > 1 || !annotation.properties) annotations.push(annotation);
    }
  }
  endNode();
  return builder;
}

/** The variations that part before any move is made, each with the nodes above it, if one has its own set-up. */
function* gamesIn(properties: readonly Property[]): Generator<readonly Property[]> {
  const fork = properties.findIndex((property) => property.name === '(' || isMove(property));
  const variations: Property[][] = [];
  const begun: boolean[] = [];
  let hasSetUp = false;
  for (const property of properties[fork]?.name === '(' ? properties.slice(fork) : []) {
    const { name } = property;
    if (name === ')') begun.pop();
    if (begun.length > 0) variations.at(-1)?.push(property);
    if (name === '(' && begun.push(begun.at(-1) ?? false) === 1) variations.push([]);
    if (isMove(property) && begun.length > 0) begun[begun.length - 1] = true;
    hasSetUp ||= (SET_UP.has(name) || name === 'PL') && begun.at(-1) === false;
  }
  if (!hasSetUp) yield properties;
  else for (const variation of variations) yield* gamesIn(properties.slice(0, fork).concat(variation));
}

/** Reads the properties that were found in some text. Variations with set-ups of their own are a game each. */
export function* readSgf(properties: readonly Property[], text: string): Generator<Reading> {
  for (const game of gamesIn(properties)) yield readGame(game, text);
}

function readGame(all: readonly Property[], text: string): Reading {
  const mainLineEnd = all.findIndex(({ name }) => name === ')');
  const properties = mainLineEnd < 0 ? all : all.slice(0, mainLineEnd);
  const game = valueOf(properties, 'GM')?.trim() ?? OTHELLO;
  if (game !== OTHELLO) {
    return unread(
      'unsupported',
      game === '1'
        ? t('It is a game of Go, not Othello.')
        : t('It is a game of type {game}, not Othello.', { game: quote(game) }),
    );
  }
  const size = valueOf(properties, 'SZ')?.trim() ?? '8';
  if (size !== '8' && size !== '8:8') return wrongSize(size);
  const first = properties.findIndex(isMove);
  const start = readStart(first < 0 ? properties : properties.slice(0, first), properties[first]);
  if (!start.ok) return unread('unreadable', start.error.message);

  const replay = new Replay(start.value);
  for (const property of first < 0 ? [] : properties.slice(first)) {
    if (SET_UP.has(property.name)) replay.fail('unsupported', t(LATE_SET_UP));
    if (!isMove(property)) continue;
    const { written, move } = parseTurn(property.value);
    if (move === undefined) replay.stumble(written);
    else replay.play(move, property.name === 'B' ? 'black' : 'white');
  }
  const result = valueOf(properties, 'RE')?.trim() ?? '';
  const rootEnd = all.findIndex(({ name }, index) => index > 0 && '(;'.includes(name));
  const unused = all
    .slice(0, rootEnd < 0 ? undefined : rootEnd)
    .filter(({ name }) => !USED.has(name))
    .map(parseAnnotation)
    .filter((each) => each.properties);
  const reading = replay.finish({
    properties: unused.length > 0 ? joinAnnotations(unused).properties : undefined,
    title: valueOf(properties, 'GN'),
    black: valueOf(properties, 'PB'),
    white: valueOf(properties, 'PW'),
    event: valueOf(properties, 'EV'),
    date: valueOf(properties, 'DT'),
    recorded: result === '0' ? resultOfLead(0) : parseResult(result),
  });
  const isAnnotated = all.filter(({ name }) => !USED.has(name)).length > unused.length;
  return reading.ok && isAnnotated ? readVariations(all, text, start.value).annotate(reading.value) : reading;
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

function formatAnnotations({ comment, name, marks = [], glyphs = [], properties = {} }: Annotations): string {
  const values: Record<string, readonly string[]> = { ...properties };
  for (const mark of marks) {
    const square = squareName(mark.square);
    const [key, value] =
      mark.kind === 'circle'
        ? ['CR', square]
        : mark.kind === 'label'
          ? ['LB', `${square}:${mark.text}`]
          : ['AR', `${square}:${squareName(mark.to)}`];
    values[key] = [...(values[key] ?? []), value];
  }
  const NAG = glyphs.filter((glyph) => glyph > GLYPHS.length).map(String);
  const sign = glyphs.map((glyph) => GLYPHS[glyph - 1] ?? '').join('');
  return sign + formatProperties({ N: name, NAG, ...values, C: cleanComment(comment) });
}

/** A comment before a move has a node of its own. */
function formatBranch({ turns, node, after }: Branch): string {
  const nodes = turns.map(formatTurn);
  if (node.commentBefore) nodes.splice(-1, 0, formatAnnotations({ comment: node.commentBefore }));
  return nodes.map((each) => `;${each}`).join('') + formatTree(node, branchesOf(node, after));
}

function formatTree(annotations: Annotations, ways: readonly Branch[]): string {
  const branches = ways.map(formatBranch);
  const rest = branches.length > 1 ? branches.map((branch) => `\n(${branch})`) : branches;
  return formatAnnotations(annotations) + rest.join('');
}

export function writeSgf(record: GameRecord): string {
  const { title, black, white, event, date, properties } = cleanDetails(record);
  const result = resultOf(record);
  const header = formatProperties({
    FF: '4',
    GM: OTHELLO,
    CA: 'UTF-8',
    SZ: '8',
    GN: title,
    EV: event,
    DT: readableDate(date),
    PB: black,
    PW: white,
    RE: result && formatResult(result),
  });
  // Some programs begin from an empty board, so even the standard start is spelt out.
  const start = setUpOf(record.start) === undefined ? STANDARD_START : formatStart(record.start);
  const root = { ...record.tree, properties: { ...record.tree?.properties, ...properties } };
  return `(;${header}${start}${formatTree(root, firstBranches(record))})\n`;
}
