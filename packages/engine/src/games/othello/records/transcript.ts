import { t } from '../../../core/message.ts';
import { quote } from '../../../core/text.ts';
import { formatPosition } from '../notation.ts';
import { foldedLines, type FoldedLine } from './diagram.ts';
import { begin, carriesOn, extend, type PartialGame } from './partial-game.ts';
import { detailsOf, type Fields } from './fields.ts';
import { readJsonLine } from './json.ts';
import { readLabels, shareBlock, withLabels, type Below, type Block, type Label } from './labels.ts';
import { MAX_GAME_LENGTH } from './limits.ts';
import { findMovetext } from './pgn.ts';
import { unread, type PlacedReading, type GameRecord, type Reading } from './record.ts';
import { countLineEnds } from './text.ts';
import { readLine, type MovesLine } from './transcript-line.ts';
import { treeOf } from './variations.ts';

const SPLIT_SQUARE = /(?<=[a-h][1-8][a-h])\n([1-8])(?=[a-h]|\n|$)/gi;
/** More fields than any game has. Stopping here keeps a file of nothing else in small pieces. */
const LONGEST_BLOCK = 200;

/** The move number that always starts a new game. */
const FIRST = { kind: 'ordinal', text: '1' } as const;

const hasPlayers = ({ black, white }: Fields): boolean => black !== undefined && white !== undefined;

/**
 * Gathers lines of moves, and the labelled fields around them, into games.
 *
 * A game that has once run past a blank line or label is not ended by another. After a mistake, a line that repeats no
 * square and is no game by itself is more of that game, so that one typo is one error. Any other doubtful line goes
 * where more of its moves are legal, except that one or two wrong moves stay in a game of several lines.
 */
class TranscriptReader {
  /** The games that are complete, for the caller to take. */
  readonly found: PlacedReading[] = [];
  #game: PartialGame | undefined;
  #fields: Fields = {};
  /** The game in hand, as far as it was written as PGN. */
  #annotated: GameRecord | undefined;
  /** What has stood since the last line of moves, if anything has. */
  #gap: { readonly title?: string | undefined; readonly isBlank?: boolean } | undefined;
  #block: Block | undefined;
  /** Fields for a game that has not begun. */
  #waiting: { readonly fields: Fields; readonly line: number } | undefined;
  /** Whether the first game had its fields in front of it. It is not known until there is one. */
  #leads: boolean | undefined;

  take({ text, line, squares, fault }: FoldedLine): void {
    if (squares !== undefined && this.#shows(squares)) return;
    const whole =
      fault === undefined ? readJsonLine(text, line) : [{ reading: unread('unreadable', fault), line }];
    const labels =
      whole || text.length > MAX_GAME_LENGTH ? undefined : readLabels(text, this.#isAmongFields());
    if (whole) this.#add(whole);
    else if (labels) for (const label of labels) this.#takeLabel(label, line);
    else this.#takeLine(text, line);
  }

  /** Whether moves that would make a game by themselves are rather the next row of the game in hand. */
  isContinuedBy(text: string): boolean {
    const read = readLine(text.split('\n', 1)[0] ?? '');
    if (!this.#game || this.#gap || read.kind !== 'moves') return false;
    return carriesOn(this.#game, read, extend(this.#game, read, 0, false), begin(read, 0), false);
  }

  /** Takes a game that is written as PGN. It may have labelled fields, as any other may. */
  takeMovetext(reading: Reading, line: number): void {
    if (!reading.ok) {
      this.#add([{ reading, line }]);
      return;
    }
    const tokens = reading.value.moves.map((move) => ({ kind: 'move', move }) as const);
    this.#takeMoves(
      { kind: 'moves', tokens: [FIRST, ...tokens], count: tokens.length, labelled: false },
      line,
    );
    this.#annotated = reading.value;
  }

  end(): void {
    this.#endBlock('end');
    this.#endGame();
    if (this.#leads !== undefined) this.#reportWaiting();
  }

  #takeLine(text: string, line: number): void {
    const read = readLine(text);
    // A note may run over several lines, and mention a move on any of them.
    const isRemark = read.kind === 'title' || (read.kind === 'moves' && read.remark !== undefined);
    if (isRemark && this.#block?.labels.at(-1)?.name === 'note') return;
    if (read.kind === 'moves') this.#takeMoves(read, line);
    else if (read.kind === 'refused') this.#add([{ reading: read.reading, line }]);
    else if (read.kind === 'title') this.#takeTitle(read.text);
    else if (read.kind === 'blank') {
      this.#endBlock('gap');
      this.#gap = { ...this.#gap, isBlank: true };
    }
  }

  /** Ends the game in hand, and puts these after it. */
  #add(games: Iterable<PlacedReading>): void {
    this.#endBlock('moves');
    this.#endGame();
    this.#waiting = undefined;
    for (const game of games) this.found.push(game);
  }

  /** A field between the rows of a score sheet does not make fields of the rows after it. */
  #isAmongFields(): boolean {
    const count = this.#game?.lines.at(-1)?.count ?? 0;
    const isOnSheet = count > 0 && count <= 2 && !this.#game?.replay.finished;
    return this.#block !== undefined && !isOnSheet;
  }

  /** Whether a drawn board only shows the game so far. */
  #shows(squares: string): boolean {
    const reading = this.#game?.count ? this.#game.replay.finish() : undefined;
    return reading?.ok === true && formatPosition(reading.value.end).startsWith(squares);
  }

  /** Whether some text is too short to be a title, in a game that is written over many lines and is not over. */
  #isMangledRow(text: string): boolean {
    const game = this.#game;
    return (
      game !== undefined && !this.#gap && game.lines.length > 1 && text.length <= 3 && !game.replay.finished
    );
  }

