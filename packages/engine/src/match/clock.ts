import { countMoves, type Seat } from '../core/game.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import type { Match } from './match.ts';

/** The time that each side starts with, and what it gains after each turn. */
export interface TimeControl {
  readonly baseMs: number;
  readonly incrementMs: number;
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

/** The longest time for each side, which is a day. */
export const MAX_BASE_MS = 86_400_000;
/** The largest increment, which is ten minutes. */
export const MAX_INCREMENT_MS = 600_000;
/** The usual clocks, for a menu. */
export const TIME_PRESETS: readonly string[] = ['1+0', '3+2', '5+0', '10+5', '20+0'];

/** Reads `5+3`: five minutes each, plus three seconds a move. Either may have a fraction, and `5` means `5+0`. */
export function parseTimeControl(text: string): Result<TimeControl, 'bad-time'> {
  const entry = text.normalize('NFKC').replace(/\s/g, '').replaceAll(',', '.');
  const [, minutes, seconds = '0'] = /^(\d{0,6}\.?\d{1,6})(?:\+(\d{0,6}\.?\d{1,6}))?$/.exec(entry) ?? [];
  if (minutes === undefined) {
    return refuse(
      'bad-time',
      `${quote(text)} is not a clock: give minutes, then seconds a move, such as 5+3.`,
    );
  }
  const baseMs = Math.round(Number(minutes) * 60_000);
  const incrementMs = Math.round(Number(seconds) * 1000);
  if (baseMs < 1 || baseMs > MAX_BASE_MS) {
    return refuse('bad-time', `A clock needs more than 0 minutes, and at most ${MAX_BASE_MS / 60_000}.`);
  }
  return incrementMs > MAX_INCREMENT_MS
    ? refuse('bad-time', `A clock adds at most ${MAX_INCREMENT_MS / 1000} seconds a move.`)
    : ok({ baseMs, incrementMs });
}

/** The reverse of {@link parseTimeControl}. */
export function formatTimeControl({ baseMs, incrementMs }: TimeControl): string {
  return `${Number((baseMs / 60_000).toFixed(5))}+${incrementMs / 1000}`;
}

/** "4:07", "1:00:00", or "0:08.3" under ten seconds. */
export function formatDuration(ms: number): string {
  if (ms < 10_000) return `0:0${(Math.floor(Math.max(0, ms) / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const pad = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}`;
  return `${minutes}:${pad(seconds)}`;
}

/** What a seat has left now, and whether that is low: under a tenth of its time, but from 10 to 60 seconds. */
export function readClock(
  clock: ClockState,
  seat: Seat,
  now: number = performance.now(),
): { readonly leftMs: number; readonly isLow: boolean } {
  const leftMs = Math.max(0, (clock.leftMs[seat] ?? 0) - (seat === clock.running ? now - clock.at : 0));
  return { leftMs, isLow: leftMs < Math.min(60_000, Math.max(10_000, clock.baseMs / 10)) };
}

/** The clocks before the first move. */
export function openingBalance(seats: number, { baseMs }: TimeControl): ClockBalance {
  return { leftMs: Array<number>(seats).fill(baseMs), started: Array<boolean>(seats).fill(false) };
}

/** The clocks once the last move of a match, which took this long, has been paid for. */
export function chargeMove(
  balance: ClockBalance,
  { incrementMs }: TimeControl,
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
    leftMs: balance.leftMs.with(seat, left),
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
