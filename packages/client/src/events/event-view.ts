import type { GamePlugin } from '@parlour/ai';
import { t, type Seat } from '@parlour/engine';
import {
  allOf,
  describeOptions,
  formatDuration,
  describeTimeControl,
  levelName,
} from '@parlour/engine/internal';
import type { RoomAddress } from '@parlour/online';
import {
  activePlayers,
  checkStart,
  formatScore,
  isPending,
  phaseOf,
  standingsOf,
} from '@parlour/online/event/internal';
import type { Board, Encounter, EventPhase, Standing, Tournament } from '@parlour/online/event/internal';

/** One board of a round. */
export interface BoardView {
  /** Both count from 1. */
  readonly round: number;
  readonly board: number;
  /** `real` is played on a real board, and its result is typed in. */
  readonly kind: 'live' | 'real' | 'bye';
  /** First seat first. A bye has one. */
  readonly names: readonly string[];
  /** "40-24", "1-0" or "1/2-1/2". */
  readonly score: string | undefined;
  readonly isForfeit: boolean;
  readonly isPending: boolean;
  /** The seat of this device's player, if they are at this board. */
  readonly ownSeat: Seat | undefined;
  /** For `LiveRoom.enter`. It has a token only at this device's own board. */
  readonly room: RoomAddress | undefined;
}

/** One line of the standings. */
export interface StandingView extends Standing {
  readonly isYou: boolean;
  readonly isLive: boolean;
  /** For each round, a cell of the cross-table: "+3" is a win against line 3, "-3" a loss, "=3" a draw. */
  readonly cells: readonly string[];
}

/** What the person at this device may do now. */
export interface EventAbilities {
  readonly join: boolean;
  /** Withdraw oneself, or come back. */
  readonly leave: boolean;
  readonly comeBack: boolean;
  /** The rest are the organiser's. `manage` is entering results, and withdrawing or reinstating anyone. */
  readonly manage: boolean;
  readonly add: boolean;
  readonly start: boolean;
  readonly finish: boolean;
}

/** All that a screen shows of an event. */
export interface EventView {
  readonly title: string;
  readonly game: string;
  readonly options: Tournament['setup']['options'];
  readonly phase: EventPhase;
  /** The game, pairing, clock, house rules and wait, each as a short phrase. */
  readonly terms: readonly string[];
  /** "Round 2 of 5". */
  readonly heading: string;
  /** What is happening or wanted of this person, as a sentence. */
  readonly message: string;
  /** Where this device's player stands, as a sentence. */
  readonly placing: string | undefined;
  /** Every round so far. The last is the current one. */
  readonly rounds: readonly (readonly BoardView[])[];
  readonly standings: readonly StandingView[];
  readonly tiebreakLabel: string;
  /** Whether a result may be a score such as 40-24. */
  readonly countsScores: boolean;
  readonly you: StandingView | undefined;
  /** This device's board in the latest round. While it is pending and has a room, that room should be on the screen. */
  readonly ownBoard: BoardView | undefined;
  readonly isOrganiser: boolean;
  readonly can: EventAbilities;
  /** No screen of the event offers review or analysis while a round is being played. */
  readonly allowsReview: boolean;
  /** What `exportAs` takes: `csv`, and the game's own format. */
  readonly formats: readonly string[];
}

/** Who is looking at an event. */
export interface EventViewer {
  readonly server: string;
  readonly token: string | undefined;
  readonly player: number | undefined;
  readonly isOrganiser: boolean;
}

export function namesAt({ players, setup }: Tournament, board: Board): string[] {
  return board.players.map((player) =>
    player === null
      ? t('Computer ({level})', { level: levelName(setup.fill ?? '') })
      : (players[player]?.name ?? ''),
  );
}

function boardsOf(event: Tournament, { server, token, player }: EventViewer): BoardView[][] {
  return event.rounds.map(({ boards }, round) =>
    boards.map((board, index) => {
      const { players, result, room } = board;
      const ownSeat = player !== undefined && players.includes(player) ? players.indexOf(player) : undefined;
      return {
        round: round + 1,
        board: index + 1,
        kind: players.length < 2 ? 'bye' : room ? 'live' : 'real',
        names: namesAt(event, board),
        score: result && formatScore(result),
        isForfeit: result?.isForfeit ?? false,
        isPending: isPending(board),
        ownSeat,
        room:
          room === undefined
            ? undefined
            : { server, code: room, token: ownSeat === undefined ? undefined : token },
      };
    }),
  );
}

function cellOf(
  { kind, opponent, points }: Encounter,
  lines: ReadonlyMap<number | undefined, number>,
): string {
  if (kind === 'absent') return '';
  if (kind === 'bye') return t('bye');
  const sign = points === undefined ? '' : (['-', '=', '+'][2 * points] ?? '');
  return `${sign}${lines.get(opponent) ?? 'C'}`;
}

/** How many rounds there will be, as far as is known. */
function plannedRounds(event: Tournament, standings: readonly Standing[]): number {
  const { rounds, lastRound, setup } = event;
  if (phaseOf(event) === 'finished') return rounds.length;
  if (setup.pairing === 'swiss') return lastRound;
  const active = new Set<number | undefined>(activePlayers(event));
  const unmet = standings
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .map(
      ({ encounters }) => active.size - 1 - encounters.filter(({ opponent }) => active.has(opponent)).length,
    );
  const games = unmet.reduce((total, each) => total + each, 0) / 2;
  const left = Math.max(0, ...unmet, Math.ceil(games / Math.max(1, Math.floor(active.size / 2))));
  return Math.min(lastRound, rounds.length + left);
}

