import { t } from '../../../core/message.ts';
import { canMove, playMove } from '../moves.ts';
import { formatPosition, parsePosition } from '../notation.ts';
import { START, type Colour } from '../position.ts';
import { SIZE } from '../square.ts';
import { SYMBOL, symbolOf } from './board.ts';
import { linesOf, plain, type NumberedLine } from './text.ts';

/** A line of text. A board that was drawn over many lines is one line too, in the usual notation. */
export interface FoldedLine extends NumberedLine {
  /** The 64 squares of a drawn board. */
  readonly squares?: string;
  /** Why a drawn board is not a position. */
  readonly fault?: string;
}

/** One row of a drawn board, in `X`, `O`, `-` and `*`, which may be a disc or may mark a legal move. */
interface Row {
  readonly squares: string;
  readonly number: number | undefined;
  /** What is written beside it. */
  readonly aside: string;
}

const MARGIN = '^[\\s>]{0,20}([1-8])?';
const BARRED_ROW = new RegExp(
  `${MARGIN} {0,3}\\|((?: {0,3}${SYMBOL}? {0,3}\\|){8})(?! {0,3}${SYMBOL}? {0,3}\\|)(.*)`,
);
const OPEN_ROW = new RegExp(
  `${MARGIN}\\s{0,3}[|:]?\\s{0,3}(${SYMBOL}(?:\\s{0,3}${SYMBOL}){7})((?:[\\s|1-8].*)?)$`,
);
const MORE_SQUARES = new RegExp(`^\\s{0,3}(?:${SYMBOL}\\s{0,3}){2}(?:${SYMBOL}|$)`);
const LETTERS =
  /^[\s>|+]*(?:a[\s|]*b[\s|]*c[\s|]*d[\s|]*e[\s|]*f[\s|]*g[\s|]*h|(h)[\s|]*g[\s|]*f[\s|]*e[\s|]*d[\s|]*c[\s|]*b[\s|]*a)\b/i;
const RULE = /^[\s>]*[-+|=:\u2500-\u257f][-+|=: \u2500-\u257f]{9,}$/;

const SIDE = '(black|white|(?<![\\w*])[xo*](?![\\w*]))';
const SAYS_TURN = new RegExp(
  `${SIDE}(?: ?\\(.\\))?(?:['\u2019]s (?:turn|move)| (?:is )?to (?:move|play))|` +
    `(?:turn|to move|to play|next|player) ?[:=] ?${SIDE}|place a ${SIDE} disc`,
  'i',
);
/** The ninth line of a board may have only the side, and then scores or moves. */
const ONLY_SIDE = /^\s*(black|white|[xo*bw])(?: to (?:move|play))?\.?\s*((?:[;%].*|\s[a-h][1-8].*)?)$/i;
/** How many lines above and below a board are searched for its side to move. */
const REACH = 4;
/** Fewer rows than this are not taken for a board at all. */
const FEWEST_ROWS = 5;
const LONGEST_LINE = 200;
const LONGEST_DIAGRAM = 40;

const simple = (text: string): string =>
  text.length > LONGEST_LINE
    ? '?'
    : plain(text)
        .replaceAll('\ufe0f', '')
        .replace(/[\u2502\u2503\u2551]/g, '|');

function parseRow(text: string): Row | undefined {
  const barred = BARRED_ROW.exec(text);
  const [, number, body, aside = ''] = barred ?? OPEN_ROW.exec(text) ?? [];
  if (body === undefined || MORE_SQUARES.test(aside)) return undefined;
  const cells = barred ? body.split('|', SIZE) : Array.from(body.replace(/\s/g, ''));
  const squares = cells.map((cell) => symbolOf(cell.trim())).join('');
  return { squares, number: number === undefined ? undefined : Number(number), aside };
}

/** The side that a line says is to move. */
export function turnIn(text: string): Colour | undefined {
  const side = SAYS_TURN.exec(text)?.slice(1).find(Boolean);
  return side === undefined ? undefined : colourOf(side);
}

const colourOf = (side: string): Colour => (/^[ow]/i.test(side) ? 'white' : 'black');

/** The rows that are drawn from the first of these lines on, and how many lines they take with their frame. */
function gather(lines: readonly string[]): { rows: Row[]; length: number; isMirrored: boolean } {
  let rows: Row[] = [];
  let [length, isMirrored] = [0, false];
  for (const text of lines) {
    const row = parseRow(text);
    const letters = LETTERS.exec(text);
    const isNumbered = rows[0]?.number !== undefined;
    if (row?.number !== undefined && !isNumbered && rows.length < 2) rows = [];
    if (row && isNumbered && row.number !== undefined && rows.length === SIZE) break;
    if (row && (row.number !== undefined || !isNumbered)) rows.push(row);
    else if (!row && !letters && !RULE.test(text)) break;
    isMirrored ||= letters?.[1] !== undefined;
    length++;
    if (letters && rows.length > 0) break;
  }
  return { rows, length, isMirrored };
}

