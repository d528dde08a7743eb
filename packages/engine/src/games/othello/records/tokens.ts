import type { OthelloMove } from '../moves.ts';
import type { Colour } from '../position.ts';
import { parseSquare } from '../square.ts';
import type { GameResult } from './record.ts';
import { Replay } from './replay.ts';
import { parseScore } from './result.ts';
import { matchFrom } from './text.ts';

/** A piece of the text in which moves are written. Punctuation makes none, but every letter and digit is in one. */
export type Token =
  | { readonly kind: 'move'; readonly move: OthelloMove }
  | { readonly kind: 'side'; readonly side: Colour }
  | { readonly kind: 'result'; readonly result: GameResult }
  | { readonly kind: 'colon' }
  /** `ordinal` is a number that is marked as one, as in `12.`. `prose` cannot be a mistyped move; `word` can. */
  | { readonly kind: 'number' | 'ordinal' | 'prose' | 'word' | 'typo'; readonly text: string };

const PIECE =
  /(?<=\s)[+-]\d\d?(?:\.\d+)?(?![\w.)])|1\/2-1\/2|\d\d?-\d\d?(?![\w-]|\.\w)|[a-z\d]+|-{2,}|[:({}\ufffd]|[^\0-\x7f\ufffd]+/gi;
const PASS = /^(?:pa|ps|pass|passe[sd]|--|\u30d1\u30b9)$/i;
// Words that people put among the moves, and that cannot change them.
const FILLER =
  /^(?:moves?|plays|played|must|turn|wins|won|resigns|resigned|draw|drawn|result|score|by|then)$/i;
const LIKE_MOVES = /^\d{0,3}(?:pa|ps|pass)?[a-j]\d|[a-z]\d[a-z]\d/i;
const IN_RUN = /[a-z]\d+|pass|p[as]|[a-z]{1,20}?(?=[a-z]\d|$)|[a-z]+|\d+/gi;
const BEFORE_MOVE = /[^a-z\d]{1,4}(?:[a-h][1-8]|p[as])/iy;

/** A square or a written pass, standing alone. */
export function parseMove(text: string): OthelloMove | undefined {
  return parseSquare(text) ?? (PASS.test(text) ? 'pass' : undefined);
}

/** Splits moves that are run together, so that a mistake among them can be named by itself. */
function splitRun(run: string, beforeStop: boolean, tokens: Token[]): void {
  const number = /^\d+/.exec(run)?.[0] ?? '';
  if (number) tokens.push({ kind: 'number', text: number });
  // Taking out the line breaks of a numbered list gives "1.f52.d6".
  const moves = beforeStop ? run.replace(/(?<=[a-h][1-8])\d\d?$/i, '') : run;
  for (const text of moves.slice(number.length).match(IN_RUN) ?? []) {
    const move = parseMove(text);
    tokens.push(move === undefined ? { kind: 'typo', text } : { kind: 'move', move });
  }
}

function classify(piece: string, text: string, end: number): Token | undefined {
  if (piece === ':') return { kind: 'colon' };
  if (/^\d+$/.test(piece))
    return { kind: /[.):]/.test(text.charAt(end)) ? 'ordinal' : 'number', text: piece };
  const result = /^\d/.test(piece) ? parseScore(piece) : undefined;
  if (result) return { kind: 'result', result };
  if (
    /^(?:black|white|\u9ed2|\u767d)$/i.test(piece) ||
    (/^[bw]$/i.test(piece) && matchFrom(BEFORE_MOVE, text, end))
  ) {
    return { kind: 'side', side: /^[b\u9ed2]/i.test(piece) ? 'black' : 'white' };
  }
  const isEvaluation = /^[+-]/.test(piece);
  if (isEvaluation || FILLER.test(piece) || !/[\p{L}\p{N}({}\ufffd]/u.test(piece)) return undefined;
  return { kind: /[a-z]{3}|[^\0-\x7f]{2}|^vs?$/i.test(piece) ? 'prose' : 'word', text: piece };
}

/** Splits text that has been made plain and rid of its comments. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (let found = matchFrom(PIECE, text, 0); found; found = PIECE.exec(text)) {
    const [piece] = found;
    const end = found.index + piece.length;
    const move = parseMove(piece);
    if (move !== undefined) tokens.push({ kind: 'move', move });
    else if (LIKE_MOVES.test(piece)) {
      splitRun(piece, text.charAt(end) === '.' && matchFrom(BEFORE_MOVE, text, end) !== null, tokens);
    } else {
      const token = classify(piece, text, end);
      if (token) tokens.push(token);
    }
  }
  return tokens;
}

/** Whether a token is a move, or was meant to be one. */
export function isMoveLike(token: Token | undefined): boolean {
  return token?.kind === 'move' || token?.kind === 'typo';
}

/** Whether the first so many moves among some tokens are a legal way to begin a game. */
export function opensGame(tokens: readonly Token[], moves: number): boolean {
  const replay = new Replay();
  playTokens(replay, tokens.filter(isMoveLike).slice(0, moves));
  return replay.length === moves;
}

/** A bare number may be a square that has lost its letter, so it must stand and count as a move number would. */
function isMoveNumber(replay: Replay, tokens: readonly Token[], index: number, number: number): boolean {
  const next = tokens[index + 1]?.kind;
  if (next === undefined || next === 'ordinal' || tokens[index - 1]?.kind === 'ordinal') return false;
  const numbersGame = index === 0 && replay.length === 0;
  return numbersGame || replay.couldNumberNext(number);
}

/**
 * Plays the moves among some tokens, and gives any result that is written with them. Whatever might be a mistyped
 * move fails the replay. Once the game is over no move can be missing, so words are then taken as remarks.
 */
export function playTokens(replay: Replay, tokens: readonly Token[]): GameResult | undefined {
  let side: Colour | undefined;
  let result: GameResult | undefined;
  for (const [index, token] of tokens.entries()) {
    if (replay.failed) break;
    switch (token.kind) {
      case 'move':
        replay.play(token.move, side);
        side = result = undefined;
        break;
      case 'side':
        side = token.side;
        break;
      case 'result':
        result = token.result;
        break;
      case 'number':
        if (!replay.finished && !isMoveNumber(replay, tokens, index, Number(token.text)))
          replay.stumble(token.text);
        break;
      case 'prose':
      case 'word':
        if (!replay.finished) replay.stumble(token.text);
        break;
      case 'typo':
        replay.stumble(token.text);
        break;
      case 'ordinal':
      case 'colon':
    }
  }
  return result;
}
