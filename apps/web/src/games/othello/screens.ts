import type { Analysis } from '@parlour/ai/othello';
import { countDiscs, type Othello } from '@parlour/engine/othello';
import { defineAsyncComponent } from 'vue';
import type { Note } from '../../services/sound.ts';
import type { GameScreens } from '../types.ts';
import TableRemark from './learn/TableRemark.vue';
import OthelloMiniature from './OthelloMiniature.vue';
import OthelloRules from './OthelloRules.vue';
import OthelloTable from './OthelloTable.vue';
import SeatDisc from './SeatDisc.vue';
import TurnTool from './TurnTool.vue';

const PLACING: readonly Note[] = [
  { wave: 'noise', pitch: 1700, length: 0.05 },
  { wave: 'sine', pitch: 240, to: 150, length: 0.09 },
];

export const screens: GameScreens<Othello, Analysis> = {
  table: OthelloTable,
  miniature: { picture: OthelloMiniature, aspect: 1 },
  rulesPicture: OthelloRules,
  seatMark: SeatDisc,
  remark: TableRemark,
  tool: TurnTool,
  share: defineAsyncComponent(() => import('./embed/SaveSnippet.vue')),
  example: () => 'f5',
  score: ({ position }, seat) => ({ value: countDiscs(position)[seat === 0 ? 'black' : 'white'] }),
  pace: () => 800,
  sound(event) {
    if (event.type === 'passed')
      return [{ wave: 'sine', pitch: 440, to: 330, at: 0.3, length: 0.3, volume: 0.5 }];
    const longest = Math.max(...event.flanks.map(({ discs }) => discs.length));
    const flips = Array.from({ length: longest }, (_, step): Note => {
      return { wave: 'noise', pitch: 2600 + step * 200, at: 0.25 + step * 0.06, length: 0.03, volume: 0.45 };
    });
    return [...PLACING, ...flips];
  },
};
