import { computer, linkTo, person, saveOf } from '../harness/saves.ts';
import { expect, PHONE, test } from './support/app.ts';
import {
  button,
  centreOf,
  expectPly,
  labels,
  message,
  note,
  resign,
  rest,
  settled,
  square,
  squaresWith,
  type,
} from './support/table.ts';

const FLEET = ['a1 right', 'a2 right', 'a3 right', 'a4 right', 'a5 right'];
const duel = (deal = {}) => saveOf('battleship', [person(), computer('classic')], deal);
const battle = (options = {}) => duel({ options, moves: [...FLEET, ...FLEET] });
const SHIP = /carrier|battleship|cruiser|submarine|destroyer/;
const shipSquares = async (page) => (await labels(page)).filter((label) => SHIP.test(label));
const carrier = async (page) =>
  (await labels(page)).flatMap((label) => /^(\w+), carrier/.exec(label)?.[1] ?? []);

/** An otherwise empty sea, with the carrier from B2 to F2 and the battleship in hand. */
async function loneCarrier(open, settings = {}) {
  const page = await open(duel(), settings);
  await button(page, 'Clear').click();
  while (!(await page.getByText('facing right').first().isVisible())) await button(page, 'Turn').click();
  const { x, y } = await centreOf(square(page, 'B2'));
  await page.mouse.click(x, y);
  expect(await carrier(page)).toEqual(['B2', 'C2', 'D2', 'E2', 'F2']);
  return page;
}

test('picking up the carrier, pressing Random and clicking water leaves five ships', async ({ show }) => {
  const page = await show(duel());
  await page.getByRole('button', { name: /^carrier/ }).click();
  await button(page, 'Random').click();
  await squaresWith(page, 'water').first().click();
  expect(await shipSquares(page)).toHaveLength(17);
  await expect(page.locator('.sea .ship')).toHaveCount(5);
});

test('a mouse previews, is refused with a reason, and drags', async ({ show }) => {
  const page = await loneCarrier(show);
  await square(page, 'A2').hover();
  await expect(page.locator('.preview.refused')).toBeVisible();
  await square(page, 'A2').click();
  await expect(note(page)).toHaveText('The battleship would overlap the carrier.');
  await square(page, 'D2').dragTo(square(page, 'F7'));
  expect(await carrier(page)).toEqual(['D7', 'E7', 'F7', 'G7', 'H7']);
  await button(page, 'Ready').click({ force: true });
  await expect(note(page)).toHaveText('The battleship is not placed yet.');
});

test('a finger drags a ship, and turns one with a tap', async ({ visit }) => {
  const page = await loneCarrier(visit, PHONE);
  const cdp = await page.context().newCDPSession(page);
  for (const [kind, name] of [['touchStart', 'B2'], ['touchMove', 'B4'], ['touchMove', 'A6'], ['touchEnd']]) {
    await cdp.send('Input.dispatchTouchEvent', {
      type: kind,
      touchPoints: name ? [await centreOf(square(page, name))] : [],
    });
  }
  await expect.poll(() => carrier(page)).toEqual(['A6', 'B6', 'C6', 'D6', 'E6']);
  for (const name of ['G1', 'G2', 'G3', 'G4']) await square(page, name).tap();
  await square(page, 'C6').tap();
  await expect.poll(() => carrier(page)).toEqual(['A6', 'A7', 'A8', 'A9', 'A10']);

  const dock = page.getByRole('button', { name: /^carrier/ });
  for (const [kind, target] of [
    ['touchStart', dock],
    ['touchMove', square(page, 'C8')],
    ['touchMove', square(page, 'C3')],
    ['touchEnd'],
  ]) {
    await cdp.send('Input.dispatchTouchEvent', {
      type: kind,
      touchPoints: target ? [await centreOf(target)] : [],
    });
  }
  await expect.poll(() => carrier(page)).toEqual(['C3', 'C4', 'C5', 'C6', 'C7']);
});

test('a typed place moves one ship, and half a fleet outlasts the browser', async ({ visit }) => {
  const page = await visit();
  await button(page, 'Play Battleship').click();
  await type(page, ...FLEET, 'a10 right');
  expect([await carrier(page), (await shipSquares(page)).length]).toEqual([
    ['A10', 'B10', 'C10', 'D10', 'E10'],
    17,
  ]);
  await expect(button(page, 'Hint')).toHaveCount(0);
  await button(page, 'Clear').click();
  await type(page, 'J1-J5');

  const next = await page.context().newPage();
  await next.goto(page.url());
  await expect.poll(() => carrier(next)).toEqual(['J1', 'J2', 'J3', 'J4', 'J5']);
  await expect(next.locator('.sea .ship:not(.preview *)')).toHaveCount(1);
});

