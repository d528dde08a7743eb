import type { Result } from '../../../core/result.ts';
import type { OthelloMove } from '../moves.ts';
import { parsePosition } from '../notation.ts';
import type { Position } from '../position.ts';
import { parseMove } from './tokens.ts';

/** A move with the final disc difference that a file of positions gives for it. */
export interface RecordedScore {
  readonly move: OthelloMove;
  readonly score: number;
}

/** A board that was found in a line, and what follows it. */
export interface BoardLine {
  readonly position: Result<Position>;
  readonly scores: readonly RecordedScore[];
  /** The rest of the line, without the scores or a note that follows them. */
  readonly rest: string;
}

const BLACK = 'xXbB#@\u25cf\u26ab';
const WHITE = 'oOwW\u25cb\u25ef\u26aa';
/** A pattern for anything that people draw a square with. */
export const SYMBOL: string = `[-._+*\u00b7\u30fb\u25a1${BLACK}${WHITE}]`;
const ANY_BOARD = new RegExp(
  `(?<!${SYMBOL})(?:(?:${SYMBOL}{8} ?){7}${SYMBOL}{8}|(?:${SYMBOL} ){63}${SYMBOL})(?: ?${SYMBOL})?(?!${SYMBOL}|\\w)|(?<!${SYMBOL})${SYMBOL}{64}(?= )`,
);

/** A square as `X`, `O` or `-`. A star stays, since it may be a disc or may mark a legal move. */
export function symbolOf(cell: string): string {
  if (cell === '' || cell === '*') return cell || '-';
  return BLACK.includes(cell) ? 'X' : WHITE.includes(cell) ? 'O' : '-';
}

/** A line with its board in the usual letters. Without both colours, such symbols are likelier to be a rule. */
export function withUsualLetters(line: string): string {
  return line.length < 64
    ? line
    : line.replace(ANY_BOARD, (board) => {
        const usual = board.replace(/\S/g, symbolOf);
        return (/[X*]/.test(usual) && usual.includes('O')) || /^[-.bw ]+$/i.test(board) ? usual : board;
      });
}

// Far fewer symbols than a board has, so that a board with some missing is refused rather than overlooked.
const SYMBOLS = /[-.*xo][-.*xo \t]{31,}/i;
const SIDE_IN_WORDS = /^[\s,;]{0,4}(?:(b(?:lack)?)|w(?:hite)?|([xo*]))(?: to (?:move|play))?(?![a-z\d])/i;
const SCORE = /([a-h][1-8]|p[as]|pass)(?: {0,3}: {0,3}| {1,3}(?=[+-]))([+-]?\d{1,2})(?![\w.])/gi;

/** Finds the board in a line of plain text, if it has one. A row of dashes or stars is only a rule. */
export function findBoard(written: string): BoardLine | undefined {
  const line = withUsualLetters(written);
  const found = SYMBOLS.exec(line);
  if (!found) return undefined;
  const before = line.charAt(found.index - 1);
  let rest = line.slice(found.index + found[0].length);
  // The full stop or last letters of a label can look like squares.
  let symbols = (/\w/.test(before) ? found[0].replace(/^[xo.]{1,3}\s/i, '') : found[0]).replace(/\s/g, '');
  const discs = symbols.replace(/[^xo]/gi, '').length;
  if (symbols.length < 16 || (discs < 2 && (discs === 0 || symbols.length !== 65))) return undefined;

  const side = symbols.length === 64 ? SIDE_IN_WORDS.exec(rest) : null;
  if (side) {
    symbols += side[2] ?? (side[1] ? 'X' : 'O');
    rest = rest.slice(side[0].length);
  } else if (symbols.length < 65) {
    // If a stray character cut the board short, the message should name it.
    symbols += /[^\s;:%]/.exec(before + rest.charAt(0))?.[0] ?? '';
  }
  const scores: RecordedScore[] = [];
  rest = rest.replace(/^to (?:move|play)/i, '').replace(SCORE, (_, move: string, score: string) => {
    scores.push({ move: parseMove(move) ?? 'pass', score: Number(score) || 0 });
    return '';
  });
  const isNote = scores.length > 0 && !/^[\s;,]*[a-h][1-8]/i.test(rest);
  return { position: parsePosition(symbols), scores, rest: isNote ? '' : rest };
}
