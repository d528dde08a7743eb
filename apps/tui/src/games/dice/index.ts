import { dice as rules, type Dice } from '@parlour/engine/dice';
import type { TerminalGame } from '../types.ts';

export const dice: TerminalGame<Dice> = {
  ...rules,
  screen: () => import('./screen.tsx'),
  plain: () => import('./plain.ts'),
};
