import { quote } from '../../../core/text.ts';
import { formatPosition } from '../notation.ts';
import { foldedLines, type FoldedLine } from './diagram.ts';
import { begin, carriesOn, extend, type Draft } from './draft.ts';
import { detailsOf, type Fields } from './fields.ts';
import { readJsonLine } from './json.ts';
import { readLabels, shareBlock, withLabels, type Below, type Block, type Label } from './labels.ts';
import { MAX_GAME_LENGTH } from './limits.ts';
import { unread, type Found } from './record.ts';
import { readLine, type MovesLine } from './transcript-line.ts';

const SPLIT_SQUARE = /(?<=[a-h][1-8][a-h])\n([1-8])(?=[a-h]|\n|$)/gi;
/** More fields than any game has. Stopping here keeps a file of nothing else in small pieces. */
const LONGEST_BLOCK = 200;

const hasPlayers = ({ black, white }: Fields): boolean => black !== undefined && white !== undefined;

/** Gathers lines of moves, and the labelled fields around them, into games. */
class Gatherer {
  /** The games that are complete, for the caller to take. */
  readonly found: Found[] = [];
  #draft: Draft | undefined;
  #fields: Fields = {};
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
  #add(games: Iterable<Found>): void {
    this.#endBlock('moves');
    this.#endGame();
    this.#waiting = undefined;
    for (const game of games) this.found.push(game);
  }

  /** A field between the rows of a score sheet does not make fields of the rows after it. */
  #isAmongFields(): boolean {
    const count = this.#draft?.lines.at(-1)?.count ?? 0;
    const isOnSheet = count > 0 && count <= 2 && !this.#draft?.replay.finished;
    return this.#block !== undefined && !isOnSheet;
  }

  /** Whether a drawn board only shows the game so far. */
  #shows(squares: string): boolean {
    const reading = this.#draft?.count ? this.#draft.replay.finish() : undefined;
    return reading?.ok === true && formatPosition(reading.value.end).startsWith(squares);
  }

  /** Whether some text is too short to be a title, in a game that is written over many lines and is not over. */
  #isMangledRow(text: string): boolean {
    const draft = this.#draft;
    return (
      draft !== undefined &&
      !this.#gap &&
      draft.lines.length > 1 &&
      text.length <= 3 &&
      !draft.replay.finished
    );
  }

  #takeTitle(title: string): void {
    if (this.#isMangledRow(title)) this.#draft?.replay.stumble(title);
    else this.#gap = { ...this.#gap, title: this.#gap?.title ?? title };
  }

  #takeLabel(label: Label, line: number): void {
    const hasSides = this.#draft?.lines.at(-1)?.tokens.some(({ kind }) => kind === 'side');
    if (hasSides && (label.name === 'black' || label.name === 'white') && this.#isMangledRow(label.value)) {
      this.#draft?.replay.stumble(label.value);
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
      this.#draft && !this.#waiting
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
      this.found.push({ reading: unread('unreadable', 'It has players, but no moves.'), line });
    this.#waiting = undefined;
  }

  #takeMoves(read: MovesLine, line: number): void {
    const hasMoves = read.start !== undefined || read.count > 0;
    if (!hasMoves && (!this.#draft || this.#gap)) return;
    this.#endBlock('moves');
    const [draft, gap] = [this.#draft, this.#gap];
    const apart = gap !== undefined || read.labelled;
    const asNew = begin(read, line);
    const asNext = draft && extend(draft, read, line, apart);
    // New players mean a new game, and a remark is no part of one that is not written in sentences.
    const isOther =
      hasPlayers(this.#waiting?.fields ?? {}) ||
      (read.remark !== undefined && draft !== undefined && draft.count > 2 && !draft.spaced);
    if (draft && asNext && (!hasMoves || (!isOther && carriesOn(draft, read, asNext, asNew, apart)))) {
      // Words in the middle of a game may be what is left of some moves.
      if (gap?.title !== undefined && !draft.replay.finished) draft.replay.stumble(gap.title);
      else this.#draft = asNext;
    } else {
      this.#endGame();
      this.#draft = asNew;
      this.#leads ??= this.#waiting !== undefined;
    }
    if (this.#waiting) this.#fields = { ...this.#fields, ...this.#waiting.fields };
    this.#waiting = undefined;
    this.#gap = read.isClosed ? {} : undefined;
  }

  #endGame(): void {
    if (!this.#draft) return;
    const { replay, recorded, line, lines, count } = this.#draft;
    const details = detailsOf(this.#fields);
    const remark = count === 1 ? lines[0]?.remark : undefined;
    const reading =
      remark === undefined
        ? replay.finish({ ...details, recorded: details.recorded ?? recorded })
        : unread('unreadable', `${quote(remark)} may be a remark or a move. Put # before a remark.`);
    this.found.push({ reading, line });
    this.#draft = undefined;
    this.#fields = {};
  }
}

/** Reads the games in loose text: transcripts in any layout, with any labelled fields, and positions. */
export function* readTranscripts(text: string, firstLine: number): Generator<Found> {
  const gatherer = new Gatherer();
  for (const line of foldedLines(text.replace(SPLIT_SQUARE, '$1\n'), firstLine)) {
    gatherer.take(line);
    if (gatherer.found.length > 0) yield* gatherer.found.splice(0);
  }
  gatherer.end();
  yield* gatherer.found;
}