test('the keyboard moves and turns a ship, and reloading moves none', async ({ show }) => {
  const page = await loneCarrier(show);
  for (const name of ['G7', 'G8', 'G9', 'G10']) await square(page, name).click();
  await page.mouse.move(0, 0);
  await square(page, 'B2').focus();
  for (const key of ['Enter', 'ArrowDown', 'r', 'Enter', 'Enter', 'ArrowRight', 'Escape'])
    await page.keyboard.press(key);
  expect(await carrier(page)).toEqual(['B3', 'B4', 'B5', 'B6', 'B7']);

  const before = await shipSquares(page);
  await page.reload();
  await expect.poll(() => shipSquares(page)).toEqual(before);
  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('heading', { name: 'History' }).waitFor();
  await page.goBack();
  await expect.poll(() => shipSquares(page)).toEqual(before);
});

test('typed squares match the labels, a repeat costs nothing, and a sinking is an event', async ({
  visit,
}) => {
  const page = await visit(battle(), { reducedMotion: 'no-preference' });
  await type(page, '7 3');
  await expect(square(page, 'C7')).toHaveAccessibleName('C7, miss');
  await expectPly(page, 12);
  await type(page, 'c7');
  await expect(note(page)).toHaveText('You have already fired at C7.');

  await square(page, 'A5').click();
  await expectPly(page, 14);
  await square(page, 'A5').click();
  await expect(note(page)).toHaveText('You have already fired at A5.');
  await expect(page.getByText('2 long, afloat')).toBeAttached();
  await square(page, 'B5').click();
  await expect(page.locator('.sinking')).toHaveText('Enemy destroyer sunk');
  await expect(page.getByText('2 long, sunk')).toBeAttached();
  await expect(page.locator('.board .ship.sunk')).toHaveCount(1);
});

test('a salvo tells nothing until its last shot', async ({ show }) => {
  const page = await show(battle({ salvo: true }));
  await type(page, 'a1', 'e9', 'b1', 'j9');
  await square(page, 'E9').click();
  await type(page, 'j8');
  await expect(squaresWith(page, 'aimed at')).toHaveCount(4);
  await expect(squaresWith(page, 'hit')).toHaveCount(0);
  await type(page, 'j7');
  await expect(squaresWith(page, 'hit')).toHaveCount(2);
  await expectPly(page, 20);
  await expect(note(page)).toContainText('You fire: A1 hit, B1 hit, J9 miss, J8 miss, J7 miss.');
});

test('the hint and heat map advise, and a loss shows both fleets and weighs the shots', async ({ show }) => {
  const page = await show(battle());
  await square(page, 'C3').click();
  await settled(page, 11);
  await button(page, 'Heat map').click();
  await expect(squaresWith(page, '% chance')).toHaveCount(99);
  await button(page, 'Hint').click();
  await expect(squaresWith(page, 'suggested')).toHaveAccessibleName(/^(B3|D3|C2|C4),/);
  await expect(page.locator('.sea .ship')).toHaveCount(5);

  await resign(page);
  const dialog = page.getByRole('dialog', { name: 'You lose' });
  await expect(dialog).toContainText(/Skill.*Luck/);
  await dialog.getByText('Each shot’s chance').click();
  await expect(dialog.getByRole('row').last()).toHaveText(/C3\s*Hit\s*\d+%\s*\d+% at \w+/);
  await expect(page.locator('.sea .ship')).toHaveCount(10);
});

const ROWS = ['a1', 'a3', 'a5', 'a7', 'e7', 'f1', 'f3', 'f5', 'i1', 'i3'];
const BENS_SHOTS = ['j10', 'i10', 'h10', 'g10', 'f10'];

test.for([{ salvo: true }, { fleet: 'russian', shootAgain: true }])(
  'between two people, the page that Ben sees is the same wherever Ann hides her fleet: %j',
  async (options, { show }) => {
    const fleet = ROWS.slice(0, options.fleet ? 10 : 5).map((stern) => `${stern} right`);
    const shots = BENS_SHOTS.slice(0, options.salvo ? 5 : 1);
    const page = await show();

    async function whatBenSees(annsFleet) {
      const seen = [];
      const look = async () => seen.push((await page.locator('main').innerHTML()).replace(/\bv-\d+/g, ''));
      const save = saveOf('battleship', [person('Ben'), person('Ann')], { options, moves: fleet });
      await page.evaluate((hash) => (location.hash = hash), linkTo(save));
      await button(page, 'I have the screen').click();
      await button(page, 'Clear').click();
      await type(page, ...annsFleet, 'ready');
      await page.getByRole('textbox', { name: 'Type a move' }).fill(annsFleet[0]);
      await button(page, 'End turn').click();
      await expect(page.getByRole('textbox', { name: 'Type a move' })).toHaveValue('');
      await look();
      await rest(page);
      await page.keyboard.press('Enter');
      await type(page, ...shots);
      await expect(message(page)).toHaveText('It is Ann’s turn next.');
      await look();
      return seen;
    }

    const lower = fleet.map((move) => move.replace(/\d/, (row) => String(Number(row) + 1)));
    expect(await whatBenSees(lower)).toEqual(await whatBenSees(fleet));
  },
);
