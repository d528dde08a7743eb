import type { Othello } from '@parlour/engine/othello';
import type { AfterGame, MenuEntry } from '../../../play/game-screen.ts';

export const menuEntries: readonly MenuEntry[] = [];

export const afterGame: readonly AfterGame<Othello>[] = [];
