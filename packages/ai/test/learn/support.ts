import { Match, unwrap } from '@parlour/engine';
import { othello, parseSquare, squareName } from '@parlour/engine/othello';
import { Collection, createSave, memoryStore } from '@parlour/engine/saves';
import { onTestFinished } from 'vitest';
import { Practice, PROGRESS } from '../../src/games/othello/learn/index.ts';
import { Computer, createBot } from '../../src/index.ts';
import { serve } from '../../src/worker/index.ts';

export const PERSON = { kind: 'person', name: '' };
export const square = parseSquare;
export const names = (squares) => squares.map(squareName).sort().join(' ');

/** The real computer, in this thread. */
export const computer = new Computer((onMessage) => ({ postMessage: serve(onMessage), terminate() {} }));

export const freshProgress = (store = memoryStore()) => new Collection(PROGRESS, store);

/** Opens a topic. `act` calls a method, and gives the snapshot once the person is wanted again. */
export async function open(topic, { progress = freshProgress(), saves = [], ...options } = {}) {
  const practice = new Practice(topic, { computer, progress, saves: async () => saves, ...options });
  onTestFinished(() => practice.stop());
  const act = (method, ...args) => {
    practice[method](...args);
    return practice.settled();
  };
  return { practice, progress, act, first: await act('start') };
}

/** Plays a new save to its end, with a level standing in for the person. */
export async function playOut(save, standIn) {
  let match = Match.start(othello, { seed: save.seed });
  while (!match.status.over) {
    const bot = createBot('othello', save.seats[match.status.turn].level ?? standIn);
    match = unwrap(match.play(await bot(match.prompt())));
  }
  const { moves, outcome } = createSave(match, save.seats);
  return { ...save, moves, outcome };
}
