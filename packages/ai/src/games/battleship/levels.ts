import type { Level } from '../../core/plugin.ts';

export type BattleshipLevel = 'classic' | 'medium' | 'expert';

export const battleshipLevels: readonly Level<BattleshipLevel>[] = [
  { id: 'classic', description: 'Fires at random, then around its last hit.', isDefault: true },
  { id: 'medium', description: 'Hunts on a grid and finishes every wounded ship.' },
  { id: 'expert', description: 'Fires by probability, and notices your habits.' },
];
