import { t } from '../../../core/message.ts';
import type { Result } from '../../../core/result.ts';
import { printable, quote } from '../../../core/text.ts';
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

const DETAILS = ['title', 'black', 'white', 'event', 'date'] as const;

// The ways in which files say "not known": ?, ???, ????.??.?? and 0.0.0.
const PLACEHOLDER = /^(?:\?[?.]*|0\.0\.0|)$/;

/** A name, event or date as a record holds it. */
export function cleanDetail(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const shown = printable(text).replaceAll('\ufeff', '').replaceAll('\xa0', ' ').trim();
  const clean = shown.normalize('NFC');
  return PLACEHOLDER.test(clean) ? undefined : clean;
}

/** A comment as a record holds it: printable, with its line breaks. */
export function cleanComment(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const lines = text.trim().split(/\r\n?|\n/);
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
  for (const name of DETAILS) {
    const text = cleanDetail(given[name]);
    if (text !== undefined) details[name] = text;
  }
  if (given.recorded) details.recorded = given.recorded;
  if (given.properties) details.properties = given.properties;
  return details;
}

/** Counts code points, as a person would count an emoji once. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || Array.from(text).length > limit);
}

/** Why the first of these texts that is past a limit cannot be kept, if one is. */
export function overlongText(texts: readonly (string | undefined)[], limit: number): string | undefined {
  const text = texts.find((each) => each !== undefined && isLongerThan(each, limit));
  return text && t('{text} is longer than the limit of {limit} characters.', { text: quote(text), limit });
}

function overlongInTree(node: MoveTree): string | undefined {
  const labels = node.marks?.map((mark) => (mark.kind === 'label' ? mark.text : undefined)) ?? [];
  const comments = [node.comment, node.commentBefore, ...Object.values(node.properties ?? {}).flat()];
  return node.children.reduce(
    (cause, child) => cause ?? overlongInTree(child),
    overlongText([node.name, ...labels], MAX_DETAIL_LENGTH) ?? overlongText(comments, MAX_COMMENT_LENGTH),
  );
}

/** Refuses a game with text that is past a limit, since cutting it would lose what somebody wrote. */
export function withinLimits(reading: Reading): Reading {
  if (!reading.ok) return reading;
  const record = reading.value;
  const details = DETAILS.map((name) => record[name]);
  const cause = overlongText(details, MAX_DETAIL_LENGTH) ?? (record.tree && overlongInTree(record.tree));
  return cause === undefined ? reading : unread('too-large', cause);
}
