import { battleship } from './battleship/index.ts';
import { dice } from './dice/index.ts';
import { othello } from './othello/index.ts';
import { sticks } from './sticks/index.ts';
import type { TerminalGame } from './types.ts';

/** The app's games, in menu order. Nothing else outside their folders knows which there are. */
export const GAMES: readonly TerminalGame[] = [dice, sticks, battleship, othello];
