import { describe } from 'vitest';
import { computer, person, saveOf } from '../harness/saves.ts';
import { expect, PHONE, test } from './support/app.ts';
import { button, centreOf, expectPly, holdComputer, message, rest, square } from './support/table.ts';

const finished = () => saveOf('othello', [person(), person()], { randomMoves: Infinity });
const atSea = (opponent) => saveOf('battleship', [person(), opponent], { randomMoves: 10 });

describe('a double click', () => {
  /** The screen changes between the two clicks, as it does under a real hand. */
  async function doubleClick(page, target, outcome) {
    const { x, y } = await centreOf(target);
    await page.mouse.click(x, y);
    await outcome.waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }

  test('on a hand-over fires no shot', async ({ show }) => {
    const page = await show(atSea(person()));
    await doubleClick(page, button(page, 'I have the screen'), page.getByRole('grid'));
    await expectPly(page, 10);
    await square(page, 'A1').click();
    await expectPly(page, 11);
  });

  test('leaves a dialog open', async ({ show }) => {
    const page = await show(saveOf('sticks', [person(), person()]));
    await doubleClick(page, button(page, 'Resign'), page.getByRole('dialog'));
    await expect(button(page, 'Cancel')).toBeFocused();
  });

  test('on the last roll leaves the result on the table', async ({ show }) => {
    const page = await show(saveOf('dice', [person()], { randomMoves: 4 }));
    const address = page.url();
    await doubleClick(page, button(page, 'Roll'), button(page, 'Play again'));
    expect(await page.evaluate(() => location.href)).toBe(address);
    await rest(page);
    await button(page, 'Play again').click();
    await expectPly(page, 0);
  });
});

test('a tap outside a dialog closes it, and does not reach the board', async ({ visit }) => {
  const page = await visit(atSea(computer('classic')), PHONE);
  const { x, y } = await centreOf(square(page, 'E1'));
  await button(page, 'Resign').tap();
  await page.touchscreen.tap(x, y);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectPly(page, 10);
});

test('the offer to resign goes when the computer ends the game', async ({ visit }) => {
  const save = saveOf('sticks', [person(), computer('perfect')], {
    options: { total: 5 },
    moves: ['1', '2'],
  });
  const page = await visit(save);
  const release = await holdComputer(page);
  await button(page, 'Take 1').click();
  await button(page, 'Resign').click();
  await expect(button(page, 'Cancel')).toBeVisible();
  release();
  await expect(page.getByRole('dialog', { name: 'You win' })).toBeVisible();
  await expect(page.locator('dialog')).toHaveCount(1);
});

test('a replay that is playing can be left for a screen that is slow to load', async ({ show }) => {
  const page = await show(finished());
  await page.route('**/ReviewPage*.js', async (route) => {
    const ply = Number(await page.locator('[data-ply]').getAttribute('data-ply'));
    await page.waitForFunction((from) => document.querySelector('[data-ply]').dataset.ply > from + 1, ply);
    await route.continue();
  });
  await button(page, 'Play').click();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Review');
});

test('keys still work after the slider is used', async ({ show }) => {
  const page = await show(finished());
  await page.getByRole('slider').press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(message(page)).toHaveText(/^Move 1 of/);
  await page.keyboard.press('p');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('deleting the only game leaves the keyboard on the page', async ({ visit }) => {
  const page = await visit(finished());
  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('button', { name: /^Delete/ }).click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('main')).toBeFocused();
});

test('a finger may be asked to tap twice, on a board that is turned too', async ({ visit }) => {
  const page = await visit(saveOf('othello', [person(), person()]), {
    ...PHONE,
    preferences: { secondTap: true },
  });
  await button(page, 'Turn').tap();
  await button(page, 'Quarter turn').tap();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName('a8, empty');
  await square(page, 'd3').tap();
  await square(page, 'f5').tap();
  await expect(square(page, 'f5')).toHaveAttribute('data-tapped');
  await expectPly(page, 0);
  await square(page, 'f5').tap();
  await expect(square(page, 'f5')).toHaveAccessibleName('f5, black, last move');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(square(page, 'f4')).toHaveAccessibleName('f4, white, last move');
});

test('letter shortcuts follow the key on a Russian or Greek layout, and the letter on a Latin one', async ({
  show,
}) => {
  const moves = ['f5', 'd6', 'c3'];
  const page = await show(saveOf('othello', [person('Ann'), person('Ben')], { moves }));
  const keyboard = await page.context().newCDPSession(page);
  const press = (key, code) => keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  for (const [key, code, ply] of [
    ['\u0433', 'KeyU', 2],
    ['\u03b8', 'KeyU', 1],
    // Dvorak has y where a US keyboard has t.
    ['y', 'KeyT', 2],
  ]) {
    await press(key, code);
    await expectPly(page, ply);
  }
});
