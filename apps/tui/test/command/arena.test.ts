import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { call } from './call.ts';
import { objectsOf, parlour, PROGRAM, scratch, start } from './parlour.ts';

const FAULTY = fileURLToPath(new URL('faulty-engine.js', import.meta.url));
const PATIENTLY = { timeout: 60_000, interval: 20 };

const arena = (line, options) => call(['arena', ...line.split(' ')], options);

function engine(fault) {
  const file = join(scratch(), 'log');
  const log = () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  const isRunning = (pid) =>
    /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
  return {
    side: `gtp:"${process.execPath}" "${FAULTY}" "${PROGRAM}" ${fault} "${file}"`,
    log,
    isGone: () =>
      vi.waitFor(
        () =>
          expect(
            log()
              .match(/(?<=^pid )\d+/gm)
              .filter(isRunning),
          ).toEqual([]),
        PATIENTLY,
      ),
  };
}

describe('arena', () => {
  it('reports the score with its interval, and the thinking time of each side', async () => {
    const { lines, stderr } = await arena('sticks perfect perfect --games 100 --seed 1');
    expect(stderr).toBe('');
    expect(lines).toEqual([
      'perfect v perfect, 100 games, seed 1',
      'perfect won 50, drew 0 and lost 50.',
      'Score: 50.0% (95% confidence interval 40.4% to 59.6%)',
      expect.stringMatching(/^Thinking time a game: [\d.]+ ms for perfect, [\d.]+ ms for perfect$/),
    ]);
  });

  it.each(['sticks perfect random --last-wins', 'battleship medium random --salvo', 'othello medium random'])(
    'gives "%s" to A, and repeats a seed',
    async (line) => {
      const [[first], [again]] = (
        await Promise.all([1, 2].map(() => arena(`${line} --games 6 --seed 2 --json`)))
      ).map(objectsOf);
      expect(first.wins + first.draws + first.losses).toBe(6);
      expect(first.wins).toBeGreaterThan(first.losses);
      expect({ ...again, thinkingMs: 0 }).toEqual({ ...first, thinkingMs: 0 });
    },
  );

  it('plays the same games on two threads as on one', async () => {
    const [[one], [two]] = (
      await Promise.all(
        [1, 2].map((threads) =>
          parlour(`arena othello easy easy --games 9 --seed 3 --json --threads ${threads}`.split(' ')),
        ),
      )
    ).map(objectsOf);
    expect({ ...two, thinkingMs: 0 }).toEqual({ ...one, thinkingMs: 0, games: 9 });
  });

  it('starts from openings, and reports a bad one with its line', async () => {
    // After a take of 1 the second player wins, where from the start the first would.
    const run = await arena('sticks perfect perfect --games 1 --json --openings -', {
      input: ['# Starts', '2 7', '1'],
    });
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Line 2: "7" cannot be played\..*\n$/),
    });
    expect(objectsOf(run)).toMatchObject([{ games: 1, losses: 1 }]);
  });

  it('plays nothing if no opening is good', async () => {
    const run = await arena('othello easy easy --games 2 --openings -', {
      input: ['f5a1', 'f5f4c3c6c5d6f3c4c7'],
    });
    expect(run).toMatchObject({ status: 1, stdout: '' });
    expect(run.stderr).toMatch(/^Line 1: .*a1.*\nLine 2: That game is already over\.\nThere is no opening/);
  });

  it('lets master play on a short clock', async () => {
    expect(objectsOf(await arena('othello master random --games 1 --clock 100 --json'))).toMatchObject([
      { games: 1, forfeits: [0, 0] },
    ]);
  });
});

