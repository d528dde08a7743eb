import { countEmpties, parsePosition, START, type Position, type Square } from '@parlour/engine/othello';
import type { GameRecord, RecordEntry } from '@parlour/engine/othello/records';
import type { TaskControls } from '../../../core/brain.ts';
import { nextTask } from '../kernel/platform.ts';
import { turnPosition, turnSquare, type Symmetry } from '../openings/symmetry.ts';
import { addResults, byGames, NO_GAMES } from './figures.ts';
import type { Exploration, Figures, FoundGame, GameFilter, MoveFigures, Results } from './figures.ts';
import {
  bytesOf,
  FIELDS,
  FINGERPRINTS,
  gamesIn,
  NO_MOVE,
  Packer,
  resultIn,
  STRIDE,
  WIDTH,
  WINNERS,
  yearIn,
} from './packed-games.ts';
import type { PackedGames } from './packed-games.ts';
import { fold, queryOf } from './query.ts';
import { afterMove, fingerprintOf, Target } from './target.ts';

/** How to name, follow or stop the making of an index. Its progress is the number of games read. */
export interface IndexOptions extends TaskControls<number> {
  readonly source?: string;
}

const SLICE_MS = 15;
const MOST_PROBLEMS = 20;
/** Where the games that end in the position are counted, after the 64 squares. */
const ENDED = 64;

type GameTest = (game: number) => boolean;

const wordsIn = (folded: string): string[] => folded.match(/[\p{L}\p{N}]+/gu) ?? [];

function resultsAt(counts: Uint32Array, square: number): Results {
  const [unknown = 0, blackWins = 0, draws = 0, whiteWins = 0] = counts.subarray(square * WINNERS.length);
  return { games: unknown + blackWins + draws + whiteWins, blackWins, draws, whiteWins };
}

/** Moves that are reflections of each other go under the one that was written most. */
function movesOf(counts: Uint32Array, target: Target): MoveFigures[] {
  const written = Array.from({ length: 64 }, (_, move) => ({ move, ...resultsAt(counts, move) }));
  const classes = new Map<Square, MoveFigures>();
  for (const figures of written.filter(({ games }) => games > 0).sort(byGames)) {
    const key = target.classOf(figures.move);
    const first = classes.get(key);
    classes.set(key, first ? { move: first.move, ...addResults(first, figures) } : figures);
  }
  return [...classes.values()].sort(byGames);
}

/** A set of games that can be asked which of them reach any position. Variations and comments are not kept. */
export class GameIndex implements Figures {
  /** How many games it has, and how many more could not be read. */
  readonly size: number;
  readonly refused: number;
  /** Why the first 20 of those could not. */
  readonly problems: readonly string[];
  readonly source: string;
  readonly #games: PackedGames;
  readonly #starts = new Map<number, Position>();
  #folded: readonly string[] | undefined;

  private constructor(games: PackedGames) {
    this.#games = games;
    this.size = games.moves.length / STRIDE;
    this.refused = games.refused;
    this.problems = games.problems;
    this.source = games.source;
  }

