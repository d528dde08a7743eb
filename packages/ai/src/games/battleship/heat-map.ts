import { t, type Seat } from '@parlour/engine';
import { squareName, type BattleshipView, type Sea, type Square } from '@parlour/engine/battleship';
import { SQUARES } from '@parlour/engine/battleship/internal';
import type { TaskControls } from '../../core/brain.ts';
import { hitChances } from './chances.ts';
import { formatChance } from './format.ts';

/** A game, and the seat whose shots are in question. Only the announcements are read, never the ships. */
export interface ShooterView {
  readonly view: BattleshipView;
  readonly seat: Seat;
}

/** Where the enemy's ships are likely to be, if they were laid at random. */
export interface HeatMap {
  /** For each square, the chance from 0 to 1 that a shot hits. It is 0 where one has landed or is aimed. */
  readonly chances: readonly number[];
  /** The chances scaled so that the best is 1, for shading. */
  readonly heat: readonly number[];
  /** The likeliest square. */
  readonly best: Square;
  readonly text: string;
}

/** The sea that a seat fires at. */
export function enemySea({ view, seat }: ShooterView): Sea {
  return view.seas[seat === 0 ? 1 : 0];
}

/** The square with the best chance, leaving out those that have been tried. */
export function likeliest(chances: readonly number[], tried: readonly Square[]): Square {
  const open = SQUARES.filter((square) => !tried.includes(square));
  return open.reduce(
    (best, square) => ((chances[square] ?? 0) > (chances[best] ?? 0) ? square : best),
    open[0] ?? 0,
  );
}

export function heatMap({ view, seat }: ShooterView, { signal }: TaskControls = {}): HeatMap {
  signal?.throwIfAborted();
  const sea = enemySea({ view, seat });
  const aimed = view.turn === seat ? view.aimed : [];
  const chances = hitChances(view.options, sea).map((chance, square) =>
    aimed.includes(square) ? 0 : chance,
  );
  const best = likeliest(chances, [...aimed, ...sea.shots.map(({ square }) => square)]);
  const top = chances[best] ?? 0;
  const text =
    top > 0
      ? t('The likeliest square is {square}, at {chance}.', {
          square: squareName(best),
          chance: formatChance(top),
        })
      : t('No other square can hold a ship.');
  return { chances, heat: chances.map((chance) => (top > 0 ? chance / top : 0)), best, text };
}
