// The tutorial, followed from the packed command in a folder with nothing else in it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, test } from 'vitest';
import { parlour, scratch, start } from '../apps/tui/test/command/parlour.ts';
import { open, shell } from '../apps/tui/test/screen/parlour.ts';
import { expect, PHONE } from '../apps/web/test/support/app.ts';
import { button, expectPly, message, type } from '../apps/web/test/support/table.ts';
import { visit as visitWith } from './live.ts';
import { emptyProject, expectWorking, ROOT } from './outside.ts';

const tutorial = readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8');
const { layout, ...FILES } = Object.fromEntries(
  Array.from(tutorial.matchAll(/```tsx? (\S+)\n([^]*?)```/g), ([, name, code]) => [name, code]),
);
const RULES = FILES['noughts.ts'];
const DRAWN = RULES.replace(/ {2}seats.*\n/, `$&${layout}`);
const THROWS_ON_9 = RULES.replace("'XO'[turn]", "move === 9 ? missing() : 'XO'[turn]");
const WITHOUT_1 = RULES.replace('(mark ? []', '(mark || at === 0 ? []');

const packed = emptyProject();
const program = join(packed.folder, 'node_modules/.bin/parlour');
beforeAll(async () => packed.install(...(await packed.pack('apps/tui'))));

function workshop(files = { 'noughts.ts': RULES }) {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const place = { cwd, program, home: scratch() };
  const run = (line, options) => parlour(line.split(' '), { ...place, ...options });
  return { place, write, run };
}

async function serve(place, ...flags) {
  const server = start(['serve', '--json', '--port', '0', ...flags], place);
  return { ...server, ...JSON.parse(await server.until('\n')) };
}

const visit = (address) => visitWith(address, PHONE);

test('the packed terminal app plays and serves', () => expectWorking(packed));

test('a file is checked and played, and its errors name their line', async () => {
  const { run, write } = workshop();
  expect(await run('check ./noughts.ts')).toMatchObject({ status: 0, stderr: '' });
  expect((await run('arena noughts.ts medium random --games 2')).stdout).toContain('medium v random');

  write('noughts.ts', THROWS_ON_9);
  expect(await run('check ./noughts.ts')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('noughts.ts:11: missing'),
  });
  const played = await run('play ./noughts.ts --friend', { input: ['9', '1', '4', '2', '5', '3'] });
  expect(played.stdout).toMatch(/noughts\.ts:11: missing is not defined[^]*Result: X wins/);

  write('noughts.ts', `${RULES}oops(`);
  expect(await run('play ./noughts.ts')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^noughts\.ts:17: /),
  });
});

test('a stored game outlives its file, in History and through an export', async () => {
  const { run, write } = workshop();
  await run('play ./noughts.ts --friend', { input: ['5', '1'] });
  expect(await run('history')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('noughts'),
    stderr: expect.stringContaining('--add FILE'),
  });
  await run('export all.json');
  const home = scratch();
  expect((await run('import all.json', { home })).stdout).toContain('Added 1 game');
  const env = { PARLOUR_GAMES: 'noughts.ts' };
  write('noughts.ts', WITHOUT_1);
  expect((await run('resume', { home, env })).stderr).toContain('noughts.ts may have changed');
  write('noughts.ts', RULES);
  expect((await run('resume', { home, env })).stdout).toContain('O plays 1.');
});

test('the full-screen app follows a file as it is written', async () => {
  const { place, write } = workshop();
  const terminal = await open(['play', './noughts.ts', '--seats', 'human,easy'], { cwd: place.cwd, program });
  await terminal.press('1\r', 'The computer plays');
  write('noughts.ts', `${RULES}oops(`);
  await terminal.until('noughts.ts:17');
  write('noughts.ts', DRAWN);
  await terminal.until('The game file was reloaded');
  await terminal.press('V', 'Move 2 of 2');
  await terminal.press('$', 'turn: 0');
  await terminal.press('\x1b', 'Choose a move');
  write('noughts.ts', WITHOUT_1);
  await terminal.until('Move 1 no longer plays');
});

