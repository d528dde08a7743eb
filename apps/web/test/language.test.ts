import { expect, test } from './support/app.ts';
import { button, expectPly, square } from './support/table.ts';

const CATALOGUE = `
msgid "Settings"
msgstr "設定"

msgid "Take {count}"
msgstr "{count}本取る"

msgid "You take {count, plural, one {# stick} other {# sticks}}: {left, plural, =0 {none is left} other {the total is {taken}, with # left}}."
msgstr "{count}本取りました。"
`;

test('Settings changes the language at once, and it then works with the host gone', async ({
  visit,
  host,
}) => {
  host.tamper = (path, body) => (path.endsWith('.po') ? CATALOGUE : body);
  const page = await visit('', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await button(page, 'Play Twenty-One Sticks').click();
  await button(page, 'Take 1').click();
  await expectPly(page, 2);
  expect(host.requests.filter((path) => path.endsWith('.po'))).toEqual([]);

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: '日本語' }).check();
  await expect(page.getByRole('dialog', { name: '設定' })).toBeVisible();
  await expect(page.locator('.moves')).toContainText('1本取りました。');

  await host.close();
  await page.reload();
  await button(page, '2本取る').click();
  await expect(page.locator('.moves')).toContainText('2本取りました。');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
});

test('an input method neither submits a field nor hides a shortcut', async ({ visit }) => {
  const page = await visit('#/othello/open');
  const field = page.getByRole('textbox');
  await field.fill('not a game');
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByRole('link', { name: 'Parlour, home' }).click();
  await button(page, 'Play Othello').click();
  await expect(page.getByRole('textbox', { name: 'Type a move' })).toBeVisible();
  await square(page, 'f5').dispatchEvent('keydown', { key: 'Process', code: 'Slash' });
  await page.keyboard.insertText('ｆ５');
  await page.keyboard.press('Enter');
  await expectPly(page, 2);
});
