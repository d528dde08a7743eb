import { computer, person, saveOf, transcript } from '../harness/saves.ts';
import { expect, test } from './support/app.ts';
import {
  announced,
  button,
  expectPly,
  holdComputer,
  message,
  note,
  scores,
  square,
  squaresWith,
  storedSave,
  storedSaves,
  type,
} from './support/table.ts';

const PASS8 = transcript('f5f6d3g5h5h4f7h6');
const friends = (moves = []) => saveOf('othello', [person('Ann'), person('Ben')], { moves });
const against = (level, moves = []) => saveOf('othello', [person(), computer(level)], { moves });

test('a screen reader hears each move and the pass, and undo keeps the right side to move', async ({
  show,
}) => {
  const page = await show(friends());
  await type(page, ...PASS8);
  await expect(scores(page)).toHaveText(['8', '4']);
  const heard = (await announced(page)).filter((text) => /plays|passes/.test(text));
  expect(heard.map((text) => /[a-h][1-8]|Black passes/.exec(text)[0])).toEqual([...PASS8, 'Black passes']);
  await expect(message(page)).toHaveText('Ben: Place a white disc.');
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText(/White plays h6.*Black passes/);

  await type(page, 'c5');
  for (const h6 of [/white/, /legal move/]) {
    await button(page, 'Undo').click();
    await expect(message(page)).toHaveText('Ben: Place a white disc.');
    await expect(square(page, 'h6')).toHaveAccessibleName(h6);
  }
  await button(page, 'Redo').click();
  await expect(scores(page)).toHaveText(['8', '4']);
});

test('the dialog names the winner, and undoing the end leaves the result standing', async ({ visit }) => {
  const page = await visit(friends(transcript('f5f4c3c6c5d6f3c4')));
  await square(page, 'c7').click();
  await expect(page.getByRole('dialog', { name: 'Ann wins' })).toContainText(
    'Black 13–0 White, 64–0 by tournament rules',
  );
  await button(page, 'Close').click();
  await button(page, 'Undo').click();
  await expect(message(page)).toHaveText('Ann: Place a black disc.');
  await expect(page.getByRole('alert')).toContainText('practice copy');
  await expect
    .poll(async () =>
      (await storedSaves(page)).map(({ origin, outcome }) => `${origin} ${outcome?.verdicts}`).sort(),
    )
    .toEqual(['played win,loss', 'retry undefined']);
});

test('an illegal or nonsensical move gets a sentence and changes nothing', async ({ show }) => {
  const page = await show(friends());
  await square(page, 'a1').click();
  await expect(note(page)).toHaveText('a1 is not legal: it would flip nothing.');
  await type(page, '<b>zz');
  await expect(note(page)).toContainText('"<b>zz" is not a square');
  await expectPly(page, 0);
});

test('hovering previews the flips, and the last move is marked', async ({ show }) => {
  const page = await show(friends());
  await expect(squaresWith(page, 'legal move')).toHaveCount(4);
  await square(page, 'f5').hover();
  await expect(page.locator('[role=gridcell]:has(.doomed)')).toHaveAccessibleName('e5, white');
  await square(page, 'f5').click();
  await expect(squaresWith(page, 'last move')).toHaveAccessibleName('f5, black, last move');
});

test('no move lands early or late while the computer thinks', async ({ visit }) => {
  const page = await visit(against('easy', ['f5', 'd6']));
  const release = await holdComputer(page);
  await square(page, 'c3').click();
  await square(page, 'c4').click();
  await expect(note(page)).toHaveText('It is not your turn.');

  await page.getByRole('link', { name: 'Parlour, home' }).click();
  await button(page, 'Play Othello').click();
  release();
  await square(page, 'd3').click();
  await expectPly(page, 2);
  await expect
    .poll(async () => (await storedSaves(page)).map(({ moves }) => moves.length).sort())
    .toEqual([2, 3]);
});

test('a hint rings a legal move, and the overlay scores every one', async ({ show }) => {
  const { moves } = saveOf('othello', [person(), person()], { randomMoves: 50 });
  const page = await show(friends(moves.filter((move) => move !== 'pass')));
  await page.keyboard.press('o');
  await page.keyboard.press('h');
  await expect(squaresWith(page, 'scores exactly')).toHaveCount(
    await squaresWith(page, 'legal move').count(),
  );
  await expect(squaresWith(page, 'suggested')).toHaveAccessibleName(/legal move.*the best/);
  await squaresWith(page, 'suggested').click();
  await expect(squaresWith(page, 'suggested')).toHaveCount(0);
  await expect.poll(async () => (await storedSave(page))?.assisted.hint).toBe(true);
});

test('weights that fail to load are reported, and can be tried again', async ({ visit, host }) => {
  host.tamper = (path, body) => (path.includes('weights') ? undefined : body);
  const page = await visit(against('hard', ['f5', 'd6']));
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert')).toContainText('The hint could not be worked out.');
  await square(page, 'c3').click();
  await expect(message(page)).toContainText('The computer could not move.');

  host.tamper = undefined;
  await button(page, 'Try again').click();
  await expectPly(page, 4);
});
