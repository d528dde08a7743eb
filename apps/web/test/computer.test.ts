import { unwrap } from '@parlour/engine';
import { readRecords, turnsOf, writeRecord } from '@parlour/engine/othello/records';
import { CLOSE_GAME, reviewed } from '../harness/review.ts';
import { expect, test } from './support/app.ts';
import { button, square } from './support/table.ts';

const game = unwrap(unwrap(readRecords(CLOSE_GAME)).next().value);
const lastTurns = turnsOf(game)
  .filter(({ move }) => move !== 'pass')
  .slice(-12);
const ENDING = writeRecord(
  { ...game, start: lastTurns[0].before, moves: lastTurns.map(({ move }) => move) },
  'transcript',
);

test('a review uses all the cores but one, and comes out the same', async ({ visit }) => {
  async function reviewOn(cores) {
    const before = `Object.defineProperties(navigator, { hardwareConcurrency: { value: ${cores} }, deviceMemory: { value: 8 } })`;
    const page = await visit('#/othello/open', { before });
    await page.getByLabel('Paste a game').fill(ENDING);
    await page.keyboard.press('Enter');
    await reviewed(page);
    return { workers: page.workers().length, panel: await page.locator('.panel').ariaSnapshot() };
  }
  const alone = await reviewOn(2);
  expect(alone.workers).toBe(1);
  expect(await reviewOn(4)).toEqual({ workers: 3, panel: alone.panel });
});

test('a browser without WebAssembly is told so, and fetches no weights', async ({ visit, host }) => {
  host.tamper = (path, body) => (path.includes('.worker') ? `delete self.WebAssembly;${body}` : body);
  const page = await visit();
  await button(page, 'Play Othello').click();
  await square(page, 'f5').click();
  await expect(page.locator('.panel')).toContainText('WebAssembly is missing');
  expect(host.requests.filter((path) => path.includes('weights'))).toEqual([]);
});
