import { discAt, START, type Othello } from '@parlour/engine/othello';
import type { GameScreen } from '../../play/game-screen.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import type { Theme } from '../../ui/theme.ts';
import { OpenRecordsScreen } from './review/open.tsx';
import { FinishedReviewScreen } from './review/review.tsx';
import { OthelloScene } from './scene.tsx';
import { drawSquare } from './square.ts';
import { OthelloTable } from './table.tsx';

/** The middle of the board at the start. */
function drawEmblem({ painted }: Theme): Canvas {
  const tile = { columns: 5, rows: 2 };
  const canvas = new Canvas({ columns: 6 * tile.columns, rows: 4 * tile.rows });
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 6; column++) {
      const disc = discAt(START, (row + 2) * 8 + column + 1);
      const ground = (row + column) % 2 === 0 ? 'plain' : 'shaded';
      canvas.stamp(
        column * tile.columns,
        row * tile.rows,
        drawSquare({ tile, painted, ground, disc, dotted: true }),
      );
    }
  }
  return canvas;
}

export const screen: GameScreen<Othello> = {
  Table: OthelloTable,
  Board: OthelloScene,
  drawEmblem,
  instructions: [
    'Move with the arrows and press Enter, click a square, or type one such as f5 and press Enter. Dots mark your moves.',
    'Scores are the final lead in discs that each move should bring. They are exact near the end.',
  ],
  animationMs: 300,
  menuEntries: [
    {
      label: 'Review an Othello game',
      summary: 'Paste a game or open a file, and see where it was won and lost.',
      shortcut: 'r',
      Screen: OpenRecordsScreen,
    },
  ],
  afterGame: [{ key: 'v', label: 'review', Screen: FinishedReviewScreen }],
};
