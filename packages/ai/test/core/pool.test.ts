import { createRandom, games } from '@parlour/engine';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { analyse, reviewGame, solve } from '../../src/games/othello/index.ts';
import { Computer, createBot, runArena, threadsFor } from '../../src/index.ts';
import { inOrder } from '../../src/internal.ts';
import { serve } from '../../src/worker/index.ts';
import { randomPosition, seeds } from '../othello/positions.ts';
import { QUICK, randomGame } from '../review/support.ts';

const ENDING = randomPosition(3, 17);

/** A computer whose workers speak the real protocol within this thread, and keep what they were sent. */
function pooled(threads) {
  const workers = [];
  const spawn = (onMessage, onError) => {
    const worker = { requests: [], isAlive: true, crash: () => onError(new Error('Out of memory.')) };
    const receive = serve((reply) => setImmediate(() => worker.isAlive && onMessage(structuredClone(reply))));
    workers.push(worker);
    return {
      postMessage(request) {
        worker.requests.push(request);
        receive(structuredClone(request));
      },
      terminate: () => (worker.isAlive = false),
    };
  };
  const computer = new Computer(spawn, { threads });
  onTestFinished(() => computer.close());
  return { computer, workers };
}

const untilStarted = (workers, count) =>
  vi.waitFor(() => expect(workers).toHaveLength(count), { interval: 1, timeout: 30_000 });

describe('a computer with several threads', () => {
  it('shares out move scores where memory cannot be shared', async () => {
    vi.stubGlobal('crossOriginIsolated', false);
    onTestFinished(() => vi.unstubAllGlobals());
    const { computer, workers } = pooled(3);
    const ending = randomPosition(3, 18);
    const scoresOf = ({ moves }) => moves.map(({ move, score, exact }) => [move, score, exact]);
    expect(scoresOf(await computer.run('othello', 'analyse', ending))).toEqual(
      scoresOf(await analyse(ending)),
    );
    expect(workers).toHaveLength(3);
  });

  it.each([60, 15])('shares out a review of %d moves, with the same reports on the way', async (length) => {
    const { computer, workers } = pooled(2);
    const game = { ...randomGame(7, length), ...QUICK };
    const [shared, alone] = [[], []];
    shared.push(
      await computer.run('othello', 'review', game, { onProgress: (review) => shared.push(review) }),
    );
    alone.push(await reviewGame(game, { onProgress: (review) => alone.push(review) }));
    expect(shared).toEqual(alone);
    expect(workers).toHaveLength(2);
  });

  it('queues separate inputs, and starts no more workers than it needs or may', async () => {
    const { computer, workers } = pooled(2);
    const endings = seeds(5).map((seed) => randomPosition(seed, 10));
    await computer.queue('othello', 'solve', endings[0]);
    expect(workers).toHaveLength(1);
    const solutions = await Promise.all(endings.map((ending) => computer.queue('othello', 'solve', ending)));
    expect(solutions).toEqual(await Promise.all(endings.map((ending) => solve(ending))));
    expect(workers).toHaveLength(2);
  });

  it('cancels the parts with their task', async () => {
    const { computer, workers } = pooled(2);
    const controller = new AbortController();
    const scores = computer.run('othello', 'review', randomGame(7, 60), { signal: controller.signal });
    await untilStarted(workers, 2);
    controller.abort(new Error('Enough'));
    await expect(scores).rejects.toThrow('Enough');
    const { id } = workers[1].requests.findLast(({ job }) => job);
    expect(workers[1].requests.at(-1)).toEqual({ id });
    expect((await computer.run('othello', 'analyse', ENDING)).exact).toBe(true);
  });

  it('tells why a helper failed, and recovers', async () => {
    const { computer, workers } = pooled(2);
    const scores = computer.run('othello', 'review', randomGame(7, 60));
    await untilStarted(workers, 2);
    workers[1].crash();
    await expect(scores).rejects.toThrow('Out of memory.');
    expect((await computer.run('othello', 'analyse', ENDING)).exact).toBe(true);
  });

  it('rejects what is still queued when it is closed, and starts nothing more', async () => {
    const { computer, workers } = pooled(2);
    const queued = Promise.allSettled(seeds(4).map(() => computer.queue('othello', 'solve', ENDING)));
    computer.close();
    expect((await queued).map(({ reason }) => reason.message)).toEqual(
      Array(4).fill('The computer was switched off.'),
    );
    expect(workers.map(({ isAlive }) => isAlive)).toEqual([false, false]);
  });

  it('ends its extra workers when they have been idle', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const { computer, workers } = pooled(2);
    await Promise.all(seeds(2).map((seed) => computer.queue('othello', 'solve', randomPosition(seed, 6))));
    vi.runAllTimers();
    expect(workers.map(({ isAlive }) => isAlive)).toEqual([true, false]);
  });

  it.each([0, 1.5, 65])('refuses %d threads', (threads) => {
    expect(() => pooled(threads)).toThrow('from 1 to 64');
  });
});

it.each([
  [{ cores: 2, gigabytes: 24 }, 2],
  [{ cores: 2, gigabytes: 24, hasScreen: true }, 1],
  [{ cores: 1, hasScreen: true }, 1],
  [{ cores: 8, gigabytes: 2, hasScreen: true }, 2],
  [{ cores: 8, hasScreen: true }, 3],
  [{ cores: 64, gigabytes: 256 }, 8],
  [{ cores: NaN }, 1],
])('gives %o %d threads', (device, threads) => {
  expect(threadsFor(device)).toBe(threads);
});

it('keeps results in order, works on no more than it may, and fails in turn', async () => {
  const random = createRandom(1);
  const seen = [];
  let [running, most] = [0, 0];
  const work = async (item) => {
    most = Math.max(most, ++running);
    for (let turns = random.below(9); turns > 0; turns--) await new Promise(setImmediate);
    running--;
    if (item === 30) throw new Error('Thirty');
    return item;
  };
  const collect = async () => {
    for await (const result of inOrder(seeds(99), 3, work)) seen.push(result);
  };
  await expect(collect()).rejects.toThrow('Thirty');
  expect([seen, most]).toEqual([seeds(30), 3]);
});

it('plays the same arena with copies of the sides', async () => {
  const pair = () => ['easy', 'medium'].map((level) => vi.fn(createBot('othello', level)));
  const play = async (copies) => {
    const played = [];
    await runArena(games.othello, pair(), {
      games: 5,
      seed: 1,
      copies,
      onGame: ({ match }) => played.push(match.moves),
    });
    return played;
  };
  const copy = pair();
  expect(await play([copy])).toEqual(await play([]));
  expect(copy[0]).toHaveBeenCalled();
});
