import { t } from '../../../core/message.ts';
import { printable, quote } from '../../../core/text.ts';
import { MOVE_SIGNS } from '../move-tree.ts';
import { parsePosition } from '../notation.ts';
import { START, type Position } from '../position.ts';
import { parseFen } from './fen.ts';
import { MAX_GAME_LENGTH, MAX_NESTING, tooDeep, tooLong } from './limits.ts';
import { parseComment } from './pgn-comments.ts';
import { pgnTokens, TAG_OPENING } from './pgn-tokens.ts';
import { cleanDetail, unread, type Reading } from './record.ts';
import { Replay } from './replay.ts';
import { parseResult } from './result.ts';
import { matchFrom, plain } from './text.ts';
import { playTokens, tokenise } from './tokens.ts';
import { TreeBuilder } from './variations.ts';

/** How a game with tags begins: with the first of them, or with comments in front of it. */
export const PGN_OPENING: string = `${TAG_OPENING}|^(?:(?:\\{(?!\\s*")[^{}]*\\}|;.*\\n)\\s*){1,50}${TAG_OPENING}`;
export const SET_UP_TAG = 'Position';
/** The tags that have a place in a record, or that the writer works out. */
export const USED_TAG: RegExp = /^(?:title|event|date|black|white|result|position|fen|setup)$/i;

