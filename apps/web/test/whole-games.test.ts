import { describe } from 'vitest';
import { computer, person, saveOf } from '../harness/saves.ts';
import { expect, PHONE, test } from './support/app.ts';
import {
  announced,
  button,
  expectPly,
  labels,
  message,
  playOut,
  rest,
  scores,
  settled,
  squaresWith,
  storedSave,
  tabTo,
  tap,
} from './support/table.ts';

// The client's tests play the long games whole. Here they are begun, and ended.
const lateAtSea = (options) =>
  saveOf('battleship', [person(), computer('expert')], { options, randomMoves: 160 });
const lateOthello = () => saveOf('othello', [person(), computer('easy')], { randomMoves: 48 });

const DICE = 'Play Normtech’s Revenge';
const STICKS = 'Play Twenty-One Sticks';

async function expectDiceResult(page) {
  const rolls = (await page.getByRole('list', { name: 'Rolls' }).locator('li').allTextContents()).map(Number);
  const total = rolls.reduce((sum, roll) => sum + roll);
  await expect(page.locator('.reckoning')).toContainText(`[${rolls.join(' ')}]`);
  await expect(message(page)).toHaveText(
    `${total >= 18 ? 'You win' : 'You lose'}. Total ${total}, target 18.`,
  );
  await expect(page.getByRole('img', { name: `Yours is ${total}.` })).toBeVisible();
}

/** The dialog tells the result that was stored. */
async function expectResult(page) {
  await expect.poll(async () => (await storedSave(page))?.outcome).toBeTruthy();
  const { outcome } = await storedSave(page);
  const name = { win: 'You win', loss: 'You lose', draw: 'Draw' }[outcome.verdicts[0]];
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  if (outcome.scores)
    await expect(scores(page)).toHaveText(outcome.scores.map((score) => new RegExp(`^\\s*${score}\\b`)));
}

describe('by touch on a phone, with animation and sound', () => {
  const LIVELY_PHONE = { ...PHONE, reducedMotion: 'no-preference', preferences: { sound: true } };

  async function start(show, name) {
    const page = await show('#/', LIVELY_PHONE);
    await button(page, name).tap();
    return page;
  }

  test('dice', async ({ show }) => {
    const page = await start(show, DICE);
    await playOut(page, () => tap(page, button(page, 'Roll')));
    await expectDiceResult(page);
  });

  test('sticks', async ({ show }) => {
    const page = await start(show, STICKS);
    await playOut(page, () => tap(page, button(page, 'Take 2')));
    await expectResult(page);
  });

  test('Battleship', async ({ show }) => {
    const page = await show(lateAtSea(), LIVELY_PHONE);
    await playOut(page, () => tap(page, squaresWith(page, 'not tried').first()));
    await expectResult(page);
  });

  test('Othello', async ({ show }) => {
    const page = await show(lateOthello(), LIVELY_PHONE);
    await playOut(page, () => tap(page, squaresWith(page, 'legal move').first()));
    await expectResult(page);
  });
});

describe('by keyboard alone', () => {
  async function start(show, name) {
    const page = await show();
    await tabTo(page, button(page, name));
    await page.keyboard.press('Enter');
    await rest(page);
    return page;
  }

  test('dice needs only Enter, and tells the odds after each roll', async ({ show }) => {
    const page = await start(show, DICE);
    await expect(page.locator('.odds')).toHaveText('Chance of winning: 50% (3,888 in 7,776).');
    await playOut(page, () => page.keyboard.press('Enter'));
    await expectDiceResult(page);
    expect((await announced(page)).filter((text) => text.startsWith('Chance of winning'))).toHaveLength(4);
    await rest(page);
    await page.keyboard.press('Enter');
    await expect(message(page)).toHaveText('Roll the die (1 of 5).');
  });

  test('dice still tells the odds once they stop changing', async ({ show }) => {
    const page = await show(saveOf('dice', [person()], { options: { target: 6 }, seed: 1 }));
    await playOut(page, () => page.keyboard.press('Enter'));
    expect((await announced(page)).filter((text) => text.includes('6 is certain'))).toHaveLength(4);
  });

  test('sticks, by number keys', async ({ show }) => {
    const page = await start(show, STICKS);
    await playOut(page, () => page.keyboard.press('2'));
    await expectResult(page);
  });

  test('Battleship, by typed shots', async ({ show }) => {
    const page = await show(saveOf('battleship', [person(), computer('expert')]));
    async function fire() {
      await page.keyboard.insertText(
        (await labels(page)).find((label) => /not tried/.test(label)).split(',')[0],
      );
      await page.keyboard.press('Enter');
    }
    await tabTo(page, button(page, 'Ready'));
    await page.keyboard.press('Enter');
    await page.keyboard.press('/');
    await settled(page, 9);
    await fire();
    await expectPly(page, 12);

    await show(lateAtSea({ shootAgain: true }));
    await page.keyboard.press('/');
    await playOut(page, fire);
    await expectResult(page);
  });

  test('Othello, by arrow keys', async ({ show }) => {
    const page = await start(show, 'Play Othello');
    await expect(squaresWith(page, 'f5,')).toBeFocused();
    await page.keyboard.press('Enter');
    await expectPly(page, 2);

    await show(lateOthello());
    await expect(page.locator('[role=gridcell]:focus')).toBeVisible();
    let cursor = (await labels(page)).indexOf(await page.evaluate(() => document.activeElement.ariaLabel));
    await playOut(page, async () => {
      const steps = (to) => [(to % 8) - (cursor % 8), (to >> 3) - (cursor >> 3)];
      const legal = (await labels(page)).flatMap((label, at) => (label.includes('legal move') ? [at] : []));
      const [nearest] = legal.sort((a, b) => Math.hypot(...steps(a)) - Math.hypot(...steps(b)));
      const [across, down] = steps(nearest);
      for (let step = 0; step < Math.abs(across); step++)
        await page.keyboard.press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
      for (let step = 0; step < Math.abs(down); step++)
        await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
      cursor = nearest;
      await page.keyboard.press('Enter');
    });
    await expectResult(page);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').getByRole('heading', { level: 2 })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('gridcell').nth(cursor)).toBeFocused();
  });
});
