import { msg, t, type Game, type Player, type Problem } from '@parlour/engine';
import { playerNames } from '@parlour/engine/internal';
import type { Ticket } from '@parlour/online';
import type { RoomSummary } from '@parlour/online/internal';

/** What a seat needs of its person. `unknown` is a seat from version 1 whose server has not yet answered. */
export type SeatStatus =
  | 'your-move'
  | 'their-move'
  | 'waiting'
  | 'rematch-offered'
  | 'called-off'
  | 'not-stored'
  | 'gone'
  | 'unknown'
  | 'over';

/** One live game in a list. It holds no token. */
export interface ListedGame {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly server: string;
  readonly code: string;
  readonly updatedAt: string;
  readonly status: SeatStatus;
  /** "Ann v Bob". */
  readonly players: string;
  /** The status in a few words, such as "Your move". */
  readonly standing: string;
  /** Why the game is gone, or why this may be out of date. */
  readonly note: string | undefined;
  /** What to say before the seat is removed. */
  readonly removalWarning: string;
}

const STANDINGS: Readonly<Record<Exclude<SeatStatus, 'unknown'>, string>> = {
  'your-move': msg('Your move'),
  'their-move': msg("{name}'s move"),
  waiting: msg('Waiting for a friend'),
  'rematch-offered': msg('Rematch offered'),
  'called-off': msg('Called off'),
  'not-stored': msg('Over, and not yet in History'),
  gone: msg('Gone from its server'),
  over: msg('Over'),
};

function statusWhileKnown(ticket: Ticket): SeatStatus {
  if (!('summary' in ticket)) return ticket.isOver ? 'over' : 'unknown';
  const { phase, seat, turn, round, rematchBy } = ticket.summary;
  if (phase === 'waiting') return phase;
  if (phase === 'playing') return turn === seat ? 'your-move' : 'their-move';
  if (rematchBy.length > 0 && !rematchBy.includes(seat)) return 'rematch-offered';
  if (ticket.collected > round) return 'over';
  return phase === 'called-off' ? phase : 'not-stored';
}

export function statusOf(ticket: Ticket): SeatStatus {
  const status = statusWhileKnown(ticket);
  return ticket.isGone && status !== 'over' ? 'gone' : status;
}

function namesOf(game: Game | undefined, { names, seat }: RoomSummary): string[] {
  const players = names.map((name): Player => ({ kind: 'person', name: name ?? '' }));
  return game ? playerNames(game, players, [seat]) : names.map((name) => name ?? '');
}

function wordsOf(ticket: Ticket, game: Game | undefined): Pick<ListedGame, 'players' | 'standing'> {
  const status = statusOf(ticket);
  if (!('summary' in ticket)) {
    const standing = status === 'gone' ? t(STANDINGS.gone) : ticket.standing;
    return { players: ticket.players, standing };
  }
  const { summary } = ticket;
  const names = namesOf(game, summary);
  return {
    players: names
      .filter((_, seat) => summary.names[seat] !== null)
      .reduce((first, second) => (first ? t('{first} v {second}', { first, second }) : second), ''),
    standing: status === 'unknown' ? '' : t(STANDINGS[status], { name: names[summary.turn ?? 0] ?? '' }),
  };
}

function describeRemoval(status: SeatStatus): string {
  if (status === 'gone') return t('If the game comes back, this device cannot return to it.');
  if (status === 'waiting') return t('The invitation is not cancelled, and this device cannot return to it.');
  return status === 'called-off' || status === 'rematch-offered'
    ? t('This device then cannot play a rematch.')
    : t('The game is not resigned, and this device cannot return to it.');
}

/** A ticket as a list shows it. `problem` is why its server could not be asked about it, if it could not. */
export function listedGame(games: readonly Game[], ticket: Ticket, problem: Problem | undefined): ListedGame {
  const { id, server, code, updatedAt } = ticket;
  const game = games.find((each) => each.id === ticket.game);
  const status = statusOf(ticket);
  return {
    ...{ id, game: ticket.game, title: game ? t(game.title) : ticket.game, server, code, updatedAt, status },
    ...wordsOf(ticket, game),
    note:
      status === 'gone'
        ? t('A game that is gone has expired, or its server is using another database.')
        : (problem?.message ??
          (game ? undefined : t('Its game file is not loaded: start Parlour with --add FILE.'))),
    removalWarning: describeRemoval(status),
  };
}
