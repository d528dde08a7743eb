import { msg } from '@parlour/engine';
import type { Level } from '../../core/plugin.ts';

export type BattleshipLevel = 'classic' | 'medium' | 'expert';

export const battleshipLevels: readonly Level<BattleshipLevel>[] = [
  { id: msg('classic'), description: msg('Fires at random, then around its last hit.'), isDefault: true },
  { id: msg('medium'), description: msg('Hunts on a grid and finishes every wounded ship.') },
  { id: msg('expert'), description: msg('Fires by probability, and notices your habits.') },
];