  /** Takes what `readRecords` gives, a slice at a time so that a screen never freezes. */
  static async build(
    entries: Iterable<RecordEntry>,
    { source = '', signal, onProgress }: IndexOptions = {},
  ): Promise<GameIndex> {
    const packer = new Packer();
    const problems: string[] = [];
    let refused = 0;
    let sliceEnd = performance.now() + SLICE_MS;
    for (const entry of entries) {
      if (entry.ok) packer.add(entry.value);
      else if (++refused <= MOST_PROBLEMS) problems.push(entry.error.message);
      if (entry.number % 16 !== 0 || performance.now() < sliceEnd) continue;
      onProgress?.(entry.number);
      await nextTask();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const games = packer.finish();
    // Sorting is a slice of its own, apart from whatever the caller does next.
    await nextTask();
    return new GameIndex({ source, refused, problems, ...games });
  }

  /** The games of several indexes as one. */
  static join(indexes: readonly GameIndex[], source: string): GameIndex {
    const packer = new Packer();
    for (const index of indexes) packer.addAll(index.#games);
    const refused = indexes.reduce((sum, index) => sum + index.refused, 0);
    const problems = indexes.flatMap((index) => index.problems).slice(0, MOST_PROBLEMS);
    return new GameIndex({ source, refused, problems, ...packer.finish() });
  }

  /** Whether it has every game of another. A later copy of one file may have put its names right. */
  includes(other: GameIndex): boolean {
    const fields = this.source === other.source ? [] : (['black', 'white', 'date'] as const);
    const keysOf = (index: GameIndex): string[] =>
      Array.from({ length: index.size }, (_, game) => {
        const moves = index.#games.moves.subarray(game * STRIDE, game * STRIDE + FINGERPRINTS);
        return [String.fromCharCode(...moves), ...fields.map((field) => index.#text(game, field))].join();
      });
    const own = new Set(keysOf(this));
    return keysOf(other).every((key) => own.has(key));
  }

  /** Reads what {@link toBytes} wrote. Anything else gives nothing. */
  static fromBytes(bytes: Uint8Array): GameIndex | undefined {
    const games = gamesIn(bytes);
    return games && new GameIndex(games);
  }

  /** The index, to keep for next time. It takes 156 bytes a game, and the names. */
  toBytes(): Uint8Array {
    return bytesOf(this.#games);
  }

  /** To look in only some games, give their places among all of them, in rising order. */
  explore(position: Position, filter: string | GameFilter = {}, among?: readonly number[]): Exploration {
    const { moves, fields } = this.#games;
    const target = new Target(position);
    const [fingerprint, itsPlace] = [fingerprintOf(position), FINGERPRINTS + Math.min(63, target.empties)];
    const passes = this.#testFor(typeof filter === 'string' ? { words: filter } : filter);
    const counts = new Uint32Array((ENDED + 1) * WINNERS.length);
    const found: number[] = [];
    for (let place = 0; place < (among?.length ?? this.size); place++) {
      const game = among?.[place] ?? place;
      if (moves[game * STRIDE + itsPlace] !== fingerprint || !passes(game)) continue;
      const start = this.#startOf(game);
      const count = (start === START ? 60 : countEmpties(start)) - target.empties;
      const symmetry = target.match(start, moves, game * STRIDE, count);
      if (symmetry === undefined) continue;
      const next = moves[game * STRIDE + count] ?? NO_MOVE;
      const square = next === NO_MOVE ? ENDED : turnSquare(next, symmetry);
      const at = square * WINNERS.length + (fields[game * WIDTH + FIELDS.winner] ?? 0);
      counts[at] = (counts[at] ?? 0) + 1;
      found.push(8 * game + symmetry);
    }
    const played = movesOf(counts, target);
    return {
      ...played.reduce<Results>(addResults, addResults(NO_GAMES, resultsAt(counts, ENDED))),
      moves: played,
      game: (index) => {
        const match = found[index];
        return match === undefined ? undefined : this.#unpack(match >> 3, match & 7, target);
      },
    };
  }

  #text(game: number, field: keyof typeof FIELDS): string {
    return this.#games.texts[this.#games.fields[game * WIDTH + FIELDS[field]] ?? 0] ?? '';
  }

  #startOf(game: number): Position {
    const place = this.#games.fields[game * WIDTH + FIELDS.start] ?? 0;
    if (place === 0) return START;
    const known = this.#starts.get(place);
    if (known) return known;
    const parsed = parsePosition(this.#text(game, 'start'));
    const start = parsed.ok ? parsed.value : START;
    this.#starts.set(place, start);
    return start;
  }

  /** Each different text is tried once, rather than once for each game that has it. */
  #hasText(columns: readonly number[], isWanted: (folded: string) => boolean): GameTest {
    const { texts, fields } = this.#games;
    const hits = (this.#folded ??= texts.map(fold)).map(isWanted);
    return (game) => columns.some((column) => hits[fields[game * WIDTH + column] ?? 0]);
  }

  #reaches(opening: readonly Square[]): GameTest {
    const target = new Target(
      opening.reduce((position, move) => afterMove(position, move) ?? position, START),
    );
    return (game) => {
      const start = this.#startOf(game);
      return (
        target.match(start, this.#games.moves, game * STRIDE, countEmpties(start) - target.empties) !==
        undefined
      );
    };
  }

  #testFor({ words = '', player = '', side }: GameFilter): GameTest {
    const query = queryOf(words);
    const tests = (query.words.match(/[^\s,]+/g) ?? []).map((word) => {
      const [, from, to = from] = /^(\d{4})(?:-(\d{4}))?$/.exec(word) ?? [];
      return from
        ? this.#hasText([FIELDS.date], (date) => yearIn(date) >= Number(from) && yearIn(date) <= Number(to))
        : this.#hasText([FIELDS.black, FIELDS.white, FIELDS.event], (text) => text.includes(word));
    });
    const wanted = wordsIn(fold(player));
    if (player.trim() !== '') {
      const isPlayer = (name: string): boolean =>
        wanted.length > 0 && wanted.every((word) => wordsIn(name).includes(word));
      tests.push(this.#hasText(side ? [FIELDS[side]] : [FIELDS.black, FIELDS.white], isPlayer));
    }
    if (query.moves) tests.push(this.#reaches(query.moves));
    return (game) => tests.every((test) => test(game));
  }

  #unpack(game: number, symmetry: Symmetry, target: Target): FoundGame {
    const start = turnPosition(this.#startOf(game), symmetry);
    const moves: Square[] = [];
    let end = start;
    for (const written of this.#games.moves.subarray(game * STRIDE, game * STRIDE + FINGERPRINTS)) {
      const next = written === NO_MOVE ? undefined : afterMove(end, turnSquare(written, symmetry));
      if (!next) break;
      moves.push(turnSquare(written, symmetry));
      end = next;
    }
    const [black, white, event, date] = (['black', 'white', 'event', 'date'] as const).map(
      (field) => this.#text(game, field) || undefined,
    );
    const record: GameRecord = {
      start,
      moves,
      end,
      black,
      white,
      event,
      date,
      recorded: resultIn(this.#text(game, 'recorded')),
    };
    return { record, reachedAfter: countEmpties(start) - target.empties };
  }
}
