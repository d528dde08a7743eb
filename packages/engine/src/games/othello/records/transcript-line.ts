import { t } from '../../../core/message.ts';
import type { Position } from '../position.ts';
import { findBoard, withUsualLetters } from './board.ts';
import { turnIn } from './diagram.ts';
import { parseFen } from './fen.ts';
import { MAX_GAME_LENGTH, tooLong } from './limits.ts';
import { unread, type Reading } from './record.ts';
import { plain } from './text.ts';
import { isMoveLike, opensGame, tokenise, type Token } from './tokens.ts';

/** What one line of loose text holds. */
export type TranscriptLine =
  | { readonly kind: 'blank' | 'comment' }
  | { readonly kind: 'title'; readonly text: string }
  | { readonly kind: 'refused'; readonly reading: Reading }
  | MovesLine;

export interface MovesLine {
  readonly kind: 'moves';
  readonly tokens: readonly Token[];
  /** How many of the tokens are moves, or were meant to be. */
  readonly count: number;
  readonly labelled: boolean;
  /** Words follow the moves, so the game is likely to end here. */
  readonly isClosed?: boolean;
  /** The whole line, if it is a sentence with one square in it, such as "I should have played c4". */
  readonly remark?: string | undefined;
  /** A set-up position in front of the moves. */
  readonly start?: Position;
}

