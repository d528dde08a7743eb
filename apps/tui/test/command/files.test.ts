import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wthorGames, wthorNames } from '../../../../packages/engine/test/records/support.ts';
import { call } from './call.ts';
import { objectsOf, scratch } from './parlour.ts';

function folderOf(files) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'old games'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

test('convert takes several files, each with the names beside it, and reports one that is missing', async () => {
  const cwd = folderOf({
    'a.wtb': wthorGames([{ transcript: 'f5' }]),
    'WTH.JOU': wthorNames(20, ['Ann']),
    'old games/b 1.wtb': wthorGames([{ transcript: 'd3' }]),
    'old games/wthor.jou': wthorNames(20, ['Bob']),
  });
  const convert = (...files) => call(['othello', 'convert', ...files, '--to', 'json'], { cwd });
  const [all, lacking] = await Promise.all([
    convert('a.wtb', 'old games/b 1.wtb'),
    convert('a.wtb', 'c.wtb'),
  ]);
  expect(objectsOf(all)).toMatchObject([
    { game: 1, transcript: 'f5', blackName: 'Ann' },
    { game: 2, transcript: 'd3', blackName: 'Bob' },
  ]);
  expect(lacking).toMatchObject({ status: 1, stderr: expect.stringContaining('Cannot read c.wtb') });
});

test('a record stands for the position that it ends in', async () => {
  const cwd = folderOf({ 'game.sgf': '(;GM[2];B[f5])' });
  const [converted, played] = await Promise.all([
    call(['othello', 'convert', 'game.sgf', '--to', 'position'], { cwd }),
    call(['play', 'othello', '--friend', '--start', 'game.sgf'], { cwd }),
  ]);
  expect(converted.lines).toEqual([`${'-'.repeat(27)}OX------XXX${'-'.repeat(26)} O`]);
  expect(played.stdout).toContain('Legal moves: d6, f4, f6.');
});
