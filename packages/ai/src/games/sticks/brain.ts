import type { Sticks } from '@parlour/engine/sticks';
import type { Brain } from '../../core/brain.ts';
import { sticksBots } from './bots.ts';
import { sticksHint } from './coach.ts';

export const brain = { bots: sticksBots, hint: sticksHint, tasks: {} } satisfies Brain<Sticks>;

declare module '../../core/brain.ts' {
  interface BrainTypes {
    sticks: { shape: Sticks; tasks: typeof brain.tasks };
  }
}