const LINE_COMMENT = /(?:^|[\s;])(?:%|#(?!\d)).*/;
const ASIDE = /\{[^{}]*\}|\([^()]*\)/g;
const ONLY_BRACKETED_MOVES = /^\s*[({]((?:[a-h][1-8][ ,]*){2,60})[)}]\s*$/i;
const TREE_MOVE = /(?:^|[\];])[BW]\[\w\w/;

/** This many moves in a row are not there by chance. */
const RUN = 4;

const isSquareLike = (token: Token): boolean =>
  isMoveLike(token) && !(token.kind === 'move' && token.move === 'pass');
const isProse = (token: Token | undefined): boolean => token?.kind === 'prose';

/** How many tokens a label that ends in a colon takes up. It may hold one square, as "Table A1:" does. */
function labelToColon(tokens: readonly Token[]): number {
  const colon = tokens.findIndex(({ kind }) => kind === 'colon');
  const label = tokens.slice(0, Math.max(colon, 0));
  const squares = label.filter(isMoveLike).length;
  const isLabel =
    squares === 0
      ? label.some(({ kind }) => kind === 'prose' || kind === 'word')
      : squares === 1 && tokens.slice(colon).filter(isMoveLike).length > 1;
  return isLabel ? colon + 1 : 0;
}

/** How many tokens come before the moves and are no part of them. */
function labelLength(tokens: readonly Token[]): number {
  const from = labelToColon(tokens);
  const first = tokens.findIndex((token, index) => index >= from && isSquareLike(token));
  const before = tokens.slice(from, first < 0 ? undefined : first);
  if (!before.some(isProse)) {
    // Short names and numbers could be mistyped moves, unless a game plainly begins after them.
    const isLabel = first > from + 1 && before.every(({ kind }) => kind !== 'side' && kind !== 'move');
    return isLabel && before.at(-1)?.kind !== 'ordinal' && opensGame(tokens.slice(first), RUN) ? first : from;
  }
  // Amid words, a lone square is part of a title, as in "Group B2 final".
  const moves = tokens.findIndex(
    (token, index) => index >= from && isSquareLike(token) && !isProse(tokens[index + 1]),
  );
  return moves < 0 ? tokens.length : moves;
}

function movesLine(tokens: readonly Token[], labelled: boolean): MovesLine {
  const count = tokens.filter((token) => isMoveLike(token) || token.kind === 'word').length;
  return { kind: 'moves', tokens, count, labelled };
}

/** Where the words after the last move begin, if none of them can be a mistyped move. */
function endOfMoves(tokens: readonly Token[]): number {
  let end = tokens.findLastIndex(isMoveLike) + 1;
  while (tokens[end]?.kind === 'result' || tokens[end]?.kind === 'side') end++;
  const [first = '', second = ''] = tokens
    .slice(end, end + 2)
    .map((token) => ('text' in token ? token.text : ''));
  const isName =
    /^(?:[A-Z][a-z]|[^\0-\x7f\ufffd])/.test(first) &&
    (isProse(tokens[end + 1]) || /^[A-Z][a-z]/.test(second));
  return isProse(tokens[end]) || isName || /^\d{3}/.test(first) ? end : tokens.length;
}

/** Text without its comments in brackets. */
export function withoutAsides(text: string): string {
  return text.replace(ASIDE, ' ');
}

/** Whether what looks like a comment is really the game, on a line that has no other. */
function isGame(comment: string): boolean {
  const tokens = tokenise(comment.replace(/[(){}]/g, ' '));
  const moves = tokens.filter(isMoveLike).length;
  return moves === tokens.length ? moves >= RUN || opensGame(tokens, 2) : opensGame(tokens, RUN);
}

/** A line without its comments. After a label, "#" may be part of it, and brackets may hold the game. */
function withoutComments(line: string): string {
  const bare = withoutAsides(line).replace(LINE_COMMENT, '');
  if (bare === line || tokenise(bare).filter(isSquareLike).length > 1 || findBoard(bare)) return bare;
  if (/^\s*(?:%|#(?! ?\d+ ?[:.)]))/.test(line)) return bare;
  const opened = line.replace(ASIDE, (aside) => (isGame(aside) ? ` ${aside.slice(1, -1)} ` : ' '));
  // On a score sheet, one move may have a line of play as its comment.
  if (tokenise(bare).some(isSquareLike) && !tokenise(bare).some(isProse)) return bare;
  const comment = LINE_COMMENT.exec(opened)?.[0] ?? '';
  return isGame(comment) || opensGame(tokenise(comment), 2) ? opened : opened.replace(LINE_COMMENT, '');
}

export function readLine(written: string): TranscriptLine {
  if (written.length > MAX_GAME_LENGTH) return { kind: 'refused', reading: unread('too-large', tooLong()) };
  const whole = withUsualLetters(plain(written)).replace(ONLY_BRACKETED_MOVES, '$1');
  if (TREE_MOVE.test(whole)) {
    return {
      kind: 'refused',
      reading: unread('unreadable', t('It is part of a GGF or SGF game, whose opening "(;" is missing.')),
    };
  }
  const text = withoutComments(whole);
  if (text.trim() === '') return { kind: text === whole || whole.includes('#') ? 'blank' : 'comment' };

  const fen = parseFen(text);
  const board = fen ? { position: fen, rest: text.replace(/^[^;]*/, '') } : findBoard(text);
  if (board) {
    return board.position.ok
      ? { ...movesLine(tokenise(board.rest), true), start: board.position.value }
      : { kind: 'refused', reading: unread('unreadable', board.position.error.message) };
  }
  const tokens = tokenise(text);
  const label = labelLength(tokens);
  const line = movesLine(label === 0 ? tokens : tokens.slice(label), label > 0);
  if (line.tokens.some(isMoveLike)) {
    const end = endOfMoves(line.tokens);
    if (end < line.tokens.length)
      return { ...movesLine(line.tokens.slice(0, end), label > 0), isClosed: true };
    const isRemark = label > 1 && line.count === 1 && tokens[label - 1]?.kind !== 'colon';
    return isRemark ? { ...line, remark: text.trim() } : line;
  }
  if (turnIn(text)) return { kind: 'comment' };
  const isHeading =
    tokens.filter(({ kind }) => kind === 'side').length > 1 || /^\D*\bmoves?\b\D*$/i.test(text);
  if (label > 0 || isHeading || tokens.some(({ kind }) => kind === 'number'))
    return { kind: 'title', text: text.trim() };
  return tokens.length === 0 ? { kind: 'blank' } : line;
}
