import { msg } from '@parlour/engine';
import type { Level } from '../../core/plugin.ts';

export type SticksLevel = 'classic' | 'medium' | 'perfect';

export const sticksLevels: readonly Level<SticksLevel>[] = [
  { id: msg('classic'), description: msg('Takes sticks at random.'), isDefault: true },
  { id: msg('medium'), description: msg('Random at first, perfect over the last few turns.') },
  { id: msg('perfect'), description: msg('Never misses a win.') },
];
