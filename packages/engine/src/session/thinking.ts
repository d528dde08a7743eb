import type { Seat, Shape } from '../core/game.ts';
import type { Bot } from '../match/bot.ts';
import type { Match } from '../match/match.ts';
import { playBotMove } from '../match/play-match.ts';

/** One request for a computer's move. */
export interface Errand<T extends Shape> {
  readonly match: Match<T>;
  readonly seat: Seat;
  readonly bot: Bot<T>;
  /** How long to wait before the bot is asked. */
  readonly waitMs: number;
  /** The least time that the move should seem to take. */
  readonly leastMs: number;
}

/** Resolves after a time, or as soon as the signal is aborted, leaving no timer behind. */
function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Plays a computer's move at a pace that people can follow. */
export async function think<T extends Shape>(
  { match, seat, bot, waitMs, leastMs }: Errand<T>,
  signal: AbortSignal,
): Promise<Match<T>> {
  if (waitMs > 0) await delay(waitMs, signal);
  signal.throwIfAborted();
  const [played] = await Promise.all([
    playBotMove(match, seat, bot, signal),
    leastMs > 0 && delay(leastMs, signal),
  ]);
  return played;
}
