import { Match } from '@parlour/engine';
import { localDate } from '@parlour/engine/internal';
import { othello, type Othello } from '@parlour/engine/othello';
import {
  recordOfMatch,
  recordWriter,
  type GameRecord,
  type GameResult,
} from '@parlour/engine/othello/records';
import type { EventGame } from '../../core/plugin.ts';

function countedResult([black = 0, white = 0]: readonly number[] = []): GameResult | undefined {
  if (black === white) return black === 0 ? undefined : { winner: 'draw' };
  return { winner: black > white ? 'black' : 'white', margin: Math.abs(black - white) };
}

function recordOf({
  title,
  round,
  board,
  names: [black = '', white = ''],
  startedAt,
  scores,
  match,
}: EventGame<Othello>): GameRecord {
  const played = recordOfMatch(match ?? Match.start(othello), [], localDate(startedAt));
  const counted = countedResult(scores);
  const recorded = played.recorded && played.recorded.winner === counted?.winner ? played.recorded : counted;
  // The moves of a finished game give its result, so what the organiser made of it has a tag of its own.
  const TAG = [`Round:${round}`, `Board:${board}`, `Counted:${scores?.join('-') ?? ''}`];
  return { ...played, event: title, black, white, properties: { TAG }, ...(recorded && { recorded }) };
}

/** An event's games as PGN. One on a real board, or forfeited, has its result and no moves. */
export function eventPgn(games: readonly EventGame<Othello>[]): string {
  const write = recordWriter('pgn');
  return games.map((game) => write(recordOf(game))).join('');
}
