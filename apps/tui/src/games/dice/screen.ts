import type { Dice } from '@parlour/engine/dice';
import type { GameScreen } from '../../play/game-screen.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import type { Theme } from '../../ui/theme.ts';
import { drawDie } from './die.ts';
import { DiceScene } from './scene.tsx';
import { DiceTable } from './table.tsx';

function drawEmblem({ painted }: Theme): Canvas {
  const size = { columns: 11, rows: 5 };
  return new Canvas({ columns: 24, rows: 7 })
    .stamp(0, 0, drawDie({ size, painted, face: 5 }))
    .stamp(13, 2, drawDie({ size, painted, face: 3 }));
}

export const screen: GameScreen<Dice> = {
  Table: DiceTable,
  Board: DiceScene,
  drawEmblem,
  instructions: [
    'Press Enter, or click a die, to roll. The chart shows how often each total comes up, with a line under those that you can still reach.',
  ],
  animationMs: 350,
};
