// Live games from end to end: the built command serves the built web app, to real browsers and terminals.
import { test } from 'vitest';
import { history } from '../apps/tui/test/command/call.ts';
import { parlour, scratch, start } from '../apps/tui/test/command/parlour.ts';
import { open, quickHome } from '../apps/tui/test/screen/parlour.ts';
import { expect, PHONE } from '../apps/web/test/support/app.ts';
import { button, message, resign, square, type } from '../apps/web/test/support/table.ts';
import { faultsOf, serve, visit } from './live.ts';

async function join(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Join the game').click();
  return page;
}

test('a terminal plays a phone through a reload and a restart, and both keep the game', async () => {
  const server = await serve();
  const terminal = await open([
    'invite',
    'othello',
    '--server',
    server.url,
    '--name',
    'Ann',
    '--time',
    '30+5',
  ]);
  await terminal.until('cannot reach this link');
  const bob = await join(await visit(/http\S+live\S+/.exec(terminal.text)[0], PHONE), '<b>Bob');
  await terminal.until('Place a black disc');
  await terminal.press('f5\r', "Waiting for <b>Bob's move");
  await expect(bob).toHaveTitle(/Your move/);
  await expect(button(bob, 'Hint')).toHaveCount(0);
  await bob.reload();
  await square(bob, 'd6').tap();
  await terminal.until('White plays d6');

  const board = await square(bob, 'a1').boundingBox();
  server.child.kill('SIGTERM');
  expect((await server.ended).status).toBe(0);
  await terminal.until('The connection is lost');
  await expect(bob.getByText('The connection is lost')).toBeInViewport();
  expect(await square(bob, 'a1').boundingBox()).toEqual(board);
  terminal.type('c3\r');
  await serve(server.home, new URL(server.url).port);
  await expect(square(bob, 'c3')).toHaveAccessibleName(/black/);
  await terminal.until(() => !terminal.text.includes('connection is lost'));
  await terminal.press('u', 'You have asked for a takeback');
  await expect(button(bob, 'Accept')).toBeInViewport();
  expect(await faultsOf(bob)).toEqual([]);
  await button(bob, 'Accept').tap();
  await terminal.until('Place a black disc');

  await bob.getByRole('link', { name: 'Parlour, home' }).click();
  await bob
    .getByRole('region', { name: 'Continue live' })
    .getByRole('link', { name: /Ann’s move/ })
    .click();
  await resign(bob);
  await terminal.until('You win');
  await terminal.press('v', () => !terminal.text.includes('N rematch'));
  await button(bob.getByRole('dialog'), 'Rematch').click();
  await terminal.until('offers a rematch. Go back');
  await terminal.press('\x1b', 'Press y');
  await terminal.press('y', /Bob 0, Ann 1/);
  await expect(message(bob)).toHaveText('Place a black disc.');
  await bob.getByRole('link', { name: 'History' }).click();
  await expect(bob.getByRole('list', { name: 'Saved games' })).toContainText('You resigned');
  await expect.poll(() => history(terminal.home)).toMatchObject([{ finished: true, moves: 2 }]);
});

test('two tabs play Battleship, placing at once, while a watcher sees no fleet until the end', async () => {
  const ann = await visit((await serve()).url);
  await ann.getByRole('link', { name: 'Play a friend live' }).click();
  await ann.getByRole('radio', { name: 'Battleship' }).check();
  expect(await faultsOf(ann)).toEqual([]);
  await button(ann, 'Get an invitation').click();
  const link = await ann.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  expect(await faultsOf(ann)).toEqual([]);
  const bob = await ann.context().newPage();
  await bob.goto(link);
  await join(bob, 'Bob');
  for (const page of [bob, ann]) await button(page, 'Ready').click();

  const watcher = await visit(link);
  await expect(message(ann)).toHaveText('Fire a shot.');
  await type(ann, 'a1');
  await expect(message(bob)).toHaveText('Fire a shot.');
  await expect(message(watcher)).toHaveText('Waiting for Bob’s move.');
  await expect(watcher.locator('.sea .ship')).toHaveCount(0);
  await expect(bob.locator('.sea .ship')).toHaveCount(5);
  await button(watcher, 'Back').click();
  await expect(message(watcher)).toHaveText('Move 0 of 1.');
  await expect(watcher.locator('.sea .ship')).toHaveCount(0);

  await button(bob, 'Share').click();
  await button(bob, 'Move my seat to another device').click();
  const other = await visit(await bob.getByRole('textbox', { name: 'Link to your seat' }).inputValue());
  await resign(other);
  expect(other.url()).toBe(link);
  await expect(watcher.locator('.sea .ship')).toHaveCount(10);
});

