export { dice, type Dice, type DiceEvent, type DiceOptions, type DiceView } from './game.ts';
