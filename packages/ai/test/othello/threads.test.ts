import { readFileSync } from 'node:fs';
import { games, Match, unwrap } from '@parlour/engine';
import { countEmpties, formatPosition, legalMoves, START } from '@parlour/engine/othello';
import { readPositions } from '@parlour/engine/othello/records';
import { expect, it, vi } from 'vitest';
import { analyse, bestMove } from '../../src/games/othello/index.ts';
import { realComputer } from '../core/real-computer.ts';
import { play, randomPosition } from './positions.ts';

const text = readFileSync(new URL('fixtures/endgames.txt', import.meta.url), 'utf8');
const endgames = [...readPositions(text)]
  .map(unwrap)
  .filter(({ position }) => countEmpties(position) === 20)
  .slice(0, 8);
/** `PARLOUR_STRESS=32` makes it a harder test, on that many threads. */
const THREADS = Number(process.env.PARLOUR_STRESS ?? 6);

/** Counts the helpers that have taken a workspace, by watching the invitations that the workers send. */
function watchHelpers(workers) {
  let workspaces = [];
  for (const worker of workers)
    worker.on('message', ({ kind, job }) => kind === 'enlist' && ({ workspaces } = job.input));
  return () => workspaces.reduce((sum, taken) => sum + taken, 0);
}

it('gives exact scores on more threads than cores, through cancels and a lost helper', async () => {
  const { computer, workers } = realComputer({ threads: THREADS });
  const untilHelping = (count) => vi.waitFor(() => expect(helping()).toBe(count), { timeout: 200_000 });
  const controller = new AbortController();
  const endless = computer.run('othello', 'solve', START, { signal: controller.signal });
  const helping = watchHelpers(workers);
  await untilHelping(THREADS - 1);
  controller.abort(new Error('Enough'));
  await expect(endless).rejects.toThrow('Enough');

  // Helpers of the cancelled search may still be writing to the table.
  expect(endgames.length).toBeGreaterThan(5);
  for (const { position, scores } of endgames) {
    const { move, score } = await computer.run('othello', 'solve', position);
    expect(scores, formatPosition(position)).toContainEqual({ move, score });
  }
  await untilHelping(0);

  const ending = randomPosition(4, 18);
  const shared = computer.run('othello', 'analyse', ending, { onProgress: () => workers[1].terminate() });
  const scoresOf = ({ moves }) => moves.map(({ move, score }) => [move, score]);
  expect(scoresOf(await shared)).toEqual(scoresOf(await analyse(ending)));
  for (const { score, variation } of (await shared).moves) {
    const end = variation.reduce(
      (at, move) => play(legalMoves(at).length ? at : play(at, 'pass'), move),
      ending,
    );
    expect(Math.abs((await computer.run('othello', 'solve', end)).score)).toBe(Math.abs(score));
  }
}, 300_000);

it('lends its threads to master, and to no seeded level', async () => {
  const { computer, workers } = realComputer({ threads: 2 });
  const position = randomPosition(5, 40);
  const prompt = { ...Match.start(games.othello, { seed: 4 }).prompt(), view: { position }, budgetMs: 2000 };
  const seeded = await bestMove(position, { level: 'step-19', seed: prompt.seed });
  expect(await computer.bot('othello', 'step-19')(prompt)).toBe(seeded);
  expect(workers).toHaveLength(1);
  expect(legalMoves(position)).toContain(await computer.bot('othello', 'master')(prompt));
  expect(workers).toHaveLength(2);
  expect(await computer.bot('othello', 'step-19')(prompt)).toBe(seeded);
});
