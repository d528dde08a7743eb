import type { Game, Outcome, Seat, Shape } from '../core/game.ts';
import { messageOf } from '../core/result.ts';
import { withSeatCount } from '../core/seats.ts';
import type { Bot } from './bot.ts';
import { Match, type MatchSetup } from './match.ts';

/** A bot threw, or chose a move that the rules refuse. */
export class BotError extends Error {
  override readonly name = 'BotError';
  readonly seat: Seat;

  constructor(seat: Seat, cause: unknown) {
    super(messageOf(cause), { cause });
    this.seat = seat;
  }
}

/** How {@link playMatch} runs a game. */
export interface PlayMatchOptions<T extends Shape = Shape> extends MatchSetup<T> {
  readonly signal?: AbortSignal;
}

/** A match that has been played to its end. */
export interface PlayedMatch<T extends Shape = Shape> extends Outcome {
  readonly match: Match<T>;
}

/** Asks a bot for its move and plays it, with any forced moves that follow. */
export async function playBotMove<T extends Shape>(
  match: Match<T>,
  seat: Seat,
  bot: Bot<T>,
  signal?: AbortSignal,
): Promise<Match<T>> {
  try {
    const played = match.play(await bot(match.prompt(), signal));
    if (!played.ok) throw new Error(`It chose an illegal move. ${played.error.message}`);
    return played.value.playForced();
  } catch (error) {
    signal?.throwIfAborted();
    throw new BotError(seat, error);
  }
}

/** Plays a whole game between bots, one for each seat. It rejects with a {@link BotError} if one fails. */
export async function playMatch<T extends Shape>(
  game: Game<T>,
  bots: readonly Bot<NoInfer<T>>[],
  { signal, ...setup }: PlayMatchOptions<NoInfer<T>> = {},
): Promise<PlayedMatch<T>> {
  const counted = withSeatCount(game, {}, bots.length);
  const options = { ...(counted.ok && counted.value), ...setup.options };
  let match = Match.start<T>(game, { ...setup, options }).playForced();
  while (!match.status.over) {
    signal?.throwIfAborted();
    const seat = match.status.turn;
    const bot = bots[seat];
    if (!bot) throw new RangeError(`${game.title} needs a bot for each of its ${match.seats.length} seats.`);
    match = await playBotMove(match, seat, bot, signal);
  }
  const { verdicts, scores } = match.status;
  return { match, verdicts, ...(scores && { scores }) };
}
