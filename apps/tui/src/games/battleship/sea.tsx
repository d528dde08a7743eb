import type { Sea, Ship, ShipKind, Square } from '@parlour/engine/battleship';
import { columnOf, rowOf, wrecksOf } from '@parlour/engine/battleship/internal';
import type { ReactElement } from 'react';
import { drawGrid, largestGrid, squareUnder, type Grid } from '../../ui/drawing/grid.ts';
import { Picture } from '../../ui/drawing/picture.tsx';
import { useRoom } from '../../ui/layout.ts';
import { useTheme } from '../../ui/theme.ts';
import { drawSquare, type ShipPart, type SquareLook } from './square.ts';

/** The columns between two seas. */
export const SEA_GAP = 2;

function grid(columns: number, rows: number): Grid {
  return { letters: 'ABCDEFGHIJ', tile: { columns, rows }, line: 0 };
}

const GRIDS = [grid(8, 4), grid(7, 3), grid(5, 2), grid(4, 2), grid(3, 1)] as const;

/** The largest sea that takes half the width, leaving rows for its title and its ships. */
export function useSeaGrid(): Grid {
  const { columns, rows } = useRoom();
  const { painted } = useTheme();
  return largestGrid(painted ? GRIDS : [grid(3, 1)], { columns: (columns - SEA_GAP) / 2, rows: rows - 6 });
}

/** A sea with no room for a cursor, for beside one that has it in a window that is both narrow and short. */
export const SLIM_GRID: Grid = grid(2, 1);

/** What is drawn on each square. */
export type Looks = Map<Square, SquareLook>;

export function addLook(looks: Looks, square: Square, look: SquareLook): Looks {
  return looks.set(square, { ...looks.get(square), ...look });
}

export function partOf({ length }: ShipKind, index: number): ShipPart['section'] {
  if (length === 1) return 'boat';
  return index === 0 ? 'stern' : index === length - 1 ? 'bow' : 'middle';
}

export function addShip(looks: Looks, ship: Ship, state: ShipPart['state']): Looks {
  ship.squares.forEach((square, index) => {
    addLook(looks, square, { part: { section: partOf(ship, index), direction: ship.direction, state } });
  });
  return looks;
}

/** A sea's shots, and its ships if the viewer knows them, or else those that are sunk. */
export function looksOf({ shots, ships = wrecksOf({ shots }) }: Pick<Sea, 'ships' | 'shots'>): Looks {
  const looks: Looks = new Map(shots.map(({ square, hit }) => [square, { shot: hit ? 'hit' : 'miss' }]));
  for (const ship of ships)
    addShip(looks, ship, ship.squares.every((each) => looks.get(each)?.shot) ? 'sunk' : 'afloat');
  return looks;
}

export interface SeaProps {
  readonly looks: Looks;
  /** It is the largest that fits, unless it is given. */
  readonly grid?: Grid;
  readonly cursor?: Square;
  readonly onSquare?: (square: Square, button: 'left' | 'right') => void;
}

/** A sea with its coordinates. It knows no rules, and shows only what it is given. */
export function SeaPicture({ looks, grid: given, cursor, onSquare }: SeaProps): ReactElement {
  const theme = useTheme();
  const largest = useSeaGrid();
  const sea = given ?? largest;
  const canvas = drawGrid(sea, theme, cursor, (square) =>
    drawSquare({
      size: sea.tile,
      painted: theme.painted,
      shaded: (columnOf(square) + rowOf(square)) % 2 === 1,
      ...looks.get(square),
      ...(square === cursor && { focus: 'cursor' }),
    }),
  );
  return (
    <Picture
      canvas={canvas}
      onClick={(at, button) => {
        const square = squareUnder(sea, at);
        if (square !== undefined) onSquare?.(square, button);
      }}
    />
  );
}
