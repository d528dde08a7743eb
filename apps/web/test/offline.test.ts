import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DIST } from '../harness/host.ts';
import { expect, test } from './support/app.ts';
import { button, expectPly, square } from './support/table.ts';

async function install(visit) {
  const page = await visit('', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

test('after one visit to the home page, every game plays with the host gone', async ({ visit, host }) => {
  const first = await install(visit);
  await host.close();
  const page = await first.context().newPage();
  await first.close();

  const openings = [
    ['Play Normtech’s Revenge', () => button(page, 'Roll').click(), 1],
    ['Play Twenty-One Sticks', () => button(page, 'Take 1').click(), 2],
    ['Play Battleship', () => button(page, 'Ready').click(), 10],
    ['Play Othello', () => square(page, 'f5').click(), 2],
  ];
  for (const [name, move, ply] of openings) {
    await page.goto(`${host.url}?ref=chat`);
    await button(page, name).click();
    await move();
    await expectPly(page, ply);
  }
  await button(page, 'Scores').click();
  await expect(page.locator('.mark.best').first()).toBeVisible();
});

test('an update waits for the home page, and for other tabs to close', async ({ visit, host }) => {
  const page = await install(visit);
  await button(page, 'Play Twenty-One Sticks').click();
  await button(page, 'Take 1').click();
  await page.evaluate(() => (window.loadedOnce = true));

  host.tamper = (path, body) => {
    if (path.endsWith('sw.js'))
      return body.toString().replace(/("index\.html",\s*"?revision"?:\s*")/, '$1new');
    return path.endsWith('index.html') ? body.toString().replace('<html', '<html data-version="new"') : body;
  };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await expectPly(page, 2);
  await expect(page.getByRole('alert')).toHaveCount(0);

  const other = await page.context().newPage();
  await other.goto(host.url);
  await button(other, 'Update').click();
  await expect(other.getByRole('alert')).toContainText('Close Parlour’s other tabs first');
  await expect(button(other, 'Update')).toBeVisible();
  await button(page, 'Take 1').click();
  await expectPly(page, 4);
  expect(await page.evaluate(() => window.loadedOnce)).toBe(true);

  await other.close();
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
  await page.getByRole('link', { name: 'Parlour, home' }).click();
  await button(page, 'Update').click();
  await expect(page.locator('html')).toHaveAttribute('data-version', 'new');
  await expect(page.getByRole('region', { name: 'Continue' })).toContainText('4 moves');
});

test('the manifest keeps to the sub-path, and its icons are there', async ({ host }) => {
  const html = await (await fetch(host.url)).text();
  const address = new URL(/<link rel="manifest" href="(.*?)"/.exec(html)[1], host.url);
  const manifest = await (await fetch(address)).json();
  expect([manifest.start_url, manifest.scope].map((path) => new URL(path, address).href)).toEqual([
    host.url,
    host.url,
  ]);
  expect(manifest.display).toBe('standalone');
  for (const { src } of manifest.icons) expect((await fetch(new URL(src, address))).status).toBe(200);
});

test('the page carries a strict content security policy, ahead of everything that it loads', async () => {
  const html = await readFile(join(DIST, 'index.html'), 'utf8');
  const [, before, policy] = /^([^]*?)<meta http-equiv="Content-Security-Policy" content="(.*?)"/.exec(html);
  expect(before).not.toMatch(/<script|<link/);
  expect(policy).toContain("default-src 'none'");
  expect(new Set(policy.split('; ').flatMap((rule) => rule.split(' ').slice(1)))).toEqual(
    new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]),
  );
});

test('the licences of the bundled code and the fonts are served', async ({ host }) => {
  const text = await (await fetch(`${host.url}licences.txt`)).text();
  for (const name of ['vue-router', 'valibot', 'Fraunces', 'Figtree', 'Workbox'])
    expect(text).toContain(`## ${name}`);
});

test('a game that cannot be fetched says so, and loads when tried again', async ({ visit, host }) => {
  host.tamper = (path, body) => (path.includes('screens') ? undefined : body);
  const page = await visit();
  await button(page, 'Play Othello').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  host.tamper = undefined;
  await button(page, 'Try again').click();
  await expect(square(page, 'f5')).toBeVisible();
});
