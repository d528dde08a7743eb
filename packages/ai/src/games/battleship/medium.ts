import type { Random } from '@parlour/engine';
import type { BattleshipView, Square } from '@parlour/engine/battleship';
import {
  columnOf,
  DIRECTIONS,
  rowOf,
  squareTowards,
  targetSea,
  untriedSquares,
} from '@parlour/engine/battleship/internal';
import { gatherEvidence, type Lead } from './evidence.ts';

function squaresOf(leads: Iterable<Lead>): Set<Square> {
  const found = new Set<Square>();
  for (const { berths } of leads)
    for (const { squares } of berths) for (const square of squares) found.add(square);
  return found;
}

/** The longest line of wounds that a shot here would extend. */
function lineBehind(square: Square, wounds: ReadonlySet<Square>): number {
  const lengths = DIRECTIONS.map((direction) => {
    let length = 0;
    while (wounds.has(squareTowards(square, direction, length + 1) ?? -1)) length++;
    return length;
  });
  return Math.max(...lengths);
}

function endsOfLongestLine(squares: readonly Square[], wounds: ReadonlySet<Square>): Square[] {
  const lines = squares.map((square) => lineBehind(square, wounds));
  const longest = Math.max(1, ...lines);
  return squares.filter((_, index) => lines[index] === longest);
}

/** The squares of one chequerboard colour: the one with fewer left to try. */
function onParityGrid(squares: readonly Square[]): Square[] {
  const grids = [0, 1].map((colour) =>
    squares.filter((square) => (columnOf(square) + rowOf(square)) % 2 === colour),
  );
  const fewest = Math.min(...grids.map((grid) => grid.length || Infinity));
  return grids.filter((grid) => grid.length === fewest).flat();
}

/** Extends a line of hits while any ship is wounded, and otherwise hunts on a grid wherever a ship could fit. */
export function mediumShot(view: BattleshipView, random: Random): Square {
  const sea = targetSea(view);
  const untried = untriedSquares(view);
  const leads = [...new Set(gatherEvidence(view.options, sea).explanations.flat())];

  const tried = new Set(sea.shots.map(({ square }) => square));
  const wounded = leads.filter(
    ({ hits, berths }) => hits !== 0 && berths[0]?.squares.some((square) => !tried.has(square)),
  );
  const suspects = squaresOf(wounded);
  const wounds = new Set([...suspects].filter((square) => tried.has(square)));
  const ends = endsOfLongestLine(
    untried.filter((square) => suspects.has(square)),
    wounds,
  );
  if (ends.length > 0) return random.pick(ends);

  // No grid finds a ship of one square, so those are left until the others have cleared some water.
  const unfound = leads.filter(({ hits }) => hits === 0);
  const long = unfound.filter(({ length }) => length > 1);
  const roomy = squaresOf(long.length > 0 ? long : unfound);
  const grid = onParityGrid(untried.filter((square) => roomy.has(square)));
  const rest = untried.filter((square) => suspects.has(square));
  return random.pick([grid, rest].find((squares) => squares.length > 0) ?? untried);
}
