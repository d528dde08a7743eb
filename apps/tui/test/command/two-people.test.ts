import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, history } from './call.ts';
import { objectsOf, parlour, scratch, start } from './parlour.ts';

const FRIENDS = ['--friend', '--names', 'Ann,Bob', '--brief'];
const codeIn = ({ stdout }) => stdout.match(/PLR\w+/g).at(-1);

test.each([
  ['resign ann', 'Bob wins. Ann resigned'],
  ['resign', 'Ann wins. Bob resigned'],
  ['resign White', 'Ann wins. Bob resigned'],
])('after Ann moves, "%s" ends in: %s', async (entry, result) => {
  const home = scratch();
  const { lines } = await call(['play', 'othello', ...FRIENDS], {
    home,
    input: ['f5', 'resign Cy', entry],
  });
  expect(lines.join()).toContain('"Cy" does not name one player here: give Ann or Bob.');
  expect(lines.at(-1)).toBe(`Result: ${result}.`);
  expect((await call(['stats', '--json'], { home })).stdout).toBe('');
  expect(objectsOf(await call(['stats', '--json', '--people'], { home }))).toMatchObject([
    { names: ['Ann', 'Bob'] },
  ]);
});

test('a code for a friend gives each device one seat', async () => {
  const home = scratch();
  const ann = await call(['play', 'othello', ...FRIENDS], { home, input: ['f5', 'send Bob', 'd6'] });
  expect(ann.stdout).toMatch(/Waiting for Bob's move\.\nIt is not your turn\./);
  const bob = await call(['resume', codeIn(ann), '--brief'], { input: ['d6', 'resign Ann'] });
  expect(bob.stdout).toContain('"Ann" does not name one player here');
  await call(['resume', codeIn(bob), '--brief'], { home, input: ['c3'] });
  expect(await history(home)).toMatchObject([{ moves: 3 }]);
});

test('a clock falls while nothing is typed', async () => {
  const game = start(['play', 'sticks', ...FRIENDS, '--time', '0.005+0']);
  game.send('1', '1');
  expect((await game.ended).lines.at(-1)).toBe('Result: Bob wins. Ann ran out of time.');
});

test('a finished game that cannot be stored is given as a code', async () => {
  const home = join(scratch(), 'file');
  writeFileSync(home, '');
  const { lines } = await call(['play', 'dice'], { home, input: '\n'.repeat(5) });
  expect(lines.slice(-2).join('\n')).toMatch(/^To keep this game: parlour resume PLR\w+\nResult:/);
});

test('a rename that is refused once is tried again', async () => {
  const home = scratch();
  const scanner = join(home, 'scanner.cjs');
  writeFileSync(
    scanner,
    `const fs = require('fs'), { rename } = fs; let calls = 0;
     fs.rename = (from, to, done) => (calls++ % 2 ? rename(from, to, done) : done(Object.assign(new Error('busy'), { code: 'EPERM' })));
     process.on('exit', () => console.error('renames', calls));`,
  );
  const run = (args, input) => parlour(args, { home, input, env: { NODE_OPTIONS: `--require ${scanner}` } });
  expect((await run(['play', 'dice'], '\n')).stderr).toBe('renames 2\n');
  expect(await run(['export', join(home, 'all.json')])).toMatchObject({ status: 0, stderr: 'renames 2\n' });
});