test('a served file is played on a phone, against its bot and live against a terminal', async () => {
  const { place, write } = workshop();
  const server = await serve(place, '--add', './noughts.ts');
  const page = await visit(server.url);
  await page.locator('.game', { hasText: 'Noughts and Crosses' }).locator('.play').click();
  await type(page, '1');
  await expectPly(page, 2);
  write('noughts.ts', `${RULES}oops(`);
  await expect(page.getByText('noughts.ts:17')).toBeVisible();
  write('noughts.ts', DRAWN);
  await expect(page.getByRole('gridcell')).toHaveCount(9);
  await expectPly(page, 2);
  await button(page, 'Debug').click();
  await expect(page.getByRole('dialog')).toContainText('Move 2 of 2');

  const ann = start(['invite', './noughts.ts', '--server', server.url, '--name', 'Ann'], place);
  const [link] = /http\S+/.exec(await ann.until('\n'));
  const bob = await visit(link);
  await bob.getByRole('textbox', { name: 'Your name' }).fill('Bob');
  await button(bob, 'Join the game').click();
  ann.send('1');
  await expectPly(bob, 1);
  await bob.getByRole('gridcell').nth(4).tap();
  await ann.until('Bob plays 5');
  await expect(button(bob, 'Debug')).toHaveCount(0);
  expect((await parlour(['watch', link], { program })).stderr).toContain('--add FILE');

  write('noughts.ts', WITHOUT_1);
  await expect(bob.getByText('noughts.ts has changed')).toBeVisible();
  await page.bringToFront();
  await button(page, 'Go on from before that move').click();
  await expectPly(page, 0);
  write('noughts.ts', RULES);
  await expectPly(bob, 2);
  await expect(message(bob)).toContainText('Ann');
});

test("a file's own bot and components are used, in an app with no other game", async () => {
  const { place } = workshop(FILES);
  const terminal = await open(['play', './deluxe.ts', '--level', 'tidy'], { cwd: place.cwd, program });
  await terminal.press('5\r', 'O . . . X . . . .');

  const page = await visit((await serve(place, '--only', './deluxe.ts')).url);
  await expect(page.locator('.game')).toHaveCount(1);
  await page.locator('.game .play').click();
  await button(page.locator('.stage'), '5').click();
  await expect(page.locator('.stage')).toHaveText('O234X6789');
});

test('plain mode waits for a broken bot to be mended', async () => {
  const withBot = (body) => RULES.replace('  seats', `  bots: { own: ({ view }) => ${body} },\n  seats`);
  const { place, write } = workshop({ 'noughts.ts': withBot('view.nothing.move') });
  const terminal = shell(['-c', '"$NODE" "$CLI" play noughts.ts --plain --second'], {
    cwd: place.cwd,
    env: { CLI: program },
  });
  await terminal.until('noughts.ts:8');
  write('noughts.ts', withBot('7'));
  await terminal.until('The computer plays 7');
});

test('Hearts is played live by a phone, a Python program and a computer of the server', async () => {
  const example = (path) => readFileSync(join(ROOT, 'examples', path), 'utf8');
  const { place, run } = workshop({
    'hearts.ts': example('hearts/hearts.ts'),
    'player.py': example('python-player/player.py'),
  });
  expect((await run('play hearts.ts --seats easy,random,random,random')).lines.at(-1)).toMatch(/^Result: /);

  const { url } = await serve(place, '--add', 'hearts.ts');
  const host = start(['invite', 'hearts.ts', '--server', url, '--seats', 'open,open,easy'], place);
  const [link] = /http\S+/.exec(await host.until('\n'));
  const ann = await visit(link);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Join the game').click();
  const python = start(['join', link, '--add', 'hearts.ts', '--level', 'run:python3 player.py'], {
    ...place,
    home: scratch(),
  });
  for (let trick = 0, ply = -1; trick < 8; trick++) {
    await ann.waitForFunction((after) => {
      const now = document.querySelector('[data-phase]')?.dataset;
      return now?.phase === 'turn' && Number(now.ply) > after;
    }, ply);
    ply = Number(await ann.locator('[data-ply]').getAttribute('data-ply'));
    await ann.locator('.stage button:not([aria-disabled=true]):enabled').last().tap();
  }
  await python.until('Result: ');
  await expect(ann.locator('[data-phase]')).toHaveAttribute('data-phase', 'over');
});
