import type { HeatMap } from '@parlour/ai/battleship/internal';
import { t } from '@parlour/engine';
import { fleetOf, type Battleship, type BattleshipEvent } from '@parlour/engine/battleship';
import type { Note } from '../../services/sound.ts';
import type { GameScreens } from '../types.ts';
import BattleshipCoach from './BattleshipCoach.vue';
import BattleshipMiniature from './BattleshipMiniature.vue';
import BattleshipRules from './BattleshipRules.vue';
import BattleshipTable from './BattleshipTable.vue';

const PING: readonly Note[] = [{ wave: 'sine', pitch: 1180, length: 0.25, volume: 0.25 }];
const SPLASH: readonly Note[] = [{ wave: 'noise', pitch: 2400, to: 600, length: 0.4, volume: 0.6 }];
const BLAST: readonly Note[] = [
  { wave: 'noise', pitch: 500, to: 90, length: 0.5 },
  { wave: 'sine', pitch: 120, to: 45, length: 0.4 },
];
const SINKING: readonly Note[] = [
  ...BLAST,
  { wave: 'triangle', pitch: 220, to: 55, at: 0.2, length: 1.1, volume: 0.7 },
];

function sound(event: BattleshipEvent): readonly Note[] {
  if (event.type !== 'fired') return event.type === 'aimed' ? PING : [];
  if (event.sunk) return SINKING;
  return event.hit ? BLAST : SPLASH;
}

export const screens: GameScreens<Battleship, HeatMap> = {
  table: BattleshipTable,
  aspect: 1.36,
  miniature: { picture: BattleshipMiniature, aspect: 2.04 },
  rulesPicture: BattleshipRules,
  coach: BattleshipCoach,
  example: ({ stage }) => (stage === 'placing' ? 'c7 right' : 'c7'),
  instruct: ({ stage }) => (stage === 'placing' ? t('Arrange your fleet, then press Ready.') : undefined),
  score({ seas, options }, seat) {
    const hits = seas[seat === 0 ? 1 : 0].shots.filter(({ hit }) => hit).length;
    return { value: hits, outOf: fleetOf(options).reduce((squares, { length }) => squares + length, 0) };
  },
  pace({ stage, aimed, seas, turn }) {
    if (stage === 'placing') return 0;
    if (aimed.length > 0) return 250;
    return seas[turn].shots.at(-1)?.sunk ? 1400 : 750;
  },
  sound,
};
