import { encodeGame } from '@parlour/engine/saves';
import { computer, linkTo, person, saveOf, storedTexts, storeSaves, storeTexts } from '../harness/saves.ts';
import { pastGames } from '../harness/scenes.ts';
import { expect, PHONE, test } from './support/app.ts';
import { button, expectPly, note, resign, square, storedSaves } from './support/table.ts';

const friends = (moves) => saveOf('othello', [person('Ann'), person('Ben')], { moves });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const rows = (page) => page.getByRole('list', { name: 'Saved games' }).getByRole('listitem');
const storedLines = async (page) => (await storedSaves(page)).map(({ moves }) => moves.join('')).sort();

test('a game survives a reload and a closed tab, and resigning takes it off the home page', async ({
  visit,
  host,
}) => {
  const page = await visit();
  await button(page, 'Play Normtech’s Revenge').click();
  await expectPly(page, 0);
  await page.reload();
  await page.getByRole('button', { name: /^Roll/ }).click();
  await page.getByRole('button', { name: /^Roll/ }).click();
  const rolled = await page.getByRole('list', { name: 'Rolls' }).textContent();
  await expect.poll(() => storedLines(page)).toEqual(['rollroll']);
  await page.close();

  const next = await page.context().newPage();
  await next.goto(host.url);
  await next.getByRole('region', { name: 'Continue' }).getByRole('link').click();
  await expect(next.getByRole('list', { name: 'Rolls' })).toHaveText(rolled);
  await resign(next);
  await link(next, 'Statistics').click();
  await expect(next.getByRole('row', { name: /Solo/ }).getByRole('cell')).toHaveText([
    '0',
    '1',
    '0',
    '0',
    '0',
    '0',
  ]);
  await link(next, 'Parlour, home').click();
  await next.locator('.home[aria-busy=false]').waitFor();
  await expect(next.getByRole('region', { name: 'Continue' })).toHaveCount(0);
});

test('two tabs follow each other, and a game that one deletes stays deleted', async ({ visit }) => {
  const first = await visit(friends(['f5']));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectPly(second, 1);
  await square(first, 'd6').click();
  await expectPly(second, 2);
  await square(second, 'c3').click();
  await expectPly(first, 3);
  expect(await storedLines(first)).toEqual(['f5d6c3']);

  await link(first, 'History').click();
  await first.getByRole('button', { name: /^Delete/ }).click();
  await button(first, 'Delete').click();
  await expect(second.getByRole('alert')).toContainText('deleted somewhere else');
  await square(second, 'd3').click();
  await second.reload();
  await expect(second.getByText('It may have been deleted.')).toBeVisible();
  expect(await storedLines(first)).toEqual([]);
});

test('settings from two tabs both hold', async ({ visit }) => {
  const first = await visit(friends(['f5']));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(first, 'Settings').click();
  await first.getByRole('radio', { name: 'Dark' }).check();
  await expect(second.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(second, 'Mute').click();
  await expect
    .poll(() => first.evaluate(() => JSON.parse(localStorage['parlour:preferences'])))
    .toMatchObject({ theme: 'dark', sound: true });
});

test('a database that the browser closes without a word is opened again', async ({ visit }) => {
  const remember = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.lastDatabase = this;
      return transaction.apply(this, args);
    };
  };
  const page = await visit(friends(['f5']), { before: remember });
  await page.evaluate(() => window.lastDatabase.close());
  await square(page, 'd6').click();
  await expect.poll(() => storedLines(page)).toEqual(['f5d6']);
});

test('the unfinished games are listed alone, Back keeps the place, and the risk to storage is told once', async ({
  visit,
}) => {
  const page = await visit();
  await storeSaves(page, [...pastGames(4), ...Array.from({ length: 45 }, () => friends(['f5']))]);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('install Parlour as an app');
  await link(page, 'All 45 unfinished games').click();
  await button(page, 'Show more').click();
  await expect(rows(page)).toHaveCount(45);
  await rows(page).last().getByRole('link').click();
  await expectPly(page, 1);
  await page.goBack();
  await expect(rows(page).nth(44)).toBeInViewport();
  await link(page, 'Parlour, home').click();
  await page.locator('.home[aria-busy=false]').waitFor();
  await expect(page.getByRole('status')).toHaveCount(0);
});

test('damaged saves are named and left alone, and the others still list', async ({ visit, host }) => {
  const page = await visit();
  const good = friends(['f5']);
  const text = (id, changes) => JSON.stringify({ ...good, id, ...changes });
  const items = [
    ['cut', text('cut').slice(0, 90)],
    ['empty', ''],
    ['illegal', text('illegal', { moves: ['a1'] })],
    ['newer', text('newer', { version: 99 })],
  ];
  await storeTexts(page, [...items, ['sound', text('sound')]]);
  await link(page, 'History').click();
  await expect(page.getByRole('alert').locator('p')).toHaveText([
    /game cut\. It is cut off/,
    /game empty\. It is empty/,
    /game newer\. .*newer version/,
  ]);
  await expect(rows(page)).toHaveCount(2);
  await page.goto(`${host.url}#/play/illegal`);
  await expect(page.getByText('Its move 1, "a1", cannot be played.')).toBeVisible();
  expect((await storedTexts(page)).slice(0, 4)).toEqual(items.map(([, stored]) => stored));
});

test('with storage denied, play goes on to a replay under one warning', async ({ visit }) => {
  const deny = () => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  };
  const page = await visit('', { before: deny });
  await button(page, 'Play Normtech’s Revenge').click();
  for (let roll = 0; roll < 5; roll++) await page.getByRole('button', { name: /^Roll/ }).click();
  await expect(page.getByRole('alert')).toHaveText(
    'This game is not being saved: this browser does not allow storage.',
  );
  await link(page, 'Replay').click();
  await button(page, 'Back').click();
  await expectPly(page, 4);
});

