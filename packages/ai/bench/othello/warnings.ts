// Holds the blunder warning to the scores that a player would see, on positions from seeded games.
import { createRandom, Match, unwrap } from '@parlour/engine';
import { countEmpties, formatPosition, moveName, othello } from '@parlour/engine/othello';
import { analyse } from '../../src/games/othello/analyse.ts';
import { bestMove } from '../../src/games/othello/best-move.ts';
import { warnOf } from '../../src/games/othello/learn/hint.ts';
import { exitWithUsage } from './report.ts';

/** The least loss that the warning may speak of, unless a proven win is thrown away. */
const LEAST_LOSS = 6;

const [wanted = 2000, mostEmpties = 60] = process.argv.slice(2).map(Number);
if (!(wanted > 0 && mostEmpties > 1)) exitWithUsage('bench:othello-warnings [POSITIONS] [MOST-EMPTIES]');

const random = createRandom(1);
const counts = { positions: 0, warnings: 0, disagreements: 0 };
let match = Match.start(othello);
while (counts.positions < wanted) {
  if (match.status.over) match = Match.start(othello);
  const { position } = match.view();
  const choices = match.legalMoves();
  // Half the moves are sound ones, as those are what a false warning hurts.
  const move =
    random.below(2) === 0
      ? random.pick(choices)
      : await bestMove(position, { level: 'expert', seed: random.below(1e9) });
  if (move === undefined) break;
  match = unwrap(match.play(move));
  if (move === 'pass' || choices.length < 2 || countEmpties(position) > mostEmpties) continue;

  counts.positions++;
  const warning = await warnOf({ position, move });
  if (!warning) continue;
  counts.warnings++;
  const { moves, exact } = await analyse(position);
  const [best = 0, played = 0] = [moves[0], moves.find((each) => each.move === move)].map(
    (each) => each?.score,
  );
  if (Math.round(best - played) >= LEAST_LOSS || (exact && best > 0 && played < 0)) continue;
  counts.disagreements++;
  console.log(
    `${formatPosition(position)} ${moveName(move)}: ${warning.text} It scores ${played}, against ${best}.`,
  );
}
console.log(
  `${counts.positions} positions, ${counts.warnings} warnings, ${counts.disagreements} that the scores do not bear out.`,
);
process.exitCode = Number(counts.disagreements > 0);
