import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call } from './call.ts';
import { objectsOf, parlour, scratch } from './parlour.ts';

describe('othello puzzles', () => {
  it('makes puzzles that differ, agree with the solver, and open by their code', async () => {
    const puzzles = objectsOf(
      await parlour(['othello', 'puzzles', '--count', '5', '--empties', '7', '--seed', '1', '--json']),
    );
    expect(new Set(puzzles.map(({ position }) => position)).size).toBe(5);
    const solved = await call(['othello', 'solve', '-', '--json'], {
      input: puzzles.map(({ position }) => position),
    });
    expect(objectsOf(solved)).toMatchObject(puzzles.map(({ move, score }) => ({ move, score })));
    const [{ code, move }] = puzzles;
    expect((await call(['othello', 'learn', code], { input: [move] })).stdout).toContain(
      `${move} keeps the win.`,
    );
  });
});

it('teaches line by line, and an export carries the progress', async () => {
  const [home, elsewhere] = [scratch(), scratch()];
  const { stdout } = await call(['othello', 'learn', '1'], {
    home,
    input: ['', '', 'zz', 'd3', '', 'c4', 'f5'],
  });
  expect(stdout).toMatch(/"zz" is not a square[^]*Not c4\. That flips in 1 direction\.[^]*Next lesson/);
  const file = join(home, 'export.json');
  await call(['export', file], { home });
  await call(['import', file], { home: elsewhere });
  expect((await call(['othello', 'learn'], { home: elsewhere })).stdout).toContain('Flanking (done).');
});

it('deals auto from the saved games, and rates them', async () => {
  const home = scratch();
  const play = () =>
    call(['play', 'othello', '--level', 'auto', '--brief'], { home, input: ['f5', 'resign'] });
  expect((await play()).stdout).toMatch(
    /Computer \(auto, step 4\)[^]*Opening: \w+[^]*Your first rating is \d+\. Auto plays step 3 next\.\nResult/,
  );
  expect((await play()).stdout).toContain('Computer (auto, step 3)');
  const [rating] = objectsOf(await call(['stats', '--json', '--rating'], { home }));
  expect(rating).toMatchObject({ game: 'othello', isProvisional: true, step: 2 });
});

it('warns of a blunder once it is asked to, and plays the move when it is repeated', async () => {
  const start = '--XOOX----OOOO-O-XXXXXOO--XXOOXO--XXXXOO----XX-O----X----------- X';
  const { stdout } = await call(['play', 'othello', '--start', start, '--brief'], {
    input: ['warnings', 'b1', 'b1'],
  });
  expect(stdout).toMatch(/warning is on[^]*That lets White take a1[^]*Black plays b1/);
});

it('plays a step from a balanced opening', async () => {
  const { stdout } = await call(['play', 'othello', '--level', '7', '--opening', 'balanced', '--brief'], {
    input: ['moves'],
  });
  expect(stdout).toMatch(/Computer \(step 7\)[^]*\n8\. White plays/);
});

it.each([
  ['play othello --level 22', 2, 'its steps run from 1 to 21'],
  ['play sticks --opening balanced', 2, 'has no balanced openings'],
  ['othello learn 11', 1, 'no lesson or puzzle called "11"'],
])('refuses %s', async (line, status, cause) => {
  expect(await call(line.split(' '))).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
