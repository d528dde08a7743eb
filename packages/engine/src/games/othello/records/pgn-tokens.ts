import { TREE_OPENING } from './properties.ts';
import { matchFrom } from './text.ts';

/** One token of PGN. `text` is what stands between the others: moves and their numbers, if all is well. */
export interface PgnToken {
  readonly kind: (typeof KINDS)[number] | 'text' | 'unclosed';
  /** A tag's value, a comment's words, or else the token as it is written. */
  readonly value: string;
  /** A tag's name. */
  readonly name?: string;
  readonly at: number;
  readonly end: number;
}

// A word processor may have curled the quotes.
const QUOTE = '["\u201c\u201d]';
const TAG_NAME = /\[\s{0,4}[A-Za-z]\w{0,40}/.source;
// Without its quotes, only a well-known tag can be told from a remark such as [White to move].
const BARE_TAG =
  /\[(?:(?:Event|Site|Date|Round|Result) |(?:Black|White) (?![a-z ]{0,40}\](?!\s{0,4}\[)))[^\]\n]{0,200}\]/
    .source;

/** How a tag begins. */
export const TAG_OPENING: string = `(?:${TAG_NAME}\\s{0,8}${QUOTE}|${BARE_TAG})`;

const TAG = new RegExp(
  `\\[\\s*(\\w+)(?:\\s*${QUOTE}((?:[^\\\\\\n]|\\\\.){0,2000}?)${QUOTE}\\s{0,8}|[ \\t]+'?([^"\u201c\u201d\\]\\n]{0,2000}?)'?)\\]`,
  'y',
);
const RESULT = /(?<![\w-])(?:1\/2-1\/2|\d\d?-\d\d?)|\*/.source;
// People also part moves with semicolons. One is taken so if only moves follow it, unless it ends a numbered pair.
const SEPARATOR =
  /(?<=[1-8]);(?<!\d\. ?\w\d \w\d;(?=[^;.\n]{0,400}$))(?=(?:[ ;]{0,4}(?:\d\d?\.|[a-hA-H][1-8]|pass|\d\d?-\d\d?|\*)){0,130}[ ;]{0,4}$)/
    .source;

const KINDS = [
  'tag',
  'other-format',
  'comment',
  'open',
  'close',
  'glyph',
  'result',
  'newline',
  'ignored',
] as const;
const PATTERNS: Readonly<Record<(typeof KINDS)[number], string>> = {
  tag: `${TAG_OPENING}|\\[[A-Za-z]{3}`,
  'other-format': TREE_OPENING,
  comment: `\\{|(?!${SEPARATOR});.*`,
  open: '\\(',
  close: '\\)',
  glyph: '\\$\\d+|[!?]+',
  result: `(?:${RESULT})(?=[ \\t]*(?:$|[[{(;]|1\\.))`,
  newline: '\\n',
  ignored: '(?<!\\S)(?:%|#(?!\\d)).*',
};
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join('|'), 'gm');
const REST_OF_LINE = /.*/y;
const BRACE = /[{}]/g;

/** What may end a comment in braces: its own, or the next game's tags. */
export const COMMENT_END: RegExp = new RegExp(`\\}|\\n[ \\t]*${TAG_OPENING}`, 'g');

function tagAt(text: string, at: number): PgnToken {
  const [whole, name, quoted, bare = ''] = matchFrom(TAG, text, at) ??
    matchFrom(REST_OF_LINE, text, at) ?? [''];
  const value = name === undefined ? whole : (quoted?.replace(/\\(["\\\u201c\u201d])/g, '$1') ?? bare);
  return { kind: 'tag', name, value, at, end: at + whole.length };
}

/** A comment may quote a tag. But if no "}" is left for it, it costs only its own game. */
function commentAt(text: string, at: number): PgnToken {
  const stop = matchFrom(COMMENT_END, text, at)?.index ?? text.length;
  const brace = matchFrom(BRACE, text, stop);
  return brace?.[0] === '}'
    ? { kind: 'comment', value: text.slice(at + 1, brace.index).trim(), at, end: brace.index + 1 }
    : { kind: 'unclosed', value: '', at, end: stop };
}

/** The tokens of PGN, from an offset to the end of the text. A tag that is malformed has no name. */
export function* pgnTokens(text: string, from: number): Generator<PgnToken> {
  for (let end = from; end < text.length;) {
    const found = matchFrom(TOKEN, text, end);
    const at = found?.index ?? text.length;
    if (at > end) yield { kind: 'text', value: text.slice(end, at), at: end, end: at };
    if (!found) return;
    const [written] = found;
    const kind = KINDS[found.indexOf(written, 1) - 1] ?? 'ignored';
    const value = kind === 'comment' ? written.replace(/^; ?/, '') : written;
    const token =
      kind === 'tag'
        ? tagAt(text, at)
        : written === '{'
          ? commentAt(text, at)
          : { kind, value, at, end: at + written.length };
    end = token.end;
    yield token;
  }
}
