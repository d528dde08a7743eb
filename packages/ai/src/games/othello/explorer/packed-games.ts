import { countEmpties, countDiscs, isFinished } from '@parlour/engine/othello';
import { setUpOf, type GameRecord, type GameResult } from '@parlour/engine/othello/records';
import { afterMove, fingerprintOf } from './target.ts';

/**
 * The bytes that each game has. First come its moves, filled out with `NO_MOVE`. Then, from `FINGERPRINTS`, comes
 * that of its position with each number of empty squares, which rules most games out at a glance.
 */
export const STRIDE = 128;
export const FINGERPRINTS = 64;
export const NO_MOVE = 255;

/** Each game has a number for each of these. All but the last are places in `texts`, where 0 is empty. */
export const FIELDS = { black: 0, white: 1, event: 2, date: 3, start: 4, recorded: 5, winner: 6 } as const;
export const WIDTH = 7;
export const WINNERS: readonly (GameResult['winner'] | undefined)[] = [undefined, 'black', 'draw', 'white'];

/** Games as a few flat arrays, which are quick to search, small, and stored as they stand. */
export interface PackedGames {
  /** What they were read from, such as the names of files. */
  readonly source: string;
  /** How many games could not be read, and the reasons for the first few. */
  readonly refused: number;
  readonly problems: readonly string[];
  readonly texts: readonly string[];
  readonly moves: Uint8Array;
  readonly fields: Uint32Array;
}

function winnerOf({ end, recorded }: GameRecord): GameResult['winner'] | undefined {
  if (recorded?.by ?? !isFinished(end)) return recorded?.winner;
  const { black, white } = countDiscs(end);
  return black === white ? 'draw' : black > white ? 'black' : 'white';
}

export const yearIn = (date: string): number => Number(/(?<!\d)(?:19|20)\d\d(?!\d)/.exec(date)?.[0] ?? 0);

/** Packs games one at a time, so that their records need not be kept. */
export class Packer {
  readonly #places = new Map<string, number>([['', 0]]);
  #moves = new Uint8Array(0);
  #fields = new Uint32Array(0);
  #count = 0;