test('with storage full, play goes on, survives a reload, and is saved once there is room', async ({
  visit,
}) => {
  const fillable = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...item) {
      if (sessionStorage.full) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, item);
    };
  };
  const page = await visit(friends(['f5']), { before: fillable });
  await page.evaluate(() => (sessionStorage.full = 'yes'));
  await square(page, 'd6').click();
  await square(page, 'c3').click();
  await expect(page.getByRole('alert')).toHaveText(
    'This game is not being saved: this browser’s storage is full.',
  );
  await page.reload();
  await expectPly(page, 3);
  await expect(page.getByRole('alert')).toContainText('storage is full');

  await page.evaluate(() => delete sessionStorage.full);
  await square(page, 'd3').click();
  await expect.poll(() => storedLines(page)).toEqual(['f5d6c3d3']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a game that ends just before a reload reaches the library', async ({ visit }) => {
  const page = await visit(saveOf('dice', [person()]));
  await page.getByRole('button', { name: /^Roll/ }).waitFor();
  // The page goes before any of its writes is done.
  await page.evaluate(
    () =>
      (IDBDatabase.prototype.transaction = () => ({
        objectStore: () => ({ get: () => ({}), getAll: () => ({}), getAllKeys: () => ({}) }),
      })),
  );
  while ((await page.locator('[data-phase=over]').count()) === 0)
    await page.getByRole('button', { name: /^Roll/ }).dispatchEvent('click');
  await page.reload();
  await expect
    .poll(async () => (await storedTexts(page)).map((text) => JSON.parse(text).outcome !== null))
    .toEqual([true]);
});

test('a copied link carries a game to another browser, no server sees it, and an older one loses no move', async ({
  visit,
  host,
}) => {
  const save = friends(['f5']);
  const page = await visit(save, { permissions: ['clipboard-read', 'clipboard-write'] });
  await square(page, 'd6').click();
  await button(page, 'Share').click();
  await button(page, 'Carry it to another device').click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const code = await page.getByRole('textbox', { name: 'Game code' }).inputValue();
  expect(copied).toBe(`${host.url}#/open/${code}`);

  await expectPly(await visit(`#${code}`), 2);
  expect(host.requests.join()).not.toContain('PLR');

  await expect.poll(() => storedLines(page)).toEqual(['f5d6']);
  await page.goto(host.url + linkTo(save));
  await expect(page.getByRole('alert')).toContainText('That code is behind');
  await expectPly(page, 2);
});

test('a pasted code may be wrapped by mail, and a mistyped or huge one is refused', async ({ show }) => {
  const page = await show('#/open');
  const code = encodeGame(friends(['f5', 'd6', 'c3'])).value;
  const paste = async (text) => {
    await page.getByRole('textbox').fill(text);
    await button(page, 'Open the game').click();
  };
  await paste(code.slice(0, 12) + (code[12] === 'a' ? 'b' : 'a') + code.slice(13));
  await expect(page.getByRole('alert')).toContainText('mistyped');
  await paste('PLR '.repeat(3_000));
  await expect(page.getByRole('alert')).toContainText('never longer than');
  await paste(`Your move!\n> ${code.slice(0, 20)}\r\n> ${code.slice(20)}  \n`);
  await expectPly(page, 3);
});

test('a game that can still go on has no replay to give its secrets away', async ({ show }) => {
  const page = await show(saveOf('battleship', [person(), computer('classic')], { randomMoves: 12 }));
  await page.goto(page.url().replace('/play/', '/replay/'));
  await expect(page).toHaveURL(/\/play\//);
  await expect(page.locator('.sea .ship')).toHaveCount(5);
});

test('names stay text and keep the layout', async ({ visit, host }) => {
  const names = ['<img src=x onerror=alert(1)>"\'&', '名前🎲Zoë'.repeat(6)];
  const save = saveOf('sticks', names.map(person), { options: { total: 5 }, moves: ['2', '2'] });
  const page = await visit(save, PHONE);
  const expectFit = async () =>
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(page.locator('.plates bdi')).toHaveText(names);
  await button(page, 'Take 1').click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(`${names[1]} wins`);
  await expect(note(page)).toContainText(names[0]);
  await expectFit();
  await page.goto(`${host.url}#/history`);
  await expect(rows(page)).toContainText(names.join(' v '));
  await expectFit();
});

test('games are exported, imported without duplicates, counted, filtered and deleted', async ({ visit }) => {
  const source = await visit();
  const saves = pastGames(8);
  await storeSaves(source, saves);
  await link(source, 'History').click();
  const [download] = await Promise.all([source.waitForEvent('download'), button(source, 'Export').click()]);
  const exported = Buffer.concat(await (await download.createReadStream()).toArray());

  const page = await visit('#/history');
  const pick = (buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
  await pick(exported);
  await expect(page.getByRole('status')).toHaveText('Added 8 games.');
  await pick(Buffer.from(`\ufeff${exported.toString().replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('status')).toHaveText('Added 0 games, 8 already here.');
  await pick(exported.subarray(0, 200));
  await expect(page.getByRole('alert')).toContainText('Cannot import "games.json". It is cut off');

  await page.getByRole('radio', { name: 'Othello' }).check();
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).first()).toContainText('assisted');
  await page
    .getByRole('button', { name: /^Delete/ })
    .last()
    .click();
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(page).getByRole('link')).toBeFocused();

  await link(page, 'Statistics').click();
  const won = Number(saves[3].outcome.verdicts[0] === 'win');
  const counts = [won, 1 - won, 0, 0, 0, 1].map(String);
  await expect(page.getByRole('table', { name: 'Othello' }).getByRole('cell')).toHaveText(counts);
});
