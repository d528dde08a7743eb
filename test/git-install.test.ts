import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { start } from '../apps/tui/test/command/parlour.ts';
import { emptyProject, ROOT } from './outside.ts';

// Trying every square in turn, over and over, plays any game of Othello to its end.
const SQUARES = Array.from('abcdefgh').flatMap((column) =>
  Array.from('12345678', (row) => `${column}${row}\n`),
);
const EVERY_MOVE = SQUARES.join('').repeat(60);

const packed = emptyProject();
const source = emptyProject();
const cloned = emptyProject();

async function lastLineOfAGame({ folder, run }) {
  const printed = await run(
    join(folder, 'node_modules/.bin/parlour'),
    ['play', 'othello', '--seed', '1'],
    EVERY_MOVE,
  );
  return printed.trimEnd().split('\n').at(-1);
}

/** Serves, and gives the page and the first line of an invitation, which needs the database to work. */
async function servedBy({ folder }) {
  const program = join(folder, 'node_modules/.bin/parlour');
  const { url } = JSON.parse(await start(['serve', '--port', '0', '--json'], { program }).until('\n'));
  const invitation = await start(['invite', 'sticks', '--server', url], { program }).until('\n');
  return (await (await fetch(url)).text()) + invitation;
}

async function expectWorking(project) {
  expect(await lastLineOfAGame(project)).toMatch(/^Result: (you win|you lose|draw)/);
  expect(await servedBy(project)).toMatch(/<title>Parlour[^]*Invite: http/);
}

test('the packed terminal app plays and serves', async () => {
  await packed.install(await packed.pack('apps/tui'));
  await expectWorking(packed);
});

test('installed from a git URL, the working tree plays and serves', { timeout: 480_000 }, async () => {
  const { folder, run } = source;
  const files = await run('git', [
    '-C',
    ROOT,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  rmSync(join(folder, 'package.json'));
  for (const file of files.split('\0').filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(folder, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '--all'], [...author, 'commit', '--message', 'The working tree']])
    await run('git', args);

  await cloned.install(`git+${pathToFileURL(folder).href}`);
  await expectWorking(cloned);
});