  add(record: GameRecord): void {
    if (this.#count * STRIDE === this.#moves.length) this.#grow();
    const { black, white, event, date, start, recorded } = record;
    const result = recorded && [recorded.winner, recorded.margin ?? '', recorded.by ?? ''].join();
    const places = [black, white, event, date, setUpOf(start), result].map((text) => this.#placeOf(text));
    this.#fields.set([...places, WINNERS.indexOf(winnerOf(record))], this.#count * WIDTH);
    this.#moves.set(record.moves, this.#count * STRIDE);
    let position = start;
    let at = this.#count * STRIDE + FINGERPRINTS + Math.min(63, countEmpties(start));
    this.#moves[at] = fingerprintOf(position);
    for (const move of record.moves) {
      position = afterMove(position, move) ?? position;
      this.#moves[--at] = fingerprintOf(position);
    }
    this.#count++;
  }

  /** Adds games that are packed already. */
  addAll({ texts, moves, fields }: PackedGames): void {
    const places = texts.map((text) => this.#placeOf(text));
    while (this.#count * STRIDE + moves.length > this.#moves.length) this.#grow();
    this.#moves.set(moves, this.#count * STRIDE);
    this.#fields.set(
      fields.map((value, at) => (at % WIDTH === FIELDS.winner ? value : (places[value] ?? 0))),
      this.#count * WIDTH,
    );
    this.#count += moves.length / STRIDE;
  }

  /** The games by year, newest first, and within a year in the order in which they came. */
  finish(): Pick<PackedGames, 'texts' | 'moves' | 'fields'> {
    const texts = [...this.#places.keys()];
    const years = texts.map(yearIn);
    const byYear = new Map<number, number[]>();
    for (let game = 0; game < this.#count; game++) {
      const year = years[this.#fields[game * WIDTH + FIELDS.date] ?? 0] ?? 0;
      if (!byYear.get(year)?.push(game)) byYear.set(year, [game]);
    }
    const moves = new Uint8Array(this.#count * STRIDE);
    const fields = new Uint32Array(this.#count * WIDTH);
    let place = 0;
    for (const [, games] of [...byYear].sort(([a], [b]) => b - a)) {
      for (const game of games) {
        moves.set(this.#moves.subarray(game * STRIDE, (game + 1) * STRIDE), place * STRIDE);
        fields.set(this.#fields.subarray(game * WIDTH, (game + 1) * WIDTH), place++ * WIDTH);
      }
    }
    return { texts, moves, fields };
  }

  #placeOf(text = ''): number {
    const place = this.#places.get(text) ?? this.#places.size;
    this.#places.set(text, place);
    return place;
  }

  #grow(): void {
    const room = Math.max(256, (2 * this.#moves.length) / STRIDE);
    const [moves, fields] = [new Uint8Array(room * STRIDE).fill(NO_MOVE), new Uint32Array(room * WIDTH)];
    moves.set(this.#moves);
    fields.set(this.#fields);
    [this.#moves, this.#fields] = [moves, fields];
  }
}

/** A recorded result, from the text that it is packed as. */
export function resultIn(text: string): GameResult | undefined {
  const [name, margin, by] = text.split(',');
  const winner = WINNERS.find((each) => each === name);
  return (
    winner && {
      winner,
      ...(margin && { margin: Number(margin) }),
      ...((by === 'time' || by === 'resignation') && { by }),
    }
  );
}

const MARK = 'Parlour games 2\n';

/** A mark, the length of a heading in JSON, that heading, and then the two arrays. */
export function bytesOf({ moves, fields, ...heading }: PackedGames): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(heading));
  const start = MARK.length + 4 + json.length;
  const bytes = new Uint8Array(start + moves.length + fields.byteLength);
  bytes.set(new TextEncoder().encode(MARK));
  new DataView(bytes.buffer).setUint32(MARK.length, json.length);
  bytes.set(json, MARK.length + 4);
  bytes.set(moves, start);
  bytes.set(new Uint8Array(fields.buffer), start + moves.length);
  return bytes;
}

const areTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

/** Reads what {@link bytesOf} wrote. Anything else gives nothing. */
export function gamesIn(bytes: Uint8Array): PackedGames | undefined {
  const textAt = (from: number, to: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  try {
    const start = MARK.length + 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(MARK.length);
    const { source, refused, problems, texts } = JSON.parse(textAt(MARK.length + 4, start)) as Record<
      string,
      unknown
    >;
    const count = (bytes.length - start) / (STRIDE + 4 * WIDTH);
    if (
      textAt(0, MARK.length) !== MARK ||
      !Number.isInteger(count) ||
      !areTexts(texts) ||
      !areTexts(problems)
    )
      return undefined;
    const moves = bytes.subarray(start, start + count * STRIDE);
    // The copy is aligned, as an array of words must be.
    const fields = new Uint32Array(Uint8Array.from(bytes.subarray(start + moves.length)).buffer);
    return { source: String(source), refused: Number(refused), problems, texts, moves, fields };
  } catch {
    return undefined;
  }
}

const LIST_MARK = 'Parlour files 1\n';

/** A mark, and then each set of games after its length. */
export function bytesOfList(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + 4 + part.length, LIST_MARK.length));
  bytes.set(new TextEncoder().encode(LIST_MARK));
  let at = LIST_MARK.length;
  for (const part of parts) {
    new DataView(bytes.buffer).setUint32(at, part.length);
    bytes.set(part, at + 4);
    at += 4 + part.length;
  }
  return bytes;
}

/** Reads what {@link bytesOfList} wrote. One set of games by itself is a list of one. */
export function listIn(bytes: Uint8Array): Uint8Array[] {
  if (new TextDecoder().decode(bytes.subarray(0, LIST_MARK.length)) !== LIST_MARK) return [bytes];
  const parts: Uint8Array[] = [];
  for (let at = LIST_MARK.length; at + 4 <= bytes.length;) {
    const end = at + 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(at);
    parts.push(bytes.subarray(at + 4, end));
    at = end;
  }
  return parts;
}
