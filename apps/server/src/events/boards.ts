import {
  plainResult,
  type BoardResult,
  type Brightwell,
  type Pairing,
  type Tournament,
} from '@parlour/online/event/internal';
import type { Deal, EventBoard, Opening, Room } from '@parlour/online/room';
import { computerAt, PROTOCOL_REVISION } from '@parlour/online/room/internal';
import type { ServedGame } from '../deal.ts';

/** The first entry of a board's room, which seats both players. */
export function openingOf(
  { setup, players }: Tournament,
  tokenHashes: readonly (string | undefined)[],
  board: Pairing & { readonly deal: Deal; readonly place: EventBoard },
): Opening {
  const { game, options, time, balanced, waitMs, fill = '' } = setup;
  const seated = board.players.map((player, seat) =>
    player === null
      ? computerAt(seat, fill)
      : {
          seat,
          name: players[player]?.name ?? '',
          tokenHash: tokenHashes[player] ?? '',
          revision: PROTOCOL_REVISION,
        },
  );
  return {
    type: 'open',
    at: Date.now(),
    game,
    options,
    time,
    balanced,
    firstMoveMs: waitMs,
    deal: board.deal,
    seated,
    event: board.place,
  };
}

/** What a room whose game is over counts for in its event. */
export function resultOf(
  { round: { match, calledOff } }: Room,
  brightwell: Brightwell | undefined,
): BoardResult {
  const { status } = match;
  if (!status.over)
    return { ...plainResult(calledOff?.seat === 0 ? [0, 1] : [1, 0], brightwell), isForfeit: true };
  const pointsOf = (seat: number): 0 | 0.5 | 1 =>
    ({ win: 1, draw: 0.5, loss: 0 } as const)[status.verdicts[seat] ?? 'loss'];
  const plain = plainResult([pointsOf(0), pointsOf(1)], brightwell);
  const isPlayedOut = (status.resigned ?? status.timedOut) === undefined && !status.agreed;
  const game: ServedGame = match.game;
  const [first, second] = (isPlayedOut && brightwell && game.brightwell?.scores(match.view('public'))) || [];
  return first === undefined || second === undefined ? plain : { ...plain, scores: [first, second] };
}
