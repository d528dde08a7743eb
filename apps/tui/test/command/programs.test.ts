import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { call } from './call.ts';
import { objectsOf, parlour, saveFiles, scratch, start } from './parlour.ts';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const PYTHON = `run:python3 "${pathOf('../../../../examples/python-player/player.py')}"`;
const HEARTS = pathOf('../../../../examples/hearts/hearts.ts');
const FAULTS = [
  ['crash', 'forfeits. It exited with status 3 at "turn", saying "Out of ideas".'],
  ['hang', 'forfeits. It did not answer "turn" within 1 s.'],
  ['wrong', 'forfeits. It answered "seven", which is not one of the legal moves.'],
];

function program(fault = 'none') {
  const log = join(scratch(), 'a,log');
  return {
    level: `run:"${process.execPath}" "${pathOf('faulty-player.js')}" ${fault} "${log}"`,
    timeout: fault === 'hang' ? ['--timeout', '1'] : [],
    heard: () => (existsSync(log) ? objectsOf({ stdout: readFileSync(log, 'utf8') }) : []),
  };
}

describe('a program as a player', () => {
  it('is sent each turn and the result', async () => {
    const { level, heard } = program();
    const { lines } = await parlour(['play', 'othello', '--seats', `${PYTHON},${level}`, '--brief']);
    expect(lines.at(-1)).toMatch(/^Result: (?!.*resigned)/);
    expect(heard()[0]).toMatchObject({
      ...{ type: 'turn', game: 'othello', seat: 1, options: { start: '' }, leftMs: null },
      moves: [expect.any(String), expect.any(String), expect.any(String)],
      board: expect.stringContaining('a b c'),
      position: expect.stringMatching(/^[-XO]{64} O$/),
    });
    expect(heard().at(-1)).toEqual({ type: 'over', verdicts: [expect.any(String), expect.any(String)] });
  });

  it.each(FAULTS)('forfeits on a %s, and the message says so', async (fault, message) => {
    const { level, timeout } = program(fault);
    const { stdout, stderr } = await call(['play', 'sticks', '--level', level, '--second', ...timeout]);
    expect(stdout + stderr).toContain(message);
    expect(stdout).toMatch(/Result: you win/);
  });

  it('is ended with the command, even if it has hung', async () => {
    const beat = join(scratch(), 'beat');
    const level = `run:while echo >> "${beat}"; do sleep 0.05; done`;
    const game = start(['play', 'sticks', '--second', '--level', level]);
    await vi.waitFor(() => readFileSync(beat), { timeout: 60_000 });
    game.child.kill('SIGINT');
    expect((await game.ended).signal).toBe('SIGINT');
    const beats = readFileSync(beat).length;
    await setTimeout(300);
    expect(readFileSync(beat)).toHaveLength(beats);
  });

  it('is never started by a save, only by the command line', async () => {
    const home = scratch();
    const { level, heard } = program();
    await parlour(['play', 'sticks', '--level', level], { home, input: ['1'] });
    const [file] = saveFiles(home);
    const text = readFileSync(file, 'utf8');
    expect(text).not.toContain('run:');

    const forged = join(scratch(), 'forged.json');
    writeFileSync(forged, text.replace('"program"', JSON.stringify(level)));
    expect((await parlour(['resume', forged], { input: ['1'] })).stderr).toContain('seats.1.level');
    expect((await parlour(['resume'], { home, input: ['1'] })).stderr).toContain('--level run:COMMAND');
    expect(heard()).toHaveLength(1);
    await parlour(['resume', '--level', level], { home });
    expect(heard()).toHaveLength(2);
  });

  it('fills the seats that --players asks for', async () => {
    const { level, heard } = program();
    await parlour(['play', HEARTS, '--players', '4', '--level', level, '--second']);
    expect(heard()).toMatchObject([{ seat: 0, options: { players: 4 }, view: { hands: { 1: { 0: '' } } } }]);
  });

  it('takes each seat in turn in an arena for three', async () => {
    const { level, heard } = program();
    const sides = [level, 'random', program('wrong').level];
    const ran = await parlour(['arena', HEARTS, ...sides, '--games', '3', '--json']);
    expect(objectsOf(ran)).toMatchObject([{ draws: 3, scores: [0.5, 0.5, 0], forfeits: [0, 0, 3] }]);
    expect(heard().filter(({ type }) => type === 'over')).toEqual(
      [2, 0, 1].map((loser) => ({ type: 'over', verdicts: ['draw', 'draw', 'draw'].with(loser, 'loss') })),
    );
  });

  it('plays live beside the computer of a guest and of the server, while the host watches', async () => {
    const env = { PARLOUR_GAMES: HEARTS };
    const { url } = JSON.parse(await start(['serve', '--port', '0', '--json'], { env }).until('\n'));
    const seats = `open,${PYTHON},easy,open`;
    const host = start(['invite', 'hearts', '--server', url, '--seats', seats, '--time', '0.3+1'], { env });
    const [, link] = /Invite: (\S+)/.exec(await host.until('Waiting for 2 friends'));
    const home = scratch();
    const ended = await Promise.all([
      parlour(['join', link, '--level', PYTHON], { env }),
      parlour(['join', link, '--level', 'easy'], { env, home }),
      host.end(),
    ]);
    for (const { lines } of ended) expect(lines.at(-1)).toMatch(/^Result: (?!.*(resigned|time))/);
    const [saved] = objectsOf(await parlour(['history', '--json'], { env, home }));
    expect(saved.outcome.verdicts).toHaveLength(4);
  });
});
