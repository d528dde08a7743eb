import { readFileSync } from 'node:fs';
import { unwrap } from '@parlour/engine';
import { squareName } from '@parlour/engine/othello';
import { readRecords } from '@parlour/engine/othello/records';
import { CLOSE_GAME, pasteRecords, pgnOf, reviewed, tournament } from '../harness/review.ts';
import { person, saveOf, transcript } from '../harness/saves.ts';
import { expect, PHONE, test } from './support/app.ts';
import { announced, button, square, squaresWith, type } from './support/table.ts';

const OPEN = '#/othello/open';
const WIPE_OUT = 'f5f4c3e6f7g6g4e8g8g5h5';
const recordsOf = (input) => [...unwrap(readRecords(input))].map(unwrap);
const caption = (page) => page.getByTestId('caption');
const graph = (page) => page.getByRole('slider', { name: 'Score graph' });
const rows = (page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');
const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

test('a pasted game leads to a retried mistake, by keyboard', async ({ visit, host }) => {
  // Move 43, g1, is among the exact moves, and only one move is best there.
  const best = 'c2';
  const page = await visit(OPEN);
  await page.getByLabel('Paste a game').fill(CLOSE_GAME);
  await page.keyboard.press('Enter');
  await reviewed(page);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(/Accuracy \d+.*Accuracy \d+/);
  await expect(page.getByRole('region', { name: 'Turning points' })).toContainText(
    'a proven win into a loss',
  );

  await graph(page).focus();
  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(caption(page)).toContainText(`g1 was a blunder, losing 24 discs; ${best} was best.`);
  await expect(page.locator('.verdict')).toContainText('White wins by 4 with best play Exact');
  await expect(page.locator('.moves [aria-current=true]')).toHaveAccessibleName(/^Move 43: /);
  await expect(square(page, best)).toHaveAccessibleName(/the best move/);

  await page.keyboard.press('t');
  await page.getByLabel('Type a move').press('Escape');
  await expect(page.locator('.attempt')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('t');
  await expect(caption(page)).toContainText('Find a better move');
  expect(await announced(page)).not.toContain('was best');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await expect(squaresWith(page, 'best')).toHaveCount(0);
  expect(await page.locator('.panel').ariaSnapshot()).not.toContain('was best');
  await type(page, 'b7');
  await expect(caption(page)).toContainText(/Not b7: it loses \d+ discs/);
  await type(page, best);
  await expect(caption(page)).toHaveText(`Right: ${best} is best.`);
  expect(await announced(page)).toContain(`Right: ${best} is best.`);
  await expect(page.locator('.attempt button:focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(graph(page)).toBeFocused();
  await expect(graph(page)).toHaveAttribute('aria-valuenow', '43');

  // On an upright screen the board stays in view with whatever was chosen below it.
  await page.setViewportSize({ width: 700, height: 800 });
  for (const choice of [page.locator('.turning button').last(), page.locator('.moves button').nth(50)]) {
    await choice.press('Enter');
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await expect(choice).toBeInViewport({ ratio: 0.9 });
    expect((await choice.boundingBox()).y).toBeGreaterThan((await square(page, 'h8').boundingBox()).y);
  }

  // With no worker to be had, only a review that was kept can be shown.
  host.tamper = (path, body) => (path.includes('.worker') ? undefined : body);
  await page.reload();
  await reviewed(page);
});

test('a finished game is reviewed and played on by touch, and Back and reload return to the move', async ({
  visit,
}) => {
  const page = await visit(
    saveOf('othello', [person('Ann'), person('Ben')], { moves: transcript(WIPE_OUT) }),
    PHONE,
  );
  await page.getByRole('link', { name: 'Review' }).tap();
  // The tools move down as the review fills in.
  await reviewed(page);
  await expect(button(page, 'Play on')).toBeDisabled();
  await expect(page.locator('.verdict')).toContainText('Black wins by 62, 14–1 with 49 empty Result');
  const { width, height } = await graph(page).boundingBox();
  await graph(page).tap({ position: { x: (width * 4) / 11, y: height / 2 } });
  await expect(square(page, 'e6')).toHaveAccessibleName(/last move/);
  await button(page, 'Play on').tap();
  await expect(page.getByRole('group', { name: 'You play' }).getByRole('radio')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Friend' }).tap();
  await button(page.getByRole('dialog'), 'Play').tap();
  await expect(page.locator('[data-ply]')).toHaveAttribute('data-ply', '4');
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Ann');

  await page.goBack();
  await expect(graph(page)).toHaveAttribute('aria-valuenow', '4');
  await page.reload();
  await expect(graph(page)).toHaveAttribute('aria-valuenow', '4');
});

test('a review that fails says so, and can be retried', async ({ visit, host }) => {
  host.tamper = (path, body) => (path.includes('.worker') ? undefined : body);
  const page = await visit('#/othello/review?game=f5d6c3');
  await expect(page.getByRole('alert')).toContainText('The review stopped');
  host.tamper = undefined;
  await button(page, 'Retry').click();
  await reviewed(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the list filters, names refused games, keeps names as text, and survives Back and reload', async ({
  show,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const page = await show(OPEN);
  await pasteRecords(page, tournament(60) + pgnOf(markup, 'A & B #1', 'f5d6'));
  await expect(page.getByRole('status')).toHaveText('61 games, 1 refused');
  await page.getByRole('switch', { name: 'Only refused' }).check();
  await expect(rows(page)).toHaveText([/Game 3 \(line \d+\), move 3: a1 is not legal/]);
  await page.getByRole('switch', { name: 'Only refused' }).uncheck();
  await button(page, 'Next').click();
  await expect(rows(page)).toHaveCount(11);

  await page.getByRole('searchbox').fill('ONERROR');
  await rows(page).filter({ hasText: markup }).getByRole('link').click();
  await expect(page.getByRole('list', { name: 'Players' }).locator('bdi')).toHaveText([markup, 'A & B #1']);
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('ONERROR');
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('1 of 61 games, 1 refused');
  await expect(page.locator('main img')).toHaveCount(0);
});

test('bad files are refused with the cause, and WTHOR games get their names', async ({ show }) => {
  const wthor = (counts, body) => Buffer.from([20, 24, 1, 1, ...counts, 0xe8, 7, 8, 0, 0, 0, ...body]);
  const moves = [56, 64, ...Array(58).fill(0)];
  const games = wthor(
    [2, 0, 0, 0, 0, 0],
    [0, 1].flatMap((black) => [0, 0, black, 0, 1 - black, 0, 32, 32, ...moves]),
  );
  const names = wthor([0, 0, 0, 0, 2, 0], Buffer.from('Ann'.padEnd(20, '\0') + 'Ben'.padEnd(20, '\0')));
  const page = await show(OPEN);
  const pick = (...files) => page.locator('input[type=file]').setInputFiles(files);

  await pick(file('games.zip', 'PK\x03\x04....'));
  await expect(page.getByRole('alert')).toContainText('unpack it first');
  await pick(file('WTHOR.JOU', names));
  await expect(page.getByRole('alert')).toContainText('holds only names');
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['f5d6a1'], 'game.txt'));
    return data;
  });
  await page.locator('h1').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('move 3: a1 is not legal');

  await pick(file('WTHOR.JOU', names), file('2024.wtb', games));
  await expect(rows(page)).toHaveText([/Ann v\s*Ben/, /Ben v\s*Ann/]);
});

test('the games that match are exported in each format', async ({ show }) => {
  const page = await show(OPEN);
  await pasteRecords(page, tournament(5));
  await page.getByRole('searchbox').fill('zoe');
  await button(page, 'Export').click();
  for (const format of ['Transcript', 'GGF', 'PGN', 'SGF']) {
    await page.getByRole('radio', { name: format }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    const saved = recordsOf(readFileSync(await download.path()));
    expect(saved.map(({ moves }) => moves.map(squareName).join(''))).toEqual([CLOSE_GAME, CLOSE_GAME]);
    expect(saved[1].black).toBe(format === 'Transcript' ? undefined : 'Zoë Müller');
  }
});
