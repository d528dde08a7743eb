import type { Level } from '../../core/plugin.ts';

export type SticksLevel = 'classic' | 'medium' | 'perfect';

export const sticksLevels: readonly Level<SticksLevel>[] = [
  { id: 'classic', description: 'Takes sticks at random.', isDefault: true },
  { id: 'medium', description: 'Random at first, perfect over the last few turns.' },
  { id: 'perfect', description: 'Never misses a win.' },
];
