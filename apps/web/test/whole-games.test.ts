import { describe } from 'vitest';
import { computer, person, saveOf } from '../harness/saves.ts';
import { expect, PHONE, test } from './support/app.ts';
import {
  announced,
  button,
  labels,
  message,
  playOut,
  rest,
  scores,
  squaresWith,
  storedSaves,
  tabTo,
  tap,
} from './support/table.ts';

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
  await expect.poll(async () => (await storedSaves(page))[0]?.outcome).toBeTruthy();
  const [{ outcome }] = await storedSaves(page);
  const name = { win: 'You win', loss: 'You lose', draw: 'Draw' }[outcome.verdicts[0]];
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  if (outcome.scores)
    await expect(scores(page)).toHaveText(outcome.scores.map((score) => new RegExp(`^\\s*${score}\\b`)));
}

// The long games are played whole by keyboard, so a finger plays only their endings.
describe('by touch on a phone, with animation and sound', () => {
  const LIVELY_PHONE = { ...PHONE, reducedMotion: 'no-preference', preferences: { sound: true } };

  async function start(visit, name) {
    const page = await visit('', LIVELY_PHONE);
    await button(page, name).tap();
    return page;
  }

  test('dice', async ({ visit }) => {
    const page = await start(visit, DICE);
    await playOut(page, () => tap(page, button(page, 'Roll')));
    await expectDiceResult(page);
  });

  test('sticks', async ({ visit }) => {
    const page = await start(visit, STICKS);
    await playOut(page, () => tap(page, button(page, 'Take 2')));
    await expectResult(page);
  });

  test('Battleship', async ({ visit }) => {
    const page = await visit(
      saveOf('battleship', [person(), computer('expert')], { randomMoves: 160 }),
      LIVELY_PHONE,
    );
    await playOut(page, () => tap(page, squaresWith(page, 'not tried').first()));
    await expectResult(page);
  });

  test('Othello', async ({ visit }) => {
    const page = await visit(
      saveOf('othello', [person(), computer('easy')], { randomMoves: 48 }),
      LIVELY_PHONE,
    );
    await playOut(page, () => tap(page, squaresWith(page, 'legal move').first()));
    await expectResult(page);
  });
});

describe('by keyboard alone', () => {
  async function start(visit, name) {
    const page = await visit();
    await tabTo(page, button(page, name));
    await page.keyboard.press('Enter');
    await rest(page);
    return page;
  }

  test('dice needs only Enter, and tells the odds after each roll', async ({ visit }) => {
    const page = await start(visit, DICE);
    await expect(page.locator('.odds')).toHaveText('Chance of winning: 50% (3,888 in 7,776).');
    await playOut(page, () => page.keyboard.press('Enter'));
    await expectDiceResult(page);
    expect((await announced(page)).filter((text) => text.startsWith('Chance of winning'))).toHaveLength(4);
    await rest(page);
    await page.keyboard.press('Enter');
    await expect(message(page)).toHaveText('Roll the die (1 of 5).');
  });

  test('dice still tells the odds once they stop changing', async ({ visit }) => {
    const page = await visit(saveOf('dice', [person()], { options: { target: 6 }, seed: 1 }));
    await playOut(page, () => page.keyboard.press('Enter'));
    expect((await announced(page)).filter((text) => text.includes('6 is certain'))).toHaveLength(4);
  });

  test('sticks, by number keys', async ({ visit }) => {
    const page = await start(visit, STICKS);
    await playOut(page, () => page.keyboard.press('2'));
    await expectResult(page);
  });

  test('Battleship, by typed shots', async ({ visit }) => {
    const page = await visit(
      saveOf('battleship', [person(), computer('expert')], { options: { shootAgain: true } }),
    );
    await tabTo(page, button(page, 'Ready'));
    await page.keyboard.press('Enter');
    await page.keyboard.press('/');
    await playOut(page, async (turn) => {
      await page.keyboard.insertText(`${'abcdefghij'[turn % 10]}${Math.floor(turn / 10) + 1}`);
      await page.keyboard.press('Enter');
    });
    await expectResult(page);
  });

  test('Othello, by arrow keys', async ({ visit }) => {
    const page = await start(visit, 'Play Othello');
    let cursor = 37;
    await expect(squaresWith(page, 'f5,')).toBeFocused();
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
