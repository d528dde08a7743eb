import { forfeiter } from '../../../core/game.ts';
import { localDate } from '../../../core/text.ts';
import { ok, refuse, unwrap, type Result } from '../../../core/result.ts';
import { Match } from '../../../match/match.ts';
import type { Save, SaveRefusal } from '../../../saves/format.ts';
import { createSaveIn, openSaveIn } from '../../../saves/save.ts';
import { MAX_NAME_LENGTH, playerNames, type Player } from '../../../session/players.ts';
import { COLOURS, othello, type Othello } from '../game.ts';
import { opponent, type Colour } from '../position.ts';
import { cleanDetail, cleanDetails, type GameRecord } from './record.ts';
import { turnsOf } from './replay.ts';
import { setUpOf } from './write-transcript.ts';

/** The record of a match as it stands, so that moves that were taken back are not in it. */
export function recordOfMatch(
  match: Match<Othello>,
  players: readonly Player[] = [],
  date?: string,
): GameRecord {
  const { start, history } = match.view();
  const moves = history.filter((move) => move !== 'pass');
  const [black, white] = playerNames(othello, players);
  const loser = match.status.over ? COLOURS[forfeiter(match.status) ?? -1] : undefined;
  const by = match.status.over && match.status.timedOut !== undefined ? 'time' : 'resignation';
  const agreed = match.status.over && match.status.agreed ? ({ winner: 'draw' } as const) : undefined;
  const recorded = loser ? ({ winner: opponent(loser), by } as const) : agreed;
  const end = turnsOf({ start, moves }).at(-1)?.after ?? start;
  return { start, moves, end, ...cleanDetails({ black, white, date, recorded }) };
}

/** The record of a saved game of Othello, dated by the local day on which it began. */
export function recordOfSave(save: Save): Result<GameRecord, SaveRefusal | 'wrong-game'> {
  if (save.game !== 'othello') return refuse('wrong-game', 'That is not a game of Othello.');
  const match = openSaveIn([othello], save);
  // The save's game was checked above, which the type of a match cannot show.
  return match.ok
    ? ok(recordOfMatch(match.value as Match<Othello>, save.seats, localDate(save.startedAt)))
    : match;
}

/** The match after this many of a record's moves, passes not counted. A pass that is then due is still to be made. */
export function matchOfRecord(
  record: Pick<GameRecord, 'start' | 'moves'>,
  moves: number = record.moves.length,
): Match<Othello> {
  return record.moves
    .slice(0, moves)
    .reduce(
      (match, move) => unwrap(match.playForced().play(move)),
      Match.start(othello, { options: { start: setUpOf(record.start) ?? '' } }),
    );
}

/** How to go on from a record. */
export interface PlayOn {
  /** How many moves to keep, passes not counted. It is all of them unless given. */
  readonly moves?: number;
  /** A level for the computer, which plays the other side. Without one, two people play. */
  readonly level?: string;
  /** The person's side against the computer. It is the side to move unless given. */
  readonly side?: Colour;
  readonly origin?: 'imported' | 'retry';
}

/** A new save that goes on from any move of a record. It counts in no statistics. */
export function saveOfRecord(
  record: Omit<GameRecord, 'end'>,
  { moves, level, side, origin = 'imported' }: PlayOn = {},
): Save {
  const match = matchOfRecord(record, moves);
  const person = side ?? match.playForced().view().position.turn;
  const seat = (colour: Colour): Player => {
    if (level === undefined)
      return {
        kind: 'person',
        name: Array.from(cleanDetail(record[colour]) ?? '')
          .slice(0, MAX_NAME_LENGTH)
          .join('')
          .trimEnd(),
      };
    return colour === person ? { kind: 'person', name: '' } : { kind: 'computer', level };
  };
  return createSaveIn([othello], match, COLOURS.map(seat), origin);
}
