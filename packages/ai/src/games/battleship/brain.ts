import type { Battleship } from '@parlour/engine/battleship';
import type { Brain } from '../../core/brain.ts';
import { battleshipBots } from './bots.ts';
import { heatMap } from './heat-map.ts';
import { battleshipHint } from './hint.ts';
import { review } from './review.ts';

export const brain = {
  bots: battleshipBots,
  hint: battleshipHint,
  tasks: { heatMap, review },
} satisfies Brain<Battleship>;

declare module '../../core/brain.ts' {
  interface BrainTypes {
    battleship: { shape: Battleship; tasks: typeof brain.tasks };
  }
}
