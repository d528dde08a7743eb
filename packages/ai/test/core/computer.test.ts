import { once } from 'node:events';
import { games, Match } from '@parlour/engine';
import { START } from '@parlour/engine/othello';
import { expect, test } from 'vitest';
import { createBot } from '../../src/index.ts';
import { realComputer } from './real-computer.ts';

const prompt = Match.start(games.othello, { seed: 4 }).prompt();

test('a worker makes the move that this thread would, and starts only when needed', async () => {
  const { computer, workers } = realComputer();
  expect(workers).toHaveLength(0);
  for (const level of ['easy', 'medium']) {
    expect(await computer.bot('othello', level)(prompt)).toBe(await createBot('othello', level)(prompt));
  }
  expect(workers).toHaveLength(1);
});

test('a task reports progress and can be cancelled, and its worker goes on', async () => {
  const { computer, workers } = realComputer();
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('Enough'));
  const cancelled = computer.run('othello', 'solve', START, { signal: controller.signal, onProgress });
  const finished = [];
  workers[0].on('message', ({ kind, id }) => kind === 'done' && finished.push(id));
  await expect(cancelled).rejects.toThrow('Enough');
  // Searches queue, so had the first gone on, this one would never start.
  expect(games.othello.moves(prompt.view)).toContain((await computer.hint('othello', prompt)).move);
  expect([finished, workers.length]).toEqual([[2], 1]);
});

test('a failure is told, and the next request gets a new worker', async () => {
  const { computer, workers } = realComputer();
  await expect(computer.bot('othello', 'wizard')(prompt)).rejects.toThrow(/no level "wizard"/);
  expect(games.othello.moves(prompt.view)).toContain(await computer.bot('othello', 'easy')(prompt));
  expect(workers).toHaveLength(2);
});

test('closing rejects the work in hand, and ends the worker', async () => {
  const { computer, workers } = realComputer();
  const thinking = computer.bot('othello', 'master')(prompt);
  computer.close();
  await expect(thinking).rejects.toThrow(/switched off/);
  if (workers[0].threadId !== -1) await once(workers[0], 'exit');
  expect(workers[0].threadId).toBe(-1);
});
