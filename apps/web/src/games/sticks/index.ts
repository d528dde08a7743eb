import { sticksPlugin } from '@parlour/ai/internal';
import type { Sticks } from '@parlour/engine/sticks';
import type { WebGame } from '../types.ts';
import SticksArt from './SticksArt.vue';

export const sticks: WebGame<Sticks> = {
  ...sticksPlugin,
  art: SticksArt,
  load: () => import('./screens.ts'),
};
