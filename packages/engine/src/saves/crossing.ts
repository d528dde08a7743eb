import { forfeiter } from '../core/game.ts';
import type { Catalogue } from './catalogue.ts';
import type { Save } from './format.ts';
import { lineOf, relationOf, sharedLength } from './lines.ts';
import { openSaveIn } from './save.ts';

/** Whether a line ends in a forfeit by a player who chose none of the other line's later moves. */
function crosses(games: Catalogue, line: Save, other: Save): boolean {
  const loser = line.outcome ? forfeiter(line.outcome) : undefined;
  if (loser === undefined) return false;
  const match = openSaveIn(games, other);
  if (!match.ok) return false;
  const beforeLaterMoves = match.value.history.slice(sharedLength(line, other), -1);
  return !beforeLaterMoves.some(
    (before) => !before.status.over && before.status.turn === loser && before.forcedMove() === undefined,
  );
}

/**
 * Whether one line of a game between two devices replaces another. A resignation or a loss on time stands against the
 * moves that the opponent made before hearing of it. The answer depends on the two lines alone, so both devices agree.
 */
export function overrules(games: Catalogue, line: Save, other: Save): boolean {
  const isBetweenDevices = line.held !== undefined || other.held !== undefined;
  if (!isBetweenDevices || relationOf(line, other) !== 'parted' || !crosses(games, line, other)) return false;
  if (!crosses(games, other, line)) return true;

  // Both players forfeited. The two clocks may disagree, so the moves say which came first, and text breaks a tie.
  if (line.moves.length !== other.moves.length) return line.moves.length < other.moves.length;
  return lineOf(line).join() < lineOf(other).join();
}
