import { columnOf, layShip, rowOf, SQUARES, type Battleship } from '@parlour/engine/battleship';
import type { GameScreen } from '../../play/game-screen.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import type { Theme } from '../../ui/theme.ts';
import { CoachingScreen } from './coaching.tsx';
import { BattleshipScene } from './scene.tsx';
import { looksOf } from './sea.tsx';
import { drawSquare } from './square.ts';
import { BattleshipTable } from './table.tsx';

/** The corner of a sea in the middle of a battle. */
function drawEmblem({ painted }: Theme): Canvas {
  const size = painted ? { columns: 5, rows: 2 } : { columns: 3, rows: 1 };
  const looks = looksOf({
    ships: [
      layShip({ name: 'battleship', length: 4 }, { stern: 10, direction: 'right' }),
      layShip({ name: 'cruiser', length: 3 }, { stern: 35, direction: 'up' }),
    ],
    shots: [11, 3, 32].map((square) => ({ square, hit: square === 11 })),
  });
  const canvas = new Canvas({ columns: (painted ? 6 : 10) * size.columns, rows: 4 * size.rows });
  for (const square of SQUARES) {
    const [column, row] = [columnOf(square), rowOf(square)];
    const tile = drawSquare({ size, painted, shaded: (column + row) % 2 === 1, ...looks.get(square) });
    canvas.stamp(column * size.columns, row * size.rows, tile);
  }
  return canvas;
}

export const screen: GameScreen<Battleship> = {
  Table: BattleshipTable,
  Board: BattleshipScene,
  drawEmblem,
  instructions: [
    'Place a ship with the arrows and Enter, with a click (a right click rotates), or by typing its stern and direction, such as c7 right.',
    'Fire with the arrows and Enter, with a click, or by typing a square such as c7. The heat map runs from 0 to 9, where a ship is likeliest.',
  ],
  animationMs: 300,
  isUnseen: ({ stage }) => stage === 'placing',
  afterGame: [{ key: 'v', label: 'review', Screen: CoachingScreen }],
};
