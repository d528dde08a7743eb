import { computer, person, saveOf } from '../harness/saves.ts';
import { expect, test } from './support/app.ts';
import { button, expectPly, message, note, scores, settled, square, storedSaves } from './support/table.ts';

const choose = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name }).check();

test('a first move takes two clicks, and loads only that game', async ({ visit, host }) => {
  const page = await visit();
  await page.locator('.home[aria-busy=false]').waitFor();
  expect(host.requests.filter((path) => /screens|worker|weights/.test(path))).toEqual([]);
  await button(page, 'Play Twenty-One Sticks').click();
  await button(page, 'Take 2').click();
  await expectPly(page, 2);
  expect(host.requests.filter((path) => /screens.*js$/.test(path))).toHaveLength(1);
  expect(host.requests.filter((path) => path.includes('weights'))).toEqual([]);
});

test('seats and house rules are chosen, checked and remembered', async ({ visit }) => {
  const page = await visit('#/new/sticks');
  await button(page, 'Swap seats').click();
  await choose(page, 'Player 1’s level', 'Perfect');
  await page.getByRole('textbox', { name: 'Player 2’s name' }).fill('Ann');
  await page.getByText('House rules').click();
  await page.getByRole('textbox', { name: 'Total' }).fill('500');
  await expect(page.getByRole('alert')).toHaveText('Total must be a whole number from 5 to 99, not "500".');
  await page.getByRole('textbox', { name: 'Total' }).fill('8');
  await button(page, 'Raise: Total').click();
  await button(page, 'Start the game').click();
  await expect(note(page)).toHaveText('The computer takes 2 sticks: the total is 2, with 7 left.');

  await page.getByRole('link', { name: 'Parlour, home' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: /^Level: perfect · Total: 9/ })).toBeVisible();
  await button(page, 'Play Twenty-One Sticks').click();
  await expect(page.getByRole('list', { name: 'Players' })).toHaveText(/Computer\s*perfect\s*Ann/);
});

test('an impossible pair of options is refused with its reason, and an empty one stays empty', async ({
  show,
}) => {
  const page = await show('#/new/battleship');
  await page.getByText('House rules').click();
  await page.getByRole('switch', { name: 'Salvo' }).check();
  await page.getByRole('switch', { name: 'Shoot again' }).check();
  await expect(page.getByRole('alert')).toContainText('Salvo cannot go with shoot-again');
  await button(page, 'Back to classic rules').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await show('#/new/othello');
  await expect(page.getByLabel('Set-up position')).toHaveValue('');
});

test('a win offers the next level, a loss its lesson, and Back leads home', async ({ visit, host }) => {
  const page = await visit('#/new/sticks');
  await page.getByText('House rules').click();
  await page.getByRole('textbox', { name: 'Total' }).fill('6');
  await button(page, 'Start the game').click();
  await page.getByRole('link', { name: 'Parlour, home' }).click();
  await button(page, 'Play Twenty-One Sticks').click();
  for (const ply of [2, 4]) {
    await button(page, 'Hint').click();
    await page.locator('.suggested').click();
    await expectPly(page, ply);
  }
  await button(page.getByRole('dialog', { name: 'You win' }), 'Move up to medium').click();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('medium');

  for (const ply of [2, 4]) {
    await button(page, 'Take 1').click();
    await expectPly(page, ply);
  }
  await button(page, 'Take 1').click();
  const lost = page.getByRole('dialog', { name: 'You lose' });
  await expect(lost.locator('.advice p')).toHaveText([/move 1\b/i, /2, 5/]);
  await button(lost, 'Rematch').click();
  await expectPly(page, 0);
  await page.goBack();
  await expect(page).toHaveURL(`${host.url}#/`);
});

test('two computers can be watched and paused', async ({ visit }) => {
  const page = await visit(
    saveOf('othello', [computer('beginner'), computer('beginner')], { randomMoves: 30 }),
    {
      preferences: { pace: 'steady' },
    },
  );
  await button(page, 'Pause').click();
  await expect(message(page)).toHaveText('Paused.');
  await button(page, 'Settings').click();
  await choose(page, 'Computer’s pace', 'Instant');
  await page.keyboard.press('Escape');
  await button(page, 'Go on').click();
  expect((await settled(page, 38)).phase).toBe('over');
});

test('a finished game is stepped through, and a reload keeps the place', async ({ show }) => {
  const page = await show(
    saveOf('othello', [person('Ann'), person('Ben')], { moves: 'f5 f4 c3 c6 c5 d6 f3 c4 c7'.split(' ') }),
  );
  await expect(scores(page)).toHaveText(['13', '0']);
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(scores(page)).toHaveText(['4', '1']);
  await page.getByRole('button', { name: 'Black plays c3' }).click();
  await expect(page).toHaveURL(/move=3$/);
  await page.reload();
  await expect(square(page, 'c3')).toHaveAccessibleName('c3, black, last move');
  await button(page, 'Play').click();
  await expect(square(page, 'c6')).toHaveAccessibleName(/^c6, (white|black)/);
});

test('the theme, the mute and the shortcut switch take effect and are kept', async ({ visit }) => {
  const countSounds = () => {
    const { start } = OscillatorNode.prototype;
    window.sounds = 0;
    OscillatorNode.prototype.start = function (...times) {
      window.sounds++;
      start.apply(this, times);
    };
  };
  const page = await visit(saveOf('sticks', [person(), person()]), {
    preferences: { sound: true },
    before: countSounds,
  });
  await button(page, 'Mute').click();
  await button(page, 'Settings').click();
  await choose(page, 'Theme', 'Dark');
  await page.getByRole('switch', { name: 'Shortcut keys' }).uncheck();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(16, 24, 25)');

  await button(page, 'Take 2').click();
  await page.keyboard.press('1');
  await button(page, 'Mute').click();
  await button(page, 'Take 1').click();
  await expect.poll(async () => (await storedSaves(page))[0]?.moves).toEqual(['2', '1']);
  await expect.poll(() => page.evaluate(() => window.sounds)).toBe(1);
});

test('reduced motion stills the dice', async ({ show }) => {
  const page = await show(saveOf('dice', [person()]));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await button(page, 'Roll').click();
  await expect(page.locator('.die')).toHaveCSS('animation-name', /tumble/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.die')).toHaveCSS('animation-name', 'none');
});

test('an unknown address, game or save says so', async ({ show }) => {
  const page = await show('#/play/nosuchgame');
  await expect(page.getByText('That game is not among the saved games.')).toBeVisible();
  await page.goto(page.url().replace(/#.*/, '#/new/chess'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nothing at this table');
});
