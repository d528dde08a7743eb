import { countMoves, type Seat } from '../core/game.ts';
import { t } from '../core/message.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import type { Match } from './match.ts';

/** The time that each side starts with, and what it gains after each turn. */
export interface TimeControl {
  readonly baseMs: number;
  readonly incrementMs: number;
  /** Set in a slow game, where each turn has the whole of `baseMs`, and what is left of it is not carried over. */
  readonly perMove?: true | undefined;
}

/** A game's clocks as a save holds them. */
export interface ClockRecord extends TimeControl {
  /** How long each move took. */
  readonly times: readonly number[];
  /** How long the move in hand has taken so far. */
  readonly spentMs: number;
}

/** The clocks between two moves. Its lists are indexed by seat. */
export interface ClockBalance {
  readonly leftMs: readonly number[];
  /** A side's time runs only after its first numbered move. */
  readonly started: readonly boolean[];
}

/** The clocks as a screen is given them. Pass this to {@link readClock} as time goes by. */
export interface ClockState extends TimeControl {
  /** What each seat had left at the moment `at`, which is a reading of `performance.now()`. */
  readonly leftMs: readonly number[];
  readonly at: number;
  readonly running: Seat | undefined;
}

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** The most days for a move in a slow game. */
export const MAX_DAYS = 14;
/** The longest time for each side, which is a day. */
export const MAX_BASE_MS: number = DAY_MS;
/** The largest increment, which is ten minutes. */
export const MAX_INCREMENT_MS = 600_000;
/** The usual clocks, for a menu. */
export const TIME_PRESETS: readonly string[] = ['1+0', '3+2', '5+0', '10+5', '20+0'];
/** The usual clocks of a slow game. */
export const DAY_PRESETS: readonly string[] = ['1d', '3d', '7d', '14d'];

/** Whether a clock's whole numbers are within the limits. */
export function isValidTime({ baseMs, incrementMs, perMove }: TimeControl): boolean {
  return perMove
    ? baseMs >= DAY_MS && baseMs <= MAX_DAYS * DAY_MS && baseMs % DAY_MS === 0 && incrementMs === 0
    : baseMs >= 1 && baseMs <= MAX_BASE_MS && incrementMs <= MAX_INCREMENT_MS;
}

/** The clock of a slow game. */
export function daysPerMove(days: number): Result<TimeControl, 'bad-time'> {
  const time = { baseMs: days * DAY_MS, incrementMs: 0, perMove: true } as const;
  return isValidTime(time)
    ? ok(time)
    : refuse('bad-time', 'A move can have from 1 to {most} whole days.', { most: MAX_DAYS });
}

/**
 * Reads `5+3`: five minutes each, plus three seconds a move. Either may have a fraction, and `5` means `5+0`.
 * `3d`, or `3 days`, is three days for each move.
 */
export function parseTimeControl(text: string): Result<TimeControl, 'bad-time'> {
  const entry = text.normalize('NFKC').replace(/\s/g, '').replaceAll(',', '.');
  const days = /^(-?[\d.]+)d(?:ays?)?$/i.exec(entry)?.[1];
  if (days !== undefined) return daysPerMove(Number(days));
  const [, minutes, seconds = '0'] = /^(\d{0,6}\.?\d{1,6})(?:\+(\d{0,6}\.?\d{1,6}))?$/.exec(entry) ?? [];
  if (minutes === undefined) {
    return refuse('bad-time', '{text} is not a clock: give minutes, then seconds a move, such as 5+3.', {
      text: quote(text),
    });
  }
  const baseMs = Math.round(Number(minutes) * 60_000);
  const incrementMs = Math.round(Number(seconds) * 1000);
  if (baseMs < 1 || baseMs > MAX_BASE_MS) {
    return refuse('bad-time', 'A clock needs more than 0 minutes, and at most {max}.', {
      max: MAX_BASE_MS / 60_000,
    });
  }
  return incrementMs > MAX_INCREMENT_MS
    ? refuse('bad-time', 'A clock adds at most {max} seconds a move.', { max: MAX_INCREMENT_MS / 1000 })
    : ok({ baseMs, incrementMs });
}