/** No game without tags or annotations is longer than this. */
const LONGEST_BARE_GAME = 2000;
const PARAGRAPH = / {0,8}\n(?![Pp][Aa][Ss]{2}|Black|White)[A-Za-z]{4}/y;
const AFTER_COMMENT = /\s{0,200}(?:[[{;%]|1\.|[a-h][1-8])/iy;
const MORE_MOVETEXT =
  /\s{0,20}(?:(\{(?!\s*")|\()|[);$*%]|(?!1\. ?[a-h])\d+[-./]|pass)|[ \t]{0,20}([a-h][1-8])/iy;

/** A game's tags and main line, and where it ends. */
interface Outline {
  /** By their names in lower case. */
  readonly tags: Map<string, { readonly name: string; readonly value: string }>;
  mainLine: string;
  isAnnotated: boolean;
  fault?: Reading;
  end: number;
}

/** Whether a game with no result stops before this line. With no tags either, any other text may follow it. */
function stopsBefore(text: string, at: number, { tags, mainLine, isAnnotated }: Outline): boolean {
  if (tags.size > 0) return matchFrom(PARAGRAPH, text, at) !== null;
  if (mainLine === '') return !matchFrom(AFTER_COMMENT, text, at);
  if (mainLine.length > LONGEST_BARE_GAME) return true;
  const [more, bracket, square] = matchFrom(MORE_MOVETEXT, text, at) ?? [];
  // In a plain list of games, a line in brackets is another of them.
  if (bracket !== undefined) return !isAnnotated && !mainLine.includes('.');
  return more === undefined || (square !== undefined && mainLine.includes(square));
}

function readOutline(text: string, start: number): Outline {
  const game: Outline = { tags: new Map(), mainLine: '', isAnnotated: false, end: start };
  const fail = (cause: string, code: 'unreadable' | 'too-large' = 'unreadable'): void => {
    game.fault ??= unread(code, cause);
  };
  let [depth, lineEnds, hasMoves, hasDigit, hasResult] = [0, 0, false, false, false];
  for (const { kind, name, value, end } of pgnTokens(text, start)) {
    const isBlank = kind === 'text' && !/[^\s>]/.test(value);
    if (kind === 'other-format' || (hasResult && kind !== 'comment' && !isBlank)) break;
    if (kind === 'tag') {
      const key = name?.toLowerCase() ?? '';
      // Tags may repeat, but the first one coming again after a gap means that this game had no moves.
      if (hasMoves || (lineEnds > 1 && key === game.tags.keys().next().value)) break;
      if (name === undefined)
        fail(t('The tag {tag} is not of the form [Name "value"].', { tag: quote(value) }));
      if (!game.tags.has(key)) game.tags.set(key, { name: name ?? '', value });
      lineEnds = 0;
    } else if (kind === 'newline') {
      if (depth === 0 && (hasDigit || game.tags.size === 0) && stopsBefore(text, end, game)) break;
      lineEnds++;
    } else if (kind === 'text' || kind === 'result') {
      if (depth === 0 && !isBlank && game.mainLine.length <= MAX_GAME_LENGTH)
        game.mainLine += `${value.trim()} `;
      hasMoves ||= !isBlank;
      hasDigit ||= /\d/.test(value);
      hasResult ||= kind === 'result' && depth === 0;
    } else if (kind === 'unclosed') {
      fail(t('A comment opens with "{brace}" but is never closed.', { brace: '{' }));
      hasMoves = true;
    } else if (kind !== 'ignored') {
      game.isAnnotated = true;
      if (kind === 'open' && ++depth > MAX_NESTING) fail(tooDeep(), 'too-large');
      if (kind === 'close' && depth > 0) depth--;
    }
    game.end = end;
    if (game.mainLine.length > MAX_GAME_LENGTH) fail(tooLong(), 'too-large');
  }
  if (depth > 0) fail(t('A variation opens with "(" but is never closed.'));
  return game;
}

function playMoves(builder: TreeBuilder, text: string): void {
  for (const token of tokenise(plain(text))) {
    if (token.kind === 'move') builder.play(token.move);
    else if (token.kind === 'ordinal') builder.expectMove();
    else if (token.kind === 'typo' || token.kind === 'word' || token.kind === 'prose')
      builder.stumble(token.text);
  }
}

function parseGlyph(written: string): number {
  return written.startsWith('$') ? Number(written.slice(1)) : MOVE_SIGNS.indexOf(written.slice(0, 2)) + 1;
}

/** Goes through a game that is known to be sound, this time with its annotations and variations. */
function readVariations(text: string, start: Position): TreeBuilder {
  const builder = new TreeBuilder(start);
  const openings: number[] = [];
  for (const { kind, value, at, end } of pgnTokens(text, 0)) {
    if (kind === 'text') playMoves(builder, value);
    else if (kind === 'comment') builder.add(parseComment(value));
    else if (kind === 'glyph') builder.add({ glyphs: [parseGlyph(value)] });
    else if (kind === 'open') {
      openings.push(at);
      builder.open('instead');
    } else if (kind === 'close' && openings.length > 0) {
      const written = text.slice(openings.pop(), end);
      builder.close(written, /[a-z]\d/i.test(written) ? 'moves' : 'words');
    }
  }
  return builder;
}

function interpret({ tags, mainLine }: Outline): Reading {
  const tag = (name: string): string | undefined => tags.get(name)?.value;
  const variant = ['variant', 'boardsize', 'size']
    .map((name) => tag(name) ?? '')
    .find((value) => !/^(?:othello|reversi|standard|normal|xot|from position|8|8x8|\?|)$/i.test(value));
  if (variant !== undefined) {
    return unread(
      'unsupported',
      t('It is marked as {variant}, and only standard 8x8 Othello is supported.', {
        variant: quote(variant),
      }),
    );
  }
  const setUp = tag(SET_UP_TAG.toLowerCase()) ?? tag('fen');
  const fen = parseFen(setUp ?? '');
  const start = setUp === undefined ? undefined : (fen ?? parsePosition(plain(setUp)));
  if (start?.ok === false)
    return unread('unreadable', t('Its set-up cannot be read. {cause}', { cause: start.error.message }));

  const replay = new Replay(start?.value ?? START);
  const afterMoves = playTokens(replay, tokenise(plain(mainLine)));
  const result = parseResult(tag('result') ?? '') ?? afterMoves;
  const termination = tag('termination') ?? '';
  const by = /resign/i.test(termination) ? 'resignation' : /time/i.test(termination) ? 'time' : undefined;
  const unused = [...tags.values()]
    .filter(({ name, value }) => !USED_TAG.test(name) && cleanDetail(value) && !(by && value === termination))
    .map(({ name, value }) => `${name}:${printable(value)}`);
  const reading = replay.finish({
    ...(unused.length > 0 && { properties: { TAG: unused } }),
    title: tag('title'),
    black: tag('black'),
    white: tag('white'),
    event: tag('event'),
    date: tag('date'),
    recorded: result && by && result.winner !== 'draw' ? { winner: result.winner, by } : result,
  });
  // Programs do not agree on which letter is which side, so the fault may lie in the set-up.
  if (reading.ok || reading.move !== 1 || reading.code !== 'illegal-move' || !fen) return reading;
  return unread(
    'unreadable',
    t('Its set-up cannot be read as Edax writes it, with p for Black. {cause}', { cause: reading.cause }),
  );
}

/** Reads the PGN game that begins at this offset, with or without tags, and says where it ends. */
export function readPgnGame(text: string, start: number): { reading: Reading; end: number } {
  const outline = readOutline(text, start);
  const { end } = outline;
  const reading = outline.fault ?? interpret(outline);
  if (!reading.ok || !outline.isAnnotated) return { reading, end };
  return {
    reading: readVariations(text.slice(start, end), reading.value.start).annotate(reading.value),
    end,
  };
}

const MOVETEXT = /^[ \t]*(?:\{(?!\s*")|; |(?:1\.[ \t]*)?[a-h][1-8])/gim;
const ANNOTATION = /[{(;$!?]/g;
/** A comment or variation that nests or runs over a line, as none does in a transcript. */
const ONLY_PGN = /\{[^{}]*\n[^{}]*\}|\([^()]*[\n(][^()]*\)|^\s*; /;

/**
 * The annotated games in text that has no tags, and the comments that stand by themselves, which have no reading.
 * What is not found here is left to be read as transcripts.
 */
export function* findMovetext(text: string): Generator<{ at: number; end: number; reading?: Reading }> {
  for (let from = 0, annotation = -1; ;) {
    const at = matchFrom(MOVETEXT, text, from)?.index;
    if (at === undefined) return;
    if (annotation < at) annotation = matchFrom(ANNOTATION, text, at)?.index ?? Infinity;
    from = at + 1;
    if (annotation > at + LONGEST_BARE_GAME) continue;
    const { reading, end } = readPgnGame(text, at);
    from = Math.max(from, end);
    const isPgn = ONLY_PGN.test(text.slice(at, end));
    if (!reading.ok) {
      if (isPgn && /^\s*1\./m.test(text.slice(at, end))) yield { at, end, reading };
    } else if (reading.value.moves.length > 0) {
      if (reading.value.tree) yield { at, end, reading };
    } else if (isPgn) yield { at, end };
  }
}
