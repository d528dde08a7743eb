import { sticksPlugin } from '@parlour/ai/internal';
import type { Sticks } from '@parlour/engine/sticks';
import type { TerminalGame } from '../types.ts';

export const sticks: TerminalGame<Sticks> = {
  ...sticksPlugin,
  screen: () => import('./screen.tsx'),
  plain: () => import('./plain.ts'),
};
