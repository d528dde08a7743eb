import type { Sticks } from '@parlour/engine/sticks';
import type { Note } from '../../services/sound.ts';
import type { GameScreens } from '../types.ts';
import SticksCoach from './SticksCoach.vue';
import SticksRules from './SticksRules.vue';
import SticksTable from './SticksTable.vue';

export const screens: GameScreens<Sticks> = {
  table: SticksTable,
  aspect: 1.15,
  rulesPicture: SticksRules,
  coach: SticksCoach,
  example: () => '2',
  pace: () => 900,
  sound: ({ count }) =>
    Array.from({ length: count }, (_, stick): Note => {
      return {
        wave: 'triangle',
        pitch: 820 + stick * 70,
        to: 520,
        at: stick * 0.08,
        length: 0.06,
        volume: 0.6,
      };
    }),
};
