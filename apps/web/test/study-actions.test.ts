import { CLOSE_GAME } from '../harness/review.ts';
import { expect, PHONE, test } from './support/app.ts';
import { clippedText, focusIsKept } from './support/screen-checks.ts';
import { button, square } from './support/table.ts';

const moves = (page) => page.getByRole('region', { name: 'Moves' });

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
