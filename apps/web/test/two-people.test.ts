import { linkTo, person, saveOf } from '../harness/saves.ts';
import { expect, test } from './support/app.ts';
import {
  button,
  expectPly,
  mash,
  message,
  resign,
  rest,
  square,
  squaresWith,
  type,
} from './support/table.ts';

const friends = [person('Ann'), person('Bob')];
const atSea = () => saveOf('battleship', friends, { randomMoves: 10 });

test('whoever is named resigns, even under the cover', async ({ show }) => {
  const page = await show(saveOf('battleship', friends, { randomMoves: 11 }));
  await button(page, 'Resign').click();
  await button(page, 'Ann resigns').click();
  await expect(message(page)).toHaveText('Bob wins. Ann resigned.');
});

test.for(['Enter', 'Space'])(
  '%s, pressed again and again, does not lift the cover, and aids stay with their seat',
  async (key, { show }) => {
    const page = await show(atSea());
    await button(page, 'I have the screen').click();
    await button(page, 'Heat map').click();
    await square(page, 'A1').click();
    await expect(button(page, 'End turn')).toBeFocused();
    await mash(page, key, 4);
    await expect(button(page, 'I have the screen')).toBeFocused();
    await rest(page);
    await mash(page, key, 3);
    await expect(message(page)).toHaveText('Bob: Fire a shot.');
    await expect(button(page, 'Heat map')).toHaveAttribute('aria-pressed', 'false');
  },
);

test('a double tap at sticks is one move', async ({ show }) => {
  const page = await show(saveOf('sticks', friends));
  await mash(page, button(page, 'Take 2'), 2);
  await expectPly(page, 1);
});

test('by link, an undo asks first, and the last link comes before a rematch', async ({ show }) => {
  const page = await show(saveOf('sticks', friends));
  await button(page, 'Share').click();
  await button(page, 'Send it to Ann').click();
  await button(page, 'Take the seat back').click();
  await button(page, 'Send it to Bob').click();
  await button(page, 'Close').click();
  await button(page, 'Take 2').click();
  await button(page, 'Undo').click();
  await button(page, 'Cancel').click();
  await expectPly(page, 1);

  await resign(page);
  const result = page.getByRole('dialog', { name: /win|lose/ });
  await expect(button(page, 'Rematch')).toHaveCount(0);
  await button(result, 'Send the last link').click();
  await button(page.getByRole('dialog', { name: 'Send this to Bob' }), 'Close').click();
  await expect(button(result, 'Rematch')).toBeVisible();
});

test('in a sea battle that is already split, each device holds one seat and sees one sea', async ({
  visit,
  host,
}) => {
  const ann = await visit({ ...atSea(), held: [0] });
  await type(ann, 'a1', 'a2');
  await expect(message(ann)).toHaveText('Waiting for Bob’s move.');
  await button(ann, 'Send the link').click();
  const code = await ann.getByRole('textbox', { name: 'Game code' }).inputValue();

  const bob = await visit(`#/open/${code}`);
  await expect(message(bob)).toHaveText('Fire a shot.');
  await expect(squaresWith(bob, 'not tried')).toHaveCount(100);
  await ann.goto(`${host.url}#/open/${code}`);
  await expect(message(ann)).toHaveText('Waiting for Bob’s move.');
});

test('a clock that falls ends the game, and the replay tells each move’s time', async ({ show }) => {
  const clock = { baseMs: 1000, incrementMs: 0, times: [2500, 4000], spentMs: 0 };
  const page = await show(linkTo({ ...saveOf('sticks', friends, { moves: ['1', '2'] }), clock }));
  await expect(message(page)).toHaveText('Bob wins. Ann ran out of time.');
  await page.getByRole('link', { name: 'Replay' }).first().dispatchEvent('click');
  await expect(page.getByTestId('note')).toContainText('(0:04.0)');
});

test('the form shows what is in force and keeps what was chosen, and the rules follow it', async ({
  visit,
  host,
}) => {
  const page = await visit('#/new/battleship', { viewport: { width: 320, height: 568 } });
  const noTouching = page.getByRole('switch', { name: 'No touching' });
  await page.getByText('House rules').click();
  await page.getByRole('radio', { name: 'Russian' }).check();
  await expect(noTouching).toBeChecked();
  await expect(page.getByText('Each player hides ten ships')).toBeAttached();
  await page.getByRole('textbox', { name: /name$/ }).fill('x'.repeat(41));
  await button(page, 'Start the game').click({ force: true });
  await expect(page.getByRole('alert')).toBeInViewport();
  await page.getByRole('textbox', { name: /name$/ }).fill('');
  await button(page, 'Start the game').click();
  await button(page, 'Ready').waitFor();

  await page.goto(`${host.url}#/new/battleship`);
  await page.getByText('House rules').click();
  await page.getByRole('radio', { name: 'Classic' }).last().check();
  await expect(noTouching).not.toBeChecked();
});
