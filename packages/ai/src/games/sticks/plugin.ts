import { sticks, type Sticks } from '@parlour/engine/sticks';
import type { GamePlugin } from '../../core/plugin.ts';
import { sticksLevels } from './levels.ts';

/** Twenty-One Sticks, with its levels and its hint. */
export const sticksPlugin: GamePlugin<Sticks> = { ...sticks, levels: sticksLevels, aids: {} };
