import type { Result } from '../../../core/result.ts';
import { printable } from '../../../core/text.ts';
import type { MoveTree, Properties } from '../move-tree.ts';
import type { Colour, Position } from '../position.ts';
import type { Square } from '../square.ts';
import { MAX_COMMENT_LENGTH, MAX_DETAIL_LENGTH } from './limits.ts';

/** How a game ended. */
export interface GameResult {
  readonly winner: Colour | 'draw';
  /** By how many discs, if that is known. */
  readonly margin?: number;
  /** Set when the board did not decide it. */
  readonly by?: 'resignation' | 'time';
}

/** What a file says about a game, besides its moves. All of the text is printable and on one line. */
export interface GameDetails {
  /** The name of the game or study. */
  readonly title?: string;
  readonly black?: string;
  readonly white?: string;
  readonly event?: string;
  /** As it was written, since files agree on no form. `isoDate` reads it. */
  readonly date?: string;
  /** The result that the file claims. The moves may say otherwise. */
  readonly recorded?: GameResult;
  /** What else the file says of the whole game. */
  readonly properties?: Properties;
}

/** One game, every move of which is legal. It is plain data. */
export interface GameRecord extends GameDetails {
  readonly start: Position;
  /** The discs that were placed. Passes are left out, since they follow from the rules. */
  readonly moves: readonly Square[];
  /** The position after the last disc was placed. */
  readonly end: Position;
  /**
   * The comments and variations, from `start`, if there are any. Its main line begins with `moves`.
   * SGF and PGN hold it; the other formats have only the moves.
   */
  readonly tree?: MoveTree;
}

/** The codes with which one game of a file is refused. */
export type GameRefusal = 'unreadable' | 'illegal-move' | 'unsupported' | 'too-large';

/** One game of a file, or why it cannot be read. The message names the game, the move and the cause. */
export type RecordEntry = (
  | Extract<Result<GameRecord>, { ok: true }>
  | (Extract<Result<never, GameRefusal>, { ok: false }> & {
      /** The message without the game's number and place, for where only one game is wanted. */
      readonly problem: string;
    })
) & {
  /** Its place among the games, counted from 1. A game that is refused keeps its number. */
  readonly number: number;
};

/** A game as a format's reader gives it, before it has a number. */
export type Reading =
  | { readonly ok: true; readonly value: GameRecord }
  | { readonly ok: false; readonly code: GameRefusal; readonly cause: string; readonly move?: number };

/** A reading, and the line of a text file on which it starts, or failed. */
export interface PlacedReading {
  readonly reading: Reading;
  readonly line?: number;
}

export function unread(code: GameRefusal, cause: string): Reading & { ok: false } {
  return { ok: false, code, cause };
}

/** At most this many code points of some text. */
export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  return Array.from(text.slice(0, 2 * length))
    .slice(0, length)
    .join('')
    .trimEnd();
}

// The ways in which files say "not known": ?, ???, ????.??.?? and 0.0.0.
const PLACEHOLDER = /^(?:\?[?.]*|0\.0\.0|)$/;

/** A name, event or date as a record holds it. */
export function cleanDetail(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const shown = printable(text).replaceAll('\ufeff', '').replaceAll('\xa0', ' ').trim();
  const clean = cut(cut(shown, 4 * MAX_DETAIL_LENGTH).normalize('NFC'), MAX_DETAIL_LENGTH);
  return PLACEHOLDER.test(clean) ? undefined : clean;
}

/** A comment as a record holds it: printable, with its line breaks. */
export function cleanComment(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const lines = cut(text.trim(), MAX_COMMENT_LENGTH).split(/\r\n?|\n/);
  return (
    lines
      .map((line) => printable(line).trimEnd())
      .join('\n')
      .trim() || undefined
  );
}

/** Details with their text cleaned, and with no field for what is not known. */
export function cleanDetails(given: GameDetails): GameDetails {
  const details: { -readonly [Name in keyof GameDetails]: GameDetails[Name] } = {};
  for (const name of ['title', 'black', 'white', 'event', 'date'] as const) {
    const text = cleanDetail(given[name]);
    if (text !== undefined) details[name] = text;
  }
  if (given.recorded) details.recorded = given.recorded;
  if (given.properties) details.properties = given.properties;
  return details;
}