describe('arena with an outside engine', () => {
  it('sends only what every engine takes, and reads replies in any case', async () => {
    const { side, log, isGone } = engine('none');
    const args = [
      'arena',
      'othello',
      'beginner',
      side,
      '--games',
      '2',
      '--openings',
      '-',
      '--their-clock',
      '600',
      '--json',
    ];
    const run = await parlour(args, { input: ['f5f6d3g5h5h4f7h6'] });
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(objectsOf(run)).toMatchObject([{ games: 2, forfeits: [0, 0] }]);
    expect(log()).toContain('play black f7\nplay white h6\ntime_left white 600 0\ngenmove white\n');
    const allowed =
      /^(pid \d+|set_game Othello|boardsize 8|clear_board|quit|time_settings 600 0 0|(play|genmove|time_left) (black|white)( [a-h][1-8]| \d+ 0)?)$/;
    expect(
      log()
        .trim()
        .split('\n')
        .filter((line) => !allowed.test(line)),
    ).toEqual([]);
    await isGone();
  });

  it.each([
    ['crash', 'It exited with status 3 at "genmove white", saying "Segmentation fault".'],
    ['hang', 'It did not answer "genmove white" within 8 s.'],
    ['illegal', 'It chose an illegal move. a1 is not legal: it would flip nothing.'],
    ['pass', 'It chose an illegal move. White has a move, and so cannot pass.'],
    ['nonsense', 'It answered "[2jbanana", which is not a move.'],
    ['refuse', 'It refused "genmove white", saying "not now".'],
  ])('forfeits one game for "%s", and plays the next', async (fault, reason) => {
    const { side, isGone } = engine(fault);
    const run = await call(['arena', 'othello', 'random', side, '--games', '2', '--timeout', '8', '--json']);
    expect(run).toMatchObject({ status: 0, stderr: `Game 1: ${side} forfeits. ${reason}\n` });
    expect(objectsOf(run)).toMatchObject([{ games: 2, forfeits: [0, 1] }]);
    await isGone();
  });

  it('refuses an engine that will not start', async () => {
    const run = await arena(`othello easy gtp:${join(scratch(), 'absent')} --games 2`);
    expect(run).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Cannot start gtp:.*not found.*\n$/s),
    });
  });

  it('ends a hung engine when it is interrupted', async () => {
    const { side, log, isGone } = engine('hang');
    const run = start(['arena', 'othello', 'random', side, '--games', '2', '--timeout', '600']);
    await vi.waitFor(() => expect(log()).toContain('genmove'), PATIENTLY);
    run.child.kill('SIGINT');
    expect(await run.ended).toMatchObject({ status: 130, stderr: 'Stopped early.\n' });
    await isGone();
  });
});

describe('arena with an NBoard engine', () => {
  const SCRIPTED = fileURLToPath(new URL('nboard-engine.js', import.meta.url));

  async function play(moves, opening, ...flags) {
    const file = join(scratch(), 'log');
    const side = `nboard:"${process.execPath}" "${SCRIPTED}" "${file}" ${moves}`;
    const run = await parlour(
      ['arena', 'othello', side, 'random', '--games', '1', '--openings', '-', '--json', ...flags],
      { input: [opening] },
    );
    return { ...run, log: readFileSync(file, 'utf8').trim().split('\n') };
  }

  it('sets the depth and the start, and tells it its own moves and the passes', async () => {
    const squares = `XO-O-${'-'.repeat(59)}`;
    const run = await play('C1 e1', `${squares} X`, '--their-depth', '7');
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(objectsOf(run)).toMatchObject([{ wins: 1, forfeits: [0, 0] }]);
    expect(run.log).toEqual([
      'nboard 2',
      'set depth 7',
      'ping 1',
      'ping 2',
      expect.stringMatching(/^set game \(;GM\[Othello\].*BO\[8 \*O-O-[- ]+ \*\];\)$/),
      'go',
      'move C1',
      'move PA',
      'go',
      'quit',
    ]);
  });

  it('forfeits for an answer that is not a move', async () => {
    expect((await play('Z9', 'f5d6')).stderr).toContain('forfeits. It answered "Z9", which is not a move.');
  });
});
