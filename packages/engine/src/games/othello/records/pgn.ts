import { quote } from '../../../core/text.ts';
import { parsePosition } from '../notation.ts';
import { START, type Position } from '../position.ts';
import { parseFen } from './fen.ts';
import { MAX_GAME_LENGTH, MAX_NESTING, TOO_DEEP, TOO_LONG } from './limits.ts';
import { unread, type Reading } from './record.ts';
import { notAMove, Replay } from './replay.ts';
import { parseResult } from './result.ts';
import { matchFrom, plain } from './text.ts';
import { playTokens, tokenise } from './tokens.ts';
import { TREE_OPENING } from './tree.ts';
import { TreeBuilder } from './variations.ts';

/** How a tag, and so a PGN game, begins. A word processor may have curled the quotes. */
export const PGN_OPENING: string = /\[ {0,4}[A-Za-z]\w{0,40}[ \t\xa0]{1,8}["\u201c\u201d]/.source;

// Between two tags there may be comments, or the quoting marks of an e-mail.
const BEFORE_TAG = /([\s>]*(?:(?:%.*\n|\{[^}\n]{0,1000}\})\s*){0,20})/.source;
const TAG_PAIR = /\[ *([A-Za-z]\w*)[ \t\xa0]+["\u201c\u201d]((?:[^\\\n]|\\.){0,2000}?)["\u201c\u201d] {0,8}\]/
  .source;
const TAG = new RegExp(BEFORE_TAG + TAG_PAIR, 'y');
const BROKEN_TAG = new RegExp(`\\s*((?:${PGN_OPENING}|\\[[A-Za-z]{3}).*)`, 'y');

const RESULT = /(?:(?<![\w-])(?:1\/2-1\/2|\d\d?-\d\d?)|\*)(?=[ \t]*(?:$|[[{(]))/.source;
// A semicolon starts a comment, unless it only parts one move from the next.
const LINE_COMMENT = /(?<![1-8]);.*|;(?! ?(?:\d\d?\. ?)?[a-hA-H][1-8]).*|^%.*/.source;
// A game with no result ends where a paragraph of words begins.
const PARAGRAPH = /\n {0,8}\n(?![Pp][Aa][Ss]{2}|Black|White)(?=[A-Za-z]{4})/.source;
const MARK = new RegExp(
  `(${PGN_OPENING}|${TREE_OPENING})|[{()]|${LINE_COMMENT}|\\$\\d+|${RESULT}|${PARAGRAPH}`,
  'gm',
);
/** A comment that is never closed stops at the next game's tags. */
export const COMMENT_END: RegExp = new RegExp(`\\}|\\n[ \\t]*(?:${PGN_OPENING})`, 'g');
const LAST_COMMENT = /[ \t]*\{[^}\n]*\}/y;
export const SET_UP_TAG = 'Position';

interface Part<Value> {
  readonly value: Value;
  readonly end: number;
  readonly fault: Reading | undefined;
}

function readTags(text: string, start: number): Part<Map<string, string>> {
  const tags = new Map<string, string>();
  let fault: Reading | undefined;
  for (let at = start, opener: string | undefined; ;) {
    const [whole, space = '', written = '', value = ''] = matchFrom(TAG, text, at) ?? [];
    if (whole === undefined) {
      const [line, tag = ''] = matchFrom(BROKEN_TAG, text, at) ?? [];
      if (line === undefined) return { value: tags, end: at, fault };
      fault ??= unread('unreadable', `The tag ${quote(tag)} is not of the form [Name "value"].`);
      at += line.length;
      continue;
    }
    const name = written.toLowerCase();
    // Tags may repeat, but the first one coming again after a gap means that this game had no moves.
    if (name === opener && space.indexOf('\n') < space.lastIndexOf('\n'))
      return { value: tags, end: at, fault };
    opener ??= name;
    if (!tags.has(name)) tags.set(name, value.replace(/\\(["\\\u201c\u201d])/g, '$1'));
    at += whole.length;
  }
}

/** The main line without its comments. It runs to the result, or to the start of the next game. */
function readMainLine(text: string, start: number): Part<string> {
  let value = '';
  let fault: Reading | undefined;
  for (let at = start, depth = 0; ;) {
    const mark = matchFrom(MARK, text, at);
    const end = mark?.index ?? text.length;
    if (depth === 0 && !fault) value += `${text.slice(at, end)} `;
    if (value.length > MAX_GAME_LENGTH) fault ??= unread('too-large', TOO_LONG);
    if (!mark || mark[1] !== undefined) {
      if (depth > 0) fault ??= unread('unreadable', 'A variation opens with "(" but is never closed.');
      return { value, end, fault };
    }
    at = end + mark[0].length;
    if (mark[0] === '(' && ++depth > MAX_NESTING) fault ??= unread('too-large', TOO_DEEP);
    else if (mark[0] === ')') depth = Math.max(depth - 1, 0);
    else if (mark[0] === '{') {
      const close = matchFrom(COMMENT_END, text, at);
      if (close?.[0] !== '}') fault ??= unread('unreadable', 'A comment opens with "{" but is never closed.');
      at = close ? close.index + 1 : text.length;
    } else if (depth === 0 && (/^[\d*]/.test(mark[0]) || (mark[0].startsWith('\n') && /\d/.test(value))))
      return {
        value: value + mark[0],
        end: at + (matchFrom(LAST_COMMENT, text, at)?.[0].length ?? 0),
        fault,
      };
  }
}

function playMoves(builder: TreeBuilder, text: string): void {
  for (const token of tokenise(plain(text))) {
    if (token.kind === 'move') builder.play(token.move);
    else if (token.kind === 'typo' || token.kind === 'word' || token.kind === 'prose')
      builder.fail(notAMove(token.text));
  }
}

/** Goes through the moves of a game that is known to be sound, this time with its comments and variations. */
function readVariations(text: string, start: Position): TreeBuilder {
  const builder = new TreeBuilder(start);
  const openings: number[] = [];
  for (let at = 0; ;) {
    const mark = matchFrom(MARK, text, at);
    playMoves(builder, text.slice(at, mark?.index));
    if (!mark) return builder;
    at = mark.index + mark[0].length;
    if (mark[0] === '(') {
      openings.push(mark.index);
      builder.open('instead');
    } else if (mark[0] === ')' && openings.length > 0) {
      const written = text.slice(openings.pop(), at);
      builder.close(written, /[a-z]\d/i.test(written) ? 'moves' : 'words');
    } else if (mark[0].startsWith(';')) builder.comment(mark[0].replace(/^; ?/, ''));
    else if (mark[0] === '{') {
      const close = text.indexOf('}', at);
      builder.comment(text.slice(at, close).trim());
      at = close < 0 ? text.length : close + 1;
    }
  }
}

function interpret(tags: ReadonlyMap<string, string>, mainLine: string): Reading {
  const variant = ['variant', 'boardsize', 'size']
    .map((name) => tags.get(name) ?? '')
    .find((value) => !/^(?:othello|reversi|standard|normal|xot|from position|8|8x8|\?|)$/i.test(value));
  if (variant !== undefined) {
    return unread(
      'unsupported',
      `It is marked as ${quote(variant)}, and only standard 8x8 Othello is supported.`,
    );
  }
  const setUp = tags.get(SET_UP_TAG.toLowerCase()) ?? tags.get('fen');
  const fen = parseFen(setUp ?? '');
  const start = setUp === undefined ? undefined : (fen ?? parsePosition(plain(setUp)));
  if (start?.ok === false) return unread('unreadable', `Its set-up cannot be read. ${start.error.message}`);

  const replay = new Replay(start?.value ?? START);
  const afterMoves = playTokens(replay, tokenise(plain(mainLine)));
  const result = parseResult(tags.get('result') ?? '') ?? afterMoves;
  const termination = tags.get('termination') ?? '';
  const by = /resign/i.test(termination) ? 'resignation' : /time/i.test(termination) ? 'time' : undefined;
  const reading = replay.finish({
    black: tags.get('black'),
    white: tags.get('white'),
    event: tags.get('event'),
    date: tags.get('date'),
    recorded: result && by && result.winner !== 'draw' ? { winner: result.winner, by } : result,
  });
  // Programs do not agree on which letter is which side, so the fault may lie in the set-up.
  if (reading.ok || reading.move !== 1 || reading.code !== 'illegal-move' || !fen) return reading;
  return unread(
    'unreadable',
    `Its set-up cannot be read as Edax writes it, with p for Black. ${reading.cause}`,
  );
}

/** Reads the PGN game whose first tag is at this offset, and says where it ends. */
export function readPgnGame(text: string, start: number): { reading: Reading; end: number } {
  const tags = readTags(text, start);
  const mainLine = readMainLine(text, tags.end);
  const { end } = mainLine;
  const reading = tags.fault ?? mainLine.fault ?? interpret(tags.value, mainLine.value);
  const moves = text.slice(tags.end, end);
  if (!reading.ok || !/[{(;]/.test(moves)) return { reading, end };
  return { reading: readVariations(moves, reading.value.start).annotate(reading.value), end };
}
