import type { Sticks } from '@parlour/engine/sticks';
import type { GameScreen } from '../../play/game-screen.ts';
import { drawPile, type StickLook } from './pile.ts';
import { SticksScene } from './scene.tsx';
import { SticksTable } from './table.tsx';

const EMBLEM: readonly StickLook[] = [
  'lifted',
  'lifted',
  'standing',
  'standing',
  'standing',
  'standing',
  'standing',
];

export const screen: GameScreen<Sticks> = {
  Table: SticksTable,
  Board: SticksScene,
  drawEmblem: (theme) => drawPile(EMBLEM, { perRow: EMBLEM.length, slot: { columns: 4, rows: 8 } }, theme),
  instructions: [
    'Lift sticks with the arrows and press Enter, click the last stick that you want, or type a number and press Enter.',
  ],
  animationMs: 300,
};
