import axe from 'axe-core';
import { expect, test } from './support/app.ts';

const ENDING = '--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X';
const PAGE = `<!doctype html><html lang="en"><title>Club</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
<script type="module" src="embed.js"></script>
<main><h1>Club</h1><parlour-othello id="plain" moves="f5d6c3d3" at="2"></parlour-othello></main>`;

test('shows boards on another page, and loads the readers and the search only when they are needed', async ({
  host,
  visit,
}) => {
  host.tamper = (path, body) => (path.endsWith('index.html') ? PAGE : body);
  const page = await visit('', { viewport: { width: 256, height: 600 } });
  const loaded = () => host.requests.filter((path) => path.includes('/embed')).join();
  const add = (html) =>
    page.locator('main').evaluate((main, more) => main.insertAdjacentHTML('beforeend', more), html);

  const plain = page.locator('#plain');
  await expect(plain.getByRole('status')).toContainText('Move 2: White played d6.');
  await page.evaluate(() => addEventListener('move', ({ target }) => (document.title = target.current)));
  await plain.press('Home');
  await expect(page).toHaveTitle(`${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`);
  await add(`<parlour-othello id="puzzle" mode="puzzle" position="${ENDING}"></parlour-othello>`);
  const puzzle = page.locator('#puzzle');
  await expect(puzzle.getByRole('status')).toContainText('Find the best move.');
  expect(loaded()).toMatch(/^[^,]*\/embed\.js$/);

  await add('<parlour-othello id="noted">1. f5 d6 (1... f6 {&lt;b>Diagonal}) 2. c3</parlour-othello>');
  const noted = page.locator('#noted');
  await noted.getByRole('button', { name: /Variation.*f6/ }).click();
  await expect(noted.getByRole('status')).toContainText('<b>Diagonal');
  await expect(plain.getByRole('status')).toHaveText('Black to move.');
  expect(loaded()).not.toContain('search');

  await puzzle.getByRole('gridcell', { name: /^g8/ }).press('Enter');
  await expect(puzzle.getByRole('status')).toContainText('Find the next move.');
  await puzzle.getByRole('button', { name: 'Show the solution' }).click();
  await expect(puzzle.getByRole('status')).toContainText('This is the solution.');

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(256);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.map(({ id }) => id)).toEqual([]);
});
