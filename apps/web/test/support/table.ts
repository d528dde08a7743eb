import { storedTexts } from '../../harness/saves.ts';
import { expect } from './app.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const square = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const squaresWith = (page, text) => page.locator(`[role=gridcell][aria-label*="${text}"]`);
export const message = (page) => page.getByTestId('message');
export const note = (page) => page.getByTestId('note');
export const announced = (page) =>
  page.getByRole('log', { includeHidden: true }).locator('p').allTextContents();
export const scores = (page) => page.locator('.plates .score');
export const labels = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
export const storedSaves = async (page) => (await storedTexts(page)).map((text) => JSON.parse(text));
/** The stored copy of the game that is on show. */
export const storedSave = async (page) => (await storedSaves(page)).find(({ id }) => page.url().includes(id));

export async function expectPly(page, ply) {
  await expect(page.locator('[data-ply]')).toHaveAttribute('data-ply', String(ply));
}

/** Waits until the table has gone past a ply and the computer has replied, and tells where it stands. */
export async function settled(page, after = -1) {
  const state = await page.waitForFunction((ply) => {
    const now = document.querySelector('[data-phase]')?.dataset;
    return (
      now && Number(now.ply) > ply && now.phase !== 'thinking' && { phase: now.phase, ply: Number(now.ply) }
    );
  }, after);
  return state.jsonValue();
}

/** Keeps a computer that has not moved yet from loading, until the returned function is called. */
export async function holdComputer(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route('**/computer.worker*', (route) => held.then(() => route.continue()));
  return release;
}

/** Makes one move after another, until the game is over. */
export async function playOut(page, move) {
  for (let now = await settled(page), turn = 0; now.phase !== 'over'; now = await settled(page, now.ply))
    await move(turn++);
}

export async function type(page, ...moves) {
  for (const move of moves) {
    await page.getByRole('textbox', { name: 'Type a move' }).fill(move);
    await page.keyboard.press('Enter');
  }
}

export async function tabTo(page, target) {
  await target.waitFor();
  for (
    let presses = 0;
    presses < 40 && !(await target.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

export async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger on the screen, without the checks that make `locator.tap()` slow over a whole game. */
export async function tap(page, target) {
  const { x, y } = await centreOf(target);
  await page.touchscreen.tap(x, y);
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
}

/** Ends the rest that a repeated press must take after the screen changes hands. Any other key does. */
export const rest = (page) => page.keyboard.press('Shift');

/** Presses a key, or taps a place, several times. The presses are stamped 120 ms apart however slow the machine is. */
export async function mash(page, target, times) {
  const cdp = await page.context().newCDPSession(page);
  const place =
    typeof target === 'string' ? undefined : { ...(await centreOf(target)), button: 'left', clickCount: 1 };
  const key =
    target === 'Space'
      ? { key: ' ', text: ' ', windowsVirtualKeyCode: 32 }
      : { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
  const start = Date.now() / 1000;
  for (let press = 0; press < times; press++) {
    const timestamp = start + press * 0.12;
    for (const type of place ? ['mousePressed', 'mouseReleased'] : ['keyDown', 'keyUp']) {
      await cdp.send(place ? 'Input.dispatchMouseEvent' : 'Input.dispatchKeyEvent', {
        type,
        timestamp,
        ...(place ?? key),
      });
    }
  }
}
