import { readFile } from 'node:fs/promises';
import { computer, person, saveOf } from '../harness/saves.ts';
import { expect, PHONE, test } from './support/app.ts';
import {
  button,
  expectPly,
  message,
  note,
  resign,
  square,
  squaresWith,
  storedSaves,
  type,
} from './support/table.ts';

test('a newcomer meets auto, which follows a loss, and is given a rating', async ({ show }) => {
  const page = await show('#/', PHONE);
  await button(page, 'Play Othello').tap();
  await expect(page.locator('.plates')).toContainText('auto, step 4');
  await expect(page.getByRole('link', { name: 'New? Learn to play' })).toBeVisible();
  await square(page, 'f5').tap();
  await expectPly(page, 2);
  await expect(page.getByTestId('opening')).toContainText('Opening');

  await resign(page);
  await expect(page.getByRole('dialog')).toContainText(/Your first rating is \d+\. Auto plays step 3 next/);
  await button(page.getByRole('dialog'), 'Rematch').tap();
  await expect(page.locator('.plates')).toContainText('auto, step 3');
  await page.getByRole('link', { name: 'Statistics' }).tap();
  await expect(page.getByText('Provisional, from 1 game. Auto plays step 3 next.')).toBeVisible();
});

test('a lesson answers a wrong try, and its progress is exported', async ({ show }) => {
  const page = await show('#/othello/learn/passing');
  await button(page, 'Next').dblclick();
  await expect(message(page)).toContainText('Two turns in a row');
  await square(page, 'd1').dblclick();
  await expect(note(page)).toContainText('Not d1. That leaves White 2 moves. White answers');
  await type(page, 'b7');
  await expect(note(page)).toContainText('Right.');
  await button(page, 'Next').click();
  for (const move of ['h8', 'h1', 'b1']) {
    await expect(square(page, move)).toHaveAccessibleName(/legal move/);
    await square(page, move).click();
  }
  await expect(note(page)).toContainText('You win, 38–26.');
  await button(page, 'Learn').click();
  await expect(page.getByText('1 of 10 done')).toBeVisible();

  await page.getByRole('link', { name: 'History' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /Export/ }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).progress).toMatchObject([
    { id: 'lesson-passing' },
  ]);
});

test('a blunder is held back once, even from a doubled click', async ({ visit }) => {
  const start = '--XOOX----OOOO-O-XXXXXOO--XXOOXO--XXXXOO----XX-O----X----------- X';
  const save = saveOf('othello', [person(), computer('step-2')], { options: { start } });
  const page = await visit(save, { preferences: { warnings: true } });
  await square(page, 'b1').dblclick();
  await expect(note(page)).toContainText('That lets White take a1.');
  await expect(squaresWith(page, 'marked')).toHaveCount(2);
  await expectPly(page, 0);
  await type(page, 'b1');
  await expect
    .poll(async () => (await storedSaves(page))[0])
    .toMatchObject({ moves: ['b1', expect.anything()], assisted: { hint: true } });
});

test('the form deals a step and a balanced opening', async ({ show }) => {
  const page = await show('#/new/othello');
  await page.getByRole('radio', { name: 'Step' }).check();
  await page.getByRole('slider').fill('7');
  await page.locator('summary').click();
  await page.getByRole('switch', { name: 'Balanced opening' }).check();
  await button(page, 'Start the game').click();
  await expectPly(page, 8);
  await expect(page.locator('.plates')).toContainText('step 7');
});

test('Back from the analysis board returns to the same page of a lesson, and to the same puzzle', async ({
  show,
}) => {
  const page = await show('#/othello/learn/passing');
  await button(page, 'Next').click();
  await expect(page).toHaveURL(/at=2/);
  await page.reload();
  await expect(page.getByText(/^Page 2 of/)).toBeVisible();

  await page.goto(page.url().replace(/passing.*/, 'puzzles'));
  await expect(page).toHaveURL(/at=[0-9a-f]{32}/);
  const board = page.getByRole('grid');
  const before = await board.ariaSnapshot();
  await button(page, 'Analyse').click();
  await expect(page.getByRole('switch', { name: 'Engine' })).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Your move')).toBeVisible();
  expect(await board.ariaSnapshot()).toBe(before);
});

test('an opening is drilled from the Learn page, which then lists it', async ({ show }) => {
  const page = await show('#/othello/learn', PHONE);
  await page.getByLabel('Study or opening').selectOption('Aubrey');
  await page.getByLabel('White').check();
  await page.getByRole('link', { name: 'Drill' }).tap();
  await expect(page.getByText(/No answer to f5 d6 c5\./)).toBeVisible();
  await button(page, 'Start').tap();
  await expect(message(page)).toContainText('what does your line play?');
  await button(page, 'Answer').tap();
  await expect(page.getByText('2 to go')).toBeVisible();
  await button(page, 'Learn').tap();
  await expect(page.getByRole('link', { name: /Aubrey, as White/ })).toContainText('2 of 3 positions due');
});
