import type { HeatMap } from '@parlour/ai/battleship/internal';
import { battleshipPlugin } from '@parlour/ai/internal';
import type { Battleship } from '@parlour/engine/battleship';
import type { WebGame } from '../types.ts';
import BattleshipArt from './BattleshipArt.vue';

export const battleship: WebGame<Battleship, HeatMap> = {
  ...battleshipPlugin,
  art: BattleshipArt,
  load: () => import('./screens.ts'),
};
