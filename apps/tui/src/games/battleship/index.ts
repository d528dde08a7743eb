import type { HeatMap } from '@parlour/ai/battleship/internal';
import { battleshipPlugin } from '@parlour/ai/internal';
import type { Battleship } from '@parlour/engine/battleship';
import type { TerminalGame } from '../types.ts';

export const battleship: TerminalGame<Battleship, HeatMap> = {
  ...battleshipPlugin,
  screen: () => import('./screen.tsx'),
  plain: () => import('./plain.ts'),
  verbs: [
    {
      name: 'rate',
      summary: 'Show how a level sinks each fleet.',
      load: () => import('./verbs/rate.ts'),
    },
  ],
};
