import { dice as rules, type Dice } from '@parlour/engine/dice';
import type { WebGame } from '../types.ts';
import DiceArt from './DiceArt.vue';

export const dice: WebGame<Dice> = { ...rules, art: DiceArt, load: () => import('./screens.ts') };