test('scripts pipe their moves, one leaves and resumes, and a third is told that it watches', async () => {
  const { url } = await serve();
  const home = scratch();
  const ann = start(['invite', 'sticks', '--server', url, '--name', 'Ann', '--total', '6', '--brief'], {
    home,
  });
  ann.child.stdin.end('2\n');
  const [link] = /http\S+/.exec(await ann.until('\n'));
  expect(link.startsWith(url)).toBe(true);
  const bob = parlour(['join', link, '--name', 'Bob'], { input: ['7', '1', '1'] });
  expect((await ann.ended).lines.at(-1)).toMatch(/^Your seat is kept/);

  const third = start(['join', link]);
  await third.until('you are watching');
  expect((await parlour(['resume'], { home, input: ['2'] })).lines.at(-1)).toMatch(/^Result: you win/);
  expect((await bob).stdout).toMatch(
    /Ann takes 2 sticks[^]*You can only take[^]*Bob: You take 1[^]*Result: you lose/,
  );
  expect((await third.end()).lines.at(-1)).toMatch(/^Result: Ann wins/);
  expect(await parlour(['watch', 'BBBB-BBBB', '--server', url])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no live game'),
  });
});

test('scripts take a move back, play a rematch and resign, and each ends on its result', async () => {
  const { url } = await serve();
  const ann = start(['invite', 'sticks', '--server', url, '--name', 'Ann', '--total', '5', '--stay']);
  ann.child.stdin.end(['1', 'undo', 'board', '2', '1', 'rematch', 'resign Bob', ''].join('\n'));
  const [link] = /http\S+/.exec(await ann.until('\n'));
  const input = ['accept', '2', 'rematch', 'moves', 'resign'];
  const bob = await parlour(['join', link, '--name', 'Bob', '--stay'], { input });
  expect(bob.stdout).toMatch(/The move is taken back[^]*Score: /);
  expect(bob.lines.at(-1)).toBe('Result: you lose. You resigned.');
  expect((await ann.ended).stdout).toMatch(
    /"Bob" does not name one player here[^]*Result: you win. Bob resigned.\n$/,
  );
});

test('a terminal starts a server and is told of its turn, and links lead each device back to its seat', async () => {
  // The port of a server that has stopped, so that nothing answers there.
  const stopped = await serve();
  stopped.child.kill('SIGTERM');
  await stopped.ended;
  const home = quickHome({ setups: { live: { game: 'sticks', server: stopped.url } } });
  const terminal = await open([], { home, env: { TERM_PROGRAM: 'WezTerm' } });
  await terminal.press('f', 'Join a friend');
  await terminal.press('\r', 'No server is running');
  await terminal.press('2', 'Waiting for a friend');
  const [link] = /http\S+live\S+/.exec(terminal.text);
  const bob = await join(await visit(link, PHONE), '');
  await terminal.until(() => terminal.output.includes('\x07\x1b]9;It is your move.'));
  await terminal.until(() => terminal.output.includes('\x1b]2;Your move - Parlour'));

  await bob.goto(`${link}?seat=0123456789ab`);
  await expect(bob).toHaveURL(link);
  await expect(button(bob, 'Resign')).toBeVisible();
  await bob.goto('about:blank');
  const again = await parlour(['join', link], { home, input: ['resign'] });
  expect(again.lines.at(-1)).toBe('Result: you lose. You resigned.');
  await bob.goto(`${stopped.url}/#/statistics`);
  await expect(bob.getByRole('region', { name: 'Between people' })).toContainText(
    'Friend: 0 wins; You: 1 win',
  );

  await terminal.until('You resigned');
  terminal.type('q');
  await terminal.exited;
  expect(terminal.output).toContain('\x1b[23;2t');
  await expect.poll(() => fetch(`${stopped.url}/health`).catch(() => 'stopped')).toBe('stopped');
});

test('scripts call a game off, and agree a draw in the next, which alone is kept', async () => {
  const { url } = await serve();
  const home = scratch();
  const ann = start(['invite', 'othello', '--server', url, '--name', 'Ann', '--brief', '--stay'], { home });
  ann.child.stdin.end(['f5', 'cancel', 'rematch', 'accept', ''].join('\n'));
  const [link] = /http\S+/.exec(await ann.until('\n'));
  const bob = start(['join', link, '--name', 'Bob', '--brief', '--stay']);
  await bob.until('Ann called the game off');
  expect((await bob.end('accept\ndraw\n')).lines.at(-1)).toBe('Result: draw. Agreed by the players.');
  await ann.ended;
  expect(await history(home)).toMatchObject([{ outcome: { verdicts: ['draw', 'draw'], agreed: true } }]);
});