  #takeTitle(title: string): void {
    if (this.#isMangledRow(title)) this.#game?.replay.stumble(title);
    else this.#gap = { ...this.#gap, title: this.#gap?.title ?? title };
  }

  #takeLabel(label: Label, line: number): void {
    const hasSides = this.#game?.lines.at(-1)?.tokens.some(({ kind }) => kind === 'side');
    if (hasSides && (label.name === 'black' || label.name === 'white') && this.#isMangledRow(label.value)) {
      this.#game?.replay.stumble(label.value);
      return;
    }
    if (this.#block?.labels.length === LONGEST_BLOCK) this.#endBlock('gap');
    this.#block ??= { labels: [], line, touchesAbove: !this.#gap?.isBlank };
    this.#block.labels.push(label);
    this.#gap ??= {};
  }

  #endBlock(below: Below): void {
    const block = this.#block;
    if (!block) return;
    this.#block = undefined;
    const shares =
      this.#game && !this.#waiting
        ? shareBlock(block, below, this.#leads ?? false, this.#fields)
        : { above: [], below: block.labels };
    this.#fields = withLabels(this.#fields, shares.above);
    if (shares.below.length === 0) return;
    if (hasPlayers(withLabels({}, shares.below)) && this.#waiting && hasPlayers(this.#waiting.fields)) {
      this.#endGame();
      this.#reportWaiting();
    }
    this.#waiting = {
      fields: withLabels(this.#waiting?.fields ?? {}, shares.below),
      line: this.#waiting?.line ?? block.line,
    };
  }

  #reportWaiting(): void {
    const { fields = {}, line } = this.#waiting ?? {};
    if (hasPlayers(fields))
      this.found.push({ reading: unread('unreadable', t('It has players, but no moves.')), line });
    this.#waiting = undefined;
  }

  #takeMoves(read: MovesLine, line: number): void {
    const hasMoves = read.start !== undefined || read.count > 0;
    if (!hasMoves && (!this.#game || this.#gap)) return;
    this.#endBlock('moves');
    const [game, gap] = [this.#game, this.#gap];
    const apart = gap !== undefined || read.labelled;
    const asNew = begin(read, line);
    const asNext = game && extend(game, read, line, apart);
    // New players mean a new game, and a remark is no part of one that is not written in sentences.
    const isOther =
      hasPlayers(this.#waiting?.fields ?? {}) ||
      (read.remark !== undefined && game !== undefined && game.count > 2 && !game.spaced);
    if (game && asNext && (!hasMoves || (!isOther && carriesOn(game, read, asNext, asNew, apart)))) {
      // Words in the middle of a game may be what is left of some moves.
      if (gap?.title !== undefined && !game.replay.finished) game.replay.stumble(gap.title);
      else this.#game = asNext;
    } else {
      this.#endGame();
      this.#game = asNew;
      this.#leads ??= this.#waiting !== undefined;
    }
    if (this.#waiting) this.#fields = { ...this.#fields, ...this.#waiting.fields };
    this.#waiting = undefined;
    this.#gap = read.isClosed ? {} : undefined;
  }

  #endGame(): void {
    if (!this.#game) return;
    const { replay, recorded, line, lines, count } = this.#game;
    const details = detailsOf(this.#fields);
    const remark = count === 1 ? lines[0]?.remark : undefined;
    const { tree, recorded: afterMoves } = this.#annotated ?? {};
    const reading =
      remark === undefined
        ? replay.finish({ ...details, recorded: details.recorded ?? recorded ?? afterMoves })
        : unread(
            'unreadable',
            t('{text} may be a remark or a move. Put # before a remark.', { text: quote(remark) }),
          );
    const value = reading.ok && tree && { ...reading.value, tree: treeOf({ ...reading.value, tree }) };
    this.found.push({ reading: value ? { ok: true, value } : reading, line });
    this.#game = this.#annotated = undefined;
    this.#fields = {};
  }
}

/** Reads the games in loose text: transcripts in any layout, PGN with no tags, labelled fields, and positions. */
export function* readTranscripts(given: string, firstLine: number): Generator<PlacedReading> {
  const text = given.replace(SPLIT_SQUARE, '$1\n');
  const reader = new TranscriptReader();
  let [from, line] = [0, firstLine];
  function* readTo(to: number): Generator<PlacedReading> {
    const lines = text.slice(from, to);
    for (const each of foldedLines(lines, line)) {
      reader.take(each);
      if (reader.found.length > 0) yield* reader.found.splice(0);
    }
    line += countLineEnds(lines);
  }
  for (const { at, end, reading } of findMovetext(text)) {
    yield* readTo(at);
    from = at;
    if (reading?.ok && reader.isContinuedBy(text.slice(at, end))) continue;
    if (reading) reader.takeMovetext(reading, line);
    yield* reader.found.splice(0);
    from = text.charAt(end) === '\n' ? end + 1 : end;
    line += countLineEnds(text.slice(at, from));
  }
  yield* readTo(text.length);
  reader.end();
  yield* reader.found;
}
