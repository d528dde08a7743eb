import { readFileSync } from 'node:fs';
import { CLOSE_GAME, pgnOf } from '../harness/review.ts';
import { expect, PHONE, test } from './support/app.ts';
import { clippedText, focusIsKept } from './support/screen-checks.ts';
import { button, message, square, squaresWith, type } from './support/table.ts';

const caption = (page) => page.getByTestId('caption');
const moves = (page) => page.getByRole('region', { name: 'Moves' });

test('a variation and its comment survive a reload, a link and the list of studies, and are drilled', async ({
  host,
  visit,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const page = await visit('#/othello/analysis?moves=f5d6c3d3c4');
  await expect(page.getByTestId('opening')).toHaveText('Tiger');
  await expect(squaresWith(page, 'scores about')).toHaveCount(6);
  await expect(squaresWith(page, 'by the book, the best')).toHaveCount(1);
  await page.getByRole('switch', { name: 'Engine' }).click();
  await expect(squaresWith(page, 'scores')).toHaveCount(0);
  await moves(page).getByRole('button', { name: '2 d6' }).click();
  await square(page, 'c5').click();
  await page.getByLabel('Comment').fill(markup);
  await type(page, 'a1');
  await expect(caption(page)).toContainText('a1 is not legal for White');
  await expect(page).toHaveURL(/study=/);
  await page.reload();
  await expect(moves(page)).toContainText(`c3Variation, 3 c5${markup}`);
  await page.keyboard.press('m');
  await expect(caption(page)).toContainText('Move 2:');

  await button(page, 'Save').click();
  await page.getByLabel('Title').fill('Mine');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Saved')).toBeVisible();
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Embed in a web page').click();
  const snippet = await page.getByRole('textbox', { name: 'HTML snippet' }).inputValue();
  await page.goto(link.replace(/#.*/, '#/othello/study'));
  await expect(page.getByRole('list', { name: 'Studies' })).toContainText('Mine6 moves, 1 comment');

  await page.goto(link.replace(/#.*/, '#/othello/learn'));
  await page.getByLabel('Study or opening').selectOption('Mine');
  await page.getByLabel('White').check();
  await page.getByRole('link', { name: 'Drill' }).click();
  await button(page, 'Start').click();
  await expect(message(page)).toContainText('what does your line play?');
  const [, opening] = /After (\w\d),/.exec(await message(page).textContent());
  await square(page, { f5: 'd6', d3: 'c5', c4: 'e3', e6: 'f4' }[opening]).click();
  await expect(page.getByText('1 to go')).toBeVisible();

  await page.goto(link.replace(/.{9}(?=&at)/, ''));
  await expect(page.locator('main')).toContainText('cut short or mistyped');
  await page.goto(link);
  await expect(moves(page)).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);

  host.tamper = (path, body) => (path.endsWith('index.html') ? snippet : body);
  await page.goto(`${host.url}?blog`);
  await expect(page.locator('parlour-othello').getByRole('group', { name: 'Moves' })).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});

test('on a phone, a position is painted, pasted, saved as a picture and solved', async ({ visit }) => {
  const page = await visit('#/othello/editor', PHONE);
  await page.getByRole('group', { name: 'Paint' }).getByRole('radio', { name: 'White' }).tap();
  await square(page, 'a1').tap();
  await expect(page.getByLabel('Paste a board')).toHaveValue(/^O-{26}OX/);
  await page.getByLabel('Paste a board').fill(CLOSE_GAME.slice(0, 100));
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Picture').tap()]);
  expect(readFileSync(await download.path(), 'latin1').slice(1, 4)).toBe('PNG');
  await button(page, 'Solve').tap();
  await expect(page.getByRole('region', { name: 'Engine' })).toContainText(/with best play\s*Exact/);
  await expect(squaresWith(page, 'scores exactly').first()).toBeVisible();
});

test('the explorer has figures of its own, and keeps the files that it is given', async ({ visit }) => {
  const page = await visit('#/othello/analysis?moves=f5d6&tab=explorer');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await expect(page.getByRole('row', { name: /^c3 46,786 52%/ })).toBeVisible();
  await expect(page.getByRole('status')).toContainText('French Othello Federation');
  await page.getByRole('radio', { name: 'My files' }).check();
  const buffer = Buffer.from(pgnOf('Ann', 'Bob', 'c4e3f6') + pgnOf('Cy', 'Di', 'f5f6'));
  await page.locator('input[type=file]').setInputFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('status')).toHaveText('2 games from club.pgn.');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'My files' })).toBeChecked();
  await page.getByRole('searchbox', { name: "One player's games" }).fill('ann');
  await page.getByRole('radio', { name: 'White' }).check();
  await expect(page.getByText('the filter leaves out')).toBeVisible();
  await page.getByRole('radio', { name: 'Black' }).check();
  await page.getByRole('link', { name: /Ann v Bob/ }).click();
  await expect(moves(page).getByRole('button')).toHaveText(['1 f5', '2 d6', '3 c3']);
  await expect(caption(page)).toContainText('Move 2:');
});