function termsOf({ setup }: Tournament, game: GamePlugin): string[] {
  const { pairing, time, options, balanced, waitMs } = setup;
  return [
    t(game.title),
    pairing === 'swiss' ? t('Swiss') : t('Round robin'),
    time ? t('Clock {time}', { time: describeTimeControl(time) }) : t('No clock'),
    ...describeOptions(game, options),
    ...(balanced ? [t('Balanced opening')] : []),
    t('A no-show forfeits after {time}', { time: formatDuration(waitMs) }),
  ];
}

function tellOwnBoard({ kind, board, names, ownSeat = 0 }: BoardView, game: GamePlugin): string {
  const values = { board, opponent: names[1 - ownSeat] ?? '', side: t(game.seats[ownSeat] ?? '') };
  if (kind === 'bye') return t('You have a bye, which is worth a point.');
  return kind === 'live'
    ? t('You are {side} against {opponent}, at board {board}.', values)
    : t(
        'You are {side} against {opponent} on a real board, number {board}. Tell the organiser the result.',
        values,
      );
}

function placingOf(standings: readonly StandingView[]): string | undefined {
  const you = standings.find(({ isYou }) => isYou);
  if (!you) return undefined;
  const values = { rank: you.rank, count: standings.length, points: you.points };
  return standings.some((other) => other !== you && other.rank === you.rank)
    ? t('You share place {rank} of {count}, with {points, plural, one {# point} other {# points}}.', values)
    : t('You take place {rank} of {count}, with {points, plural, one {# point} other {# points}}.', values);
}

function messageOf(view: Omit<EventView, 'message'>, game: GamePlugin): string {
  const { phase, you, ownBoard, standings, rounds } = view;
  if (phase === 'finished') {
    const names = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
    if (rounds.length === 0) return t('The event ended before its first round.');
    return (
      view.placing ??
      t('{count, plural, one {{names} wins} other {{names} share first place}}.', {
        count: names.length,
        names: allOf(names),
      })
    );
  }
  if (phase === 'playing' && ownBoard && (ownBoard.isPending || ownBoard.kind === 'bye'))
    return tellOwnBoard(ownBoard, game);
  if (you?.isWithdrawn) return t('You have withdrawn, and are left out of later rounds.');
  if (phase === 'entry')
    return t(
      '{count, plural, one {# player has} other {# players have}} entered. The organiser starts the first round.',
      { count: standings.length },
    );
  if (phase === 'between') return t('Round {round} is over.', { round: rounds.length });
  const count = rounds.at(-1)?.filter((board) => board.isPending).length ?? 0;
  return you && !ownBoard
    ? t('You are in from the next round.')
    : t('{count, plural, one {# game is} other {# games are}} still being played.', { count });
}

/** Decides what every front end shows and offers around an event. */
export function viewOf(event: Tournament, game: GamePlugin, viewer: EventViewer): EventView {
  const { setup, players, brightwell } = event;
  const { player, isOrganiser } = viewer;
  const phase = phaseOf(event);
  const table = standingsOf(event);
  const lines = new Map(table.map((line, index) => [line.player, index + 1]));
  const standings = table.map((line) => ({
    ...line,
    isYou: line.player === player,
    isLive: players[line.player]?.isLive ?? false,
    cells: line.encounters.map((each) => cellOf(each, lines)),
  }));
  const rounds = boardsOf(event, viewer);
  const hasLaterRounds = rounds.length < event.lastRound;
  const isOpen = hasLaterRounds && phase !== 'finished';
  const own = players[player ?? -1];
  const headings = {
    entry: t('Before round 1'),
    finished: t('Final standings'),
    round: t('Round {round} of {count}', { round: rounds.length, count: plannedRounds(event, table) }),
  };
  const view = {
    title: setup.title,
    game: game.id,
    options: setup.options,
    phase,
    terms: termsOf(event, game),
    heading: headings[phase === 'entry' || phase === 'finished' ? phase : 'round'],
    placing: placingOf(standings),
    rounds,
    standings,
    tiebreakLabel: brightwell ? t('Brightwell') : t('Tiebreak'),
    countsScores: brightwell !== undefined,
    you: standings.find(({ isYou }) => isYou),
    ownBoard: rounds.at(-1)?.find(({ ownSeat }) => ownSeat !== undefined),
    isOrganiser,
    can: {
      join: isOpen && !own,
      leave: isOpen && own !== undefined && !own.withdrawnBy,
      comeBack: isOpen && own?.withdrawnBy === 'self',
      manage: isOrganiser,
      add: isOrganiser && hasLaterRounds,
      start: isOrganiser && checkStart(event, rounds.length + 1).ok,
      finish: isOrganiser && isOpen,
    },
    allowsReview: phase !== 'playing',
    formats: ['csv', ...(game.eventFormat ? [game.eventFormat.extension] : [])],
  };
  const isDropped = own?.withdrawnBy !== undefined && !view.you && phase !== 'finished';
  return {
    ...view,
    message: isDropped ? t('You have withdrawn, and are left out of later rounds.') : messageOf(view, game),
  };
}