/** Beside `X`, stars mark the legal moves, if they are all legal for one side. Otherwise they are black discs. */
function readStars(drawn: string): { squares: string; turn?: Colour | undefined } {
  const bare = drawn.replaceAll('*', '-');
  const stars = Array.from(drawn.matchAll(/\*/g), ({ index }) => index);
  const sides = (['black', 'white'] as const).filter((turn) => {
    const read = parsePosition(`${bare}X`);
    return read.ok && stars.length > 0 && stars.every((star) => playMove({ ...read.value, turn }, star));
  });
  if (sides.length === 0) return { squares: drawn.replaceAll('*', 'X') };
  return { squares: bare, turn: sides.length === 1 ? sides[0] : undefined };
}

/** The side to move, where the board itself leaves no doubt. */
function evidentTurn(squares: string): Colour | undefined {
  const read = parsePosition(`${squares}X`);
  if (!read.ok || formatPosition(START).startsWith(squares)) return 'black';
  if (!canMove(read.value, 'white')) return 'black';
  return canMove(read.value, 'black') ? undefined : 'white';
}

interface Diagram extends Omit<FoldedLine, 'line'> {
  /** How many lines it stands for, and how many it has read, since its caption may lie further on. */
  readonly length: number;
  readonly reach: number;
}

function readDiagram(lines: readonly string[], above: readonly string[]): Diagram | undefined {
  const { rows, length, isMirrored } = gather(lines);
  const hasDiscs = rows.some(({ squares }) => /[XO]/.test(squares));
  if (rows.length < FEWEST_ROWS || (!hasDiscs && rows.length !== SIZE)) return undefined;
  const refused = (fault: string): Diagram => ({ text: '', fault, length, reach: length });
  if (rows.length !== SIZE)
    return refused(
      t('A board has 8 rows of 8 squares, but {count} such rows are drawn together here.', {
        count: rows.length,
      }),
    );
  const ordered = rows[0]?.number === SIZE ? rows.toReversed() : rows;
  if (ordered.some(({ number }, at) => number !== undefined && number !== at + 1))
    return refused(t('The rows of this board are not numbered from 1 to 8.'));
  const drawn = ordered.map(({ squares }) => (isMirrored ? Array.from(squares).reverse().join('') : squares));
  const { squares, turn: marked } = readStars(drawn.join(''));
  const folded = (turn: Colour, rest = ''): string => `${squares} ${turn === 'black' ? 'X' : 'O'}${rest}`;

  const onLastRow = ONLY_SIDE.exec(rows.at(-1)?.aside ?? '');
  const [, side, rest] = onLastRow ?? ONLY_SIDE.exec(lines[length] ?? '') ?? [];
  const taken = length + Number(!onLastRow);
  if (side !== undefined) return { text: folded(colourOf(side), rest), squares, length: taken, reach: taken };

  const near = [...rows.map(({ aside }) => aside), ...above.toReversed()].map(turnIn).find(Boolean);
  const below = lines.slice(length, length + REACH);
  const caption = near ? -1 : below.findIndex((text) => parseRow(text) ?? turnIn(text));
  const isBelow = caption >= 0 && !parseRow(below[caption] ?? '');
  const turn = near ?? (isBelow ? turnIn(below[caption] ?? '') : undefined) ?? marked ?? evidentTurn(squares);
  if (turn) return { text: folded(turn), squares, length, reach: length + (isBelow ? caption + 1 : 0) };
  return {
    ...refused(t('This board does not say whose turn it is: add "Black to move" or "White to move".')),
    squares,
  };
}

/** Each line of some text, with every drawn board folded into one. */
export function* foldedLines(text: string, firstLine = 1): Generator<FoldedLine> {
  let above: string[] = [];
  let [at, skipTo, readTo] = [0, 0, 0];
  for (const each of linesOf(text, firstLine)) {
    const from = at;
    at += each.text.length + 1;
    if (each.line < skipTo) continue;
    const first = simple(each.text);
    const mayBegin = LETTERS.test(first) || RULE.test(first) || parseRow(first) !== undefined;
    const ahead = mayBegin
      ? text.slice(from, from + LONGEST_DIAGRAM * LONGEST_LINE).split('\n', LONGEST_DIAGRAM)
      : [];
    const diagram = mayBegin ? readDiagram(ahead.map(simple), above) : undefined;
    if (diagram) {
      const { length, reach, ...folded } = diagram;
      [skipTo, readTo, above] = [each.line + length, each.line + reach, []];
      yield { ...folded, line: each.line };
    } else {
      if (each.line >= readTo) above = [...above.slice(1 - REACH), first];
      yield each;
    }
  }
}