test('two tabs share a study, which a review leads back to', async ({ visit }) => {
  const page = await visit('#/othello/analysis?moves=f5d6');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await button(page, 'Save').click();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/saved=/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.getByLabel('Comment').fill('First.');
  await expect(other.getByLabel('Comment')).toHaveValue('First.');
  await other.getByLabel('Comment').fill('First. Second.');
  await expect(page.getByLabel('Comment')).toHaveValue('First. Second.');
  await button(page, 'Undo').click();
  await expect(page.locator('main')).toContainText('Another window has changed that since');

  await button(page, 'Review').click();
  await button(page, 'Analyse').click();
  await button(page, 'Mark').click();
  await square(page, 'a1').click();
  await button(page, '!? Interesting move').click();
  await square(page, 'h8').click({ button: 'right' });
  await expect(other.getByTestId('marks').locator('path')).toHaveCount(2);
  await expect(moves(other)).toContainText('d6!?First. Second.');
});

test('no action in a study loses the focus, or clips its text on a phone', async ({ visit }) => {
  const page = await visit(
    `#/othello/analysis?moves=${CLOSE_GAME.slice(0, 64)}&at=${CLOSE_GAME.slice(0, 60)}`,
    {
      viewport: PHONE.viewport,
    },
  );
  const current = moves(page).locator('[aria-current=true]');
  async function press(control, key) {
    // Faster than a person, two Enters in a row would be dropped as one pressed twice.
    await page.keyboard.press('Shift');
    await control.press(key);
    await focusIsKept(page, key);
    expect(await clippedText(page)).toEqual([]);
  }
  await press(button(page, 'Solve'), 'Enter');
  await press(page.getByRole('list', { name: 'Best lines' }).getByRole('button').last(), 'Enter');
  for (const key of ['p', 'Delete', 'u', 'r']) {
    await press(current, key);
    await expect(current).toBeFocused();
  }
  await press(page.getByLabel('Comment'), 'Escape');
  await expect(current).toBeFocused();
  await page.keyboard.press('/');
  await page.keyboard.type('a1 a1');
  await press(page.getByLabel('Type a move'), 'Enter');
  await page.keyboard.press('Escape');
  await expect(current).toBeFocused();
  await page.keyboard.press('Home');
  await expect(moves(page)).toBeFocused();
  await press(moves(page), 'k');

  await press(button(page, 'Save'), 'Enter');
  await press(page.getByLabel('Title'), 'Enter');
  await expect(button(page, 'Saved')).toBeFocused();
  await button(page, 'Share').click();
  const [code] = /PLS[\w-]+/.exec(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await page.goto(page.url().replace(/#.*/, '#/othello/study'));
  await press(page.getByRole('button', { name: /^Delete / }), 'Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).press('Space');
  await expect(page.getByRole('region', { name: 'Your studies' })).toBeFocused();

  await page.goto(page.url().replace(/#.*/, '#/open'));
  const field = page.getByLabel('Paste a code or a link');
  await field.fill(code);
  await press(field, 'Enter');
  await expect(moves(page).getByRole('button').first()).toHaveText(`1 ${CLOSE_GAME.slice(0, 2)}`);
});
