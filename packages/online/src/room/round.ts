import { Match, ok, refuse, unwrap } from '@parlour/engine';
import { countMoves, lastDecision, openingBalance } from '@parlour/engine/internal';
import type { ClockBalance, Game, OptionValues, Player, Result, Seat, TimeControl } from '@parlour/engine';
import type { CalledOff } from '../protocol.ts';

/** What is drawn for one game of a room. It is secret until that game is over. */
export interface Deal {
  readonly id: string;
  readonly seed: number;
  /** Moves that are made before the players take over. */
  readonly opening: readonly string[];
  /** What they were drawn from, by which a save tells that they were dealt. */
  readonly openingSeed?: number | undefined;
}

/** One game of a room. */
export interface Round {
  readonly deal: Deal;
  readonly startedAt: number;
  readonly match: Match;
  /** How many moves the opening made. */
  readonly dealtPly: number;
  /** While all seats prepare at once, each has a match of its own, in which the others' moves are stand-ins. */
  readonly rehearsals: readonly Match[] | undefined;
  readonly times: readonly number[];
  readonly balance: ClockBalance | undefined;
  /** When the move in hand began, put off by any outage since. Once the game is over, when it ended. */
  readonly since: number;
  readonly calledOff?: CalledOff;
}

/** Whether a game has a result, or was called off. */
export function isOver({ match, calledOff }: Round): boolean {
  return match.status.over || calledOff !== undefined;
}

/** The seats that have yet to make a first move. A dealt move, a pass or a placement is none. */
export function seatsYetToMove({ match, dealtPly }: Round): Seat[] {
  const { game } = match;
  const seats = new Set(match.seats.keys());
  for (
    let moment = match;
    moment.previous && moment.ply > dealtPly && seats.size > 0;
    moment = moment.previous
  ) {
    const { status } = moment.previous;
    if (!status.over && countMoves(game, [game.format(moment.lastMove)]) > 0) seats.delete(status.turn);
  }
  return [...seats];
}

/** The seats that the game is waiting for: the mover, or all who are still preparing. */
export function awaitedSeats({ match: { status }, rehearsals, calledOff }: Round): Seat[] {
  if (status.over || calledOff) return [];
  return rehearsals?.flatMap((each, seat) => (isRehearsing(each, seat) ? [seat] : [])) ?? [status.turn];
}

/** Whether a seat has more to prepare in its rehearsal. */
export function isRehearsing(match: Match, seat: Seat): boolean {
  return (
    !match.status.over && match.status.turn === seat && match.game.isPreparing?.(match.view(seat)) === true
  );
}

function rehearsalFor(match: Match, seat: Seat): Match {
  const isEarlierSeat =
    !match.status.over && match.status.turn !== seat && isRehearsing(match, match.status.turn);
  return isEarlierSeat ? rehearsalFor(unwrap(match.play(match.legalMoves()[0])), seat) : match;
}

export function startRound(
  game: Game,
  { options, time }: { readonly options: OptionValues; readonly time?: TimeControl | undefined },
  deal: Deal,
  at: number,
): Round {
  const start = Match.start(game, { options, seed: deal.seed }).playForced();
  const match = deal.opening.reduce((before, move) => unwrap(before.enter(move)).playForced(), start);
  return {
    deal,
    startedAt: at,
    match,
    dealtPly: match.ply,
    rehearsals: game.isPreparing?.(match.view())
      ? match.seats.map((_, seat) => rehearsalFor(match, seat))
      : undefined,
    times: Array<number>(match.ply).fill(0),
    balance: time && openingBalance(match.seats.length, time),
    since: at,
  };
}

/** The match as it stood before this seat's last decision, if it may be taken back. */
export function takebackFor(round: Round, seat: Seat): Match | undefined {
  const { match, dealtPly, rehearsals } = round;
  if (isOver(round) || rehearsals) return undefined;
  // With every other seat counted as a computer, their replies are taken back too.
  const players = match.seats.map((_, each): Player =>
    each === seat ? { kind: 'person', name: '' } : { kind: 'computer', level: '' },
  );
  const earlier = lastDecision(match, players, [seat]);
  return earlier.ok && earlier.value.ply >= dealtPly ? earlier.value : undefined;
}

export function enterAll(
  match: Match,
  moves: readonly string[],
  mayMove: (match: Match) => boolean,
): Result<Match> {
  let after = match;
  for (const move of moves) {
    const played = mayMove(after) ? after.enter(move) : refuse('not-your-turn', 'It is not your turn.');
    if (!played.ok) return played;
    after = played.value.playForced();
  }
  return ok(after);
}

/** The real match, with every preparation that can be played in turn. */
export function withPreparations({ match, rehearsals = [] }: Round): Match {
  let real = match;
  for (const [seat, rehearsal] of rehearsals.entries()) {
    const own = rehearsal.history.filter(
      ({ previous }) => previous && previous.ply >= match.ply && isRehearsing(previous, seat),
    );
    for (const { lastMove } of own) if (isRehearsing(real, seat)) real = unwrap(real.play(lastMove));
  }
  return real.playForced();
}
