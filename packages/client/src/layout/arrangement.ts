import type { PieceColour, Seat } from '@parlour/engine';

/** A spot that stands for several moves has been chosen, and the next choice picks among them. */
export type Choice = Pick<Spot, 'id' | 'moves'>;

/** A square, a card, a counter or a button, ready to draw. */
export interface Spot {
  /** Tells it from every other spot on the table. */
  readonly id: string;
  readonly text: string;
  readonly colour: PieceColour | undefined;
  /** The name of the player whose it is. */
  readonly owner: string | undefined;
  readonly isSquare: boolean;
  /** An empty square, or a card that is face down. */
  readonly isBlank: boolean;
  readonly isMarked: boolean;
  /** What it is, and on a grid where, for a screen reader. */
  readonly name: string;
  /** Whether a hint speaks of one of its moves. */
  readonly isSuggested: boolean;
  /** The legal moves that it stands for. */
  readonly moves: readonly unknown[];
  /** Whether it can be chosen next. */
  readonly isPlayable: boolean;
  /** Of the playable squares that stand for one move, such as a column's, only the last is dotted. */
  readonly isDotted: boolean;
}

/** A part of a layout, ready to draw. */
export interface Area {
  readonly kind: 'grid' | 'hand' | 'pile' | 'counter' | 'text';
  readonly label: string;
  /** A grid's squares row by row, or a hand's cards. Any other kind has just one. */
  readonly spots: readonly Spot[];
  /** How many cards a hand or a pile has. */
  readonly count: number;
  /** The names of a grid's columns and rows. */
  readonly columns: string;
  readonly rows: readonly string[];
}

/** What lies before one player. */
export interface Place {
  readonly seat: Seat;
  readonly name: string;
  readonly areas: readonly Area[];
}

/** A whole table, from its far side to its near one. */
export interface Arrangement {
  /** In the order of play, from the seat after the viewer's. */
  readonly others: readonly Place[];
  readonly middle: readonly Area[];
  readonly own: Place | undefined;
  /** The legal moves that no part stands for, or those that are left after a {@link Choice}. */
  readonly buttons: readonly Spot[];
}

export function spotsOf({ others, middle, own, buttons }: Arrangement): Spot[] {
  const areas = [...others.flatMap((place) => place.areas), ...middle, ...(own?.areas ?? [])];
  return [...areas.flatMap(({ spots }) => spots), ...buttons];
}

/** Whether an area has several faces to be read, and so needs room. */
export function isSpread({ kind, spots }: Area): boolean {
  return kind === 'grid' || (kind === 'hand' && spots.some(({ isBlank }) => !isBlank));
}

/** A face for a screen with no colours: a letter, then its text. A red suit needs no letter. */
export function spellFace({ text, colour }: Pick<Spot, 'text' | 'colour'>): string {
  if (colour === undefined || /[♥♦]/.test(text)) return text;
  return (colour === 'black' ? 'X' : colour === 'white' ? 'O' : colour.charAt(0).toUpperCase()) + text;
}

/** Whether a hand's cards have too much on them to overlap. */
export function isWordy({ spots }: Area): boolean {
  return spots.some(({ text }) => text.length > 2 && !/[♠♥♦♣]/.test(text));
}
