import { createRandom, type Bot } from '@parlour/engine';
import { canMove, type Othello } from '@parlour/engine/othello';
import { chooseBy, HABITS } from '../../src/games/othello/habits.ts';

/** Plays as a person with this habit would. */
export function habitBot(name: keyof typeof HABITS): Bot<Othello> {
  return ({ view: { position }, seed }) =>
    canMove(position) ? chooseBy(HABITS[name], position, createRandom(seed)) : 'pass';
}