/** The reverse of {@link parseTimeControl}. */
export function formatTimeControl({ baseMs, incrementMs, perMove }: TimeControl): string {
  return perMove ? `${baseMs / DAY_MS}d` : `${Number((baseMs / 60_000).toFixed(5))}+${incrementMs / 1000}`;
}

/** A clock as a person reads it: "5+3", or "3 days a move". */
export function describeTimeControl(time: TimeControl): string {
  return time.perMove
    ? t('{days, plural, one {# day} other {# days}} a move', { days: time.baseMs / DAY_MS })
    : formatTimeControl(time);
}

/** "4:07", "1:00:00", "2d 5h", "3 days", or "0:08.3" under ten seconds. */
export function formatDuration(ms: number): string {
  const [days, hours] = [Math.floor(ms / DAY_MS), Math.floor(ms / HOUR_MS) % 24];
  if (days > 0)
    return hours > 0
      ? t('{days}d {hours}h', { days, hours })
      : t('{days, plural, one {# day} other {# days}}', { days });
  if (ms < 10_000) return `0:0${(Math.floor(Math.max(0, ms) / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const pad = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}`;
  return `${minutes}:${pad(seconds)}`;
}

/** What is left on a clock. A slow game's shows no seconds until its last hour. */
function formatTimeLeft({ perMove }: TimeControl, ms: number): string {
  return perMove && ms >= HOUR_MS && ms < DAY_MS
    ? t('{hours}h {minutes}m', { hours: Math.floor(ms / HOUR_MS), minutes: Math.floor(ms / 60_000) % 60 })
    : formatDuration(ms);
}

/**
 * What a seat has left now, and whether that is low: under a tenth of its time, which outside a slow game is kept
 * from 10 to 60 seconds.
 */
export function readClock(
  clock: ClockState,
  seat: Seat,
  now: number = performance.now(),
): { readonly leftMs: number; readonly text: string; readonly isLow: boolean } {
  const leftMs = Math.max(0, (clock.leftMs[seat] ?? 0) - (seat === clock.running ? now - clock.at : 0));
  const tenth = clock.baseMs / 10;
  const lowMs = clock.perMove ? tenth : Math.min(60_000, Math.max(10_000, tenth));
  return { leftMs, text: formatTimeLeft(clock, leftMs), isLow: leftMs < lowMs };
}

/** The clocks before the first move. */
export function openingBalance(seats: number, { baseMs }: TimeControl): ClockBalance {
  return { leftMs: Array<number>(seats).fill(baseMs), started: Array<boolean>(seats).fill(false) };
}

/** The clocks once the last move of a match, which took this long, has been paid for. */
export function chargeMove(
  balance: ClockBalance,
  { baseMs, incrementMs, perMove }: TimeControl,
  { game, previous, lastMove, status }: Match,
  tookMs: number,
): ClockBalance {
  if (!previous || previous.status.over) return balance;
  const seat = previous.status.turn;
  const isNumbered = countMoves(game, [game.format(lastMove)]) > 0;
  const endsTurn = isNumbered && !status.over && status.turn !== seat;
  const left =
    (balance.leftMs[seat] ?? 0) - (balance.started[seat] ? tookMs : 0) + (endsTurn ? incrementMs : 0);
  return {
    leftMs: balance.leftMs.with(seat, perMove && endsTurn ? baseMs : left),
    started: isNumbered ? balance.started.with(seat, true) : balance.started,
  };
}

/** The clocks after every move of a match. */
export function balanceAfter(match: Match, record: ClockRecord): ClockBalance {
  return match.history.reduce(
    (balance, moment) => chargeMove(balance, record, moment, record.times[moment.ply - 1] ?? 0),
    openingBalance(match.seats.length, record),
  );
}
