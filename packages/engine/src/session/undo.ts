import { forfeiter, type Seat, type Shape } from '../core/game.ts';
import { t } from '../core/message.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import type { Player } from './players.ts';

/** The match as it stood at the last decision that a person took, if that person's seat is held here. The first `dealt` moves were nobody's decision. */
export function lastDecision<T extends Shape>(
  { game, status, previous }: Match<T>,
  players: readonly Player[],
  held: readonly Seat[],
  dealt = 0,
): Result<Match<T>, 'cannot-undo'> {
  if (!game.undoable) return refuse('cannot-undo', '{title} has no undo.', { title: t(game.title) });
  if (status.over && status.agreed) return refuse('cannot-undo', 'An agreed draw is final.');
  if (status.over && forfeiter(status) !== undefined) {
    return refuse(
      'cannot-undo',
      status.resigned === undefined ? 'A loss on time is final.' : 'A resignation is final.',
    );
  }
  for (
    let earlier = previous;
    earlier && earlier.ply >= dealt && !earlier.status.over;
    earlier = earlier.previous
  ) {
    const { turn } = earlier.status;
    if (players[turn]?.kind !== 'person' || earlier.forcedMove() !== undefined) continue;
    return held.includes(turn) ? ok(earlier) : refuse('cannot-undo', "The last move is the other player's.");
  }
  return refuse('cannot-undo', 'There is nothing to undo.');
}
