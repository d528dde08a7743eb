import { t } from '../../../core/message.ts';
import { commaList } from '../../../core/text.ts';
import { isFinished } from '../moves.ts';
import { colourName } from '../notation.ts';
import { tournamentScore } from '../position.ts';
import { isoDate, readableDate } from './dates.ts';
import type { GameRecord, GameResult, RecordEntry } from './record.ts';
import { isBorneOut } from './result.ts';
import { fold, plain } from './text.ts';
import { setUpOf, transcriptOf } from './write-transcript.ts';

/** A game in words, for a heading or a row of a list. */
export interface RecordDescription {
  /** The players' names, or t("Black") and "White". */
  readonly black: string;
  readonly white: string;
  /** "Ann v Bob". */
  readonly players: string;
  /** The official score, Black first, as in "34-30"; or "12 moves" if the game stops early. */
  readonly result: string;
  /** The event and the date, where they are known. It may be empty. */
  readonly occasion: string;
  /** A set-up start, and a recorded result that the moves do not bear out. */
  readonly notes: readonly string[];
}

function describeRecorded({ winner, margin, by }: GameResult): string {
  if (winner === 'draw') return t('recorded as a draw');
  const side = t(colourName(winner));
  if (by === 'time') return t('recorded as a win for {side} on time', { side });
  if (by === 'resignation') return t('recorded as a win for {side} by resignation', { side });
  return margin === undefined
    ? t('recorded as a win for {side}', { side })
    : t('recorded as a win for {side} by {margin}', { side, margin });
}

/** Describes a game. Its result comes from the moves. */
export function describeRecord(record: GameRecord): RecordDescription {
  const { black = t('Black'), white = t('White'), recorded } = record;
  const score = tournamentScore(record.end);
  const notes = setUpOf(record.start) === undefined ? [] : [t('set-up start')];
  if (recorded && !isBorneOut(record, recorded)) notes.push(describeRecorded(recorded));
  return {
    black,
    white,
    players: t('{first} v {second}', { first: black, second: white }),
    notes,
    result: isFinished(record.end)
      ? `${score.black}-${score.white}`
      : t('{count, plural, one {# move} other {# moves}}', { count: record.moves.length }),
    occasion: commaList([record.event, readableDate(record.date)]),
  };
}

function wordsOf(entry: RecordEntry): string {
  if (!entry.ok) return entry.error.message;
  const { players, result, occasion, notes } = describeRecord(entry.value);
  return [players, result, occasion, entry.value.date ?? '', ...notes].join(' ');
}

/**
 * A test for the games that match what someone typed. Every word must be in the game's description, whatever its
 * case and accents; or be its opening moves, as in `f5d6`, its number, as in `#12`, or years that it was
 * played in, as in `1990-1999`.
 */
export function recordFilter(query: string): (entry: RecordEntry) => boolean {
  // Moves may be typed with spaces, and a score with any dash.
  const joined = plain(fold(query)).replace(/(?<=\b(?:[a-h][1-8])+)[\s,]+(?=(?:[a-h][1-8])+\b)/g, '');
  const words = joined
    .replace(/(?<=\d) *- *(?=\d)/g, '-')
    .split(/[\s,]+/)
    .filter(Boolean);
  return (entry) => {
    let text: string | undefined;
    return words.every((word) => {
      if (/^#\d+$/.test(word)) return entry.number === Number(word.slice(1));
      const [, from, to = ''] = /^(\d{4})-(\d{4})$/.exec(word) ?? [];
      const year = from && entry.ok ? isoDate(entry.value.date ?? '')?.slice(0, 4) : undefined;
      if (from && year && year >= from && year <= to) return true;
      if ((text ??= plain(fold(wordsOf(entry)))).includes(word)) return true;
      const opens = entry.ok && /^[a-h][1-8]/.test(word);
      return opens && transcriptOf({ moves: entry.value.moves.slice(0, word.length) }).startsWith(word);
    });
  };
}
