// A club evening from end to end: a browser organises it, a phone and a terminal play, and a wall shows it.
import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { open } from '../apps/tui/test/screen/parlour.ts';
import { expect, PHONE } from '../apps/web/test/support/app.ts';
import { button, resign, square } from '../apps/web/test/support/table.ts';
import { faultsOf, serve, visit } from './live.ts';

test('each round opens by itself on a phone and in a terminal, and the wall follows', async () => {
  const organiser = await visit((await serve()).url);
  await organiser.getByRole('link', { name: 'Club events' }).click();
  await organiser.getByRole('textbox', { name: 'Title' }).fill('<b>Friday');
  await button(organiser, 'Make the event').click();
  const link = await organiser.getByRole('textbox', { name: 'Link to the event' }).inputValue();
  expect(organiser.url()).toBe(link);

  const ann = await visit(link, PHONE);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Enter the event').tap();
  await expect(organiser.getByRole('table')).toContainText('Ann');
  const bob = await open(['join', link]);
  await bob.until('What is your name?');
  await bob.press('ann\r', /already|taken/);
  await bob.press('\x15Bob\r', '2 players have entered');
  const wall = await visit(`${link}/wall`);

  await button(organiser, 'Start round 1').click();
  await bob.until(/Place a black disc|Waiting for Ann/);
  await ann.reload();
  if (bob.text.includes('Waiting for Ann')) await square(ann, 'f5').tap();
  else bob.type('f5\r');
  const board = wall.getByRole('list', { name: 'Boards' }).getByRole('listitem');
  await expect(board).toHaveText(/[nb]4.*[nb]1/);
  await expect(button(ann, 'Undo')).toHaveCount(0);

  // Two who come late play on a real board, and so do their opponents.
  await organiser.getByRole('textbox', { name: /Add people/ }).fill('Cy\nDi');
  await button(organiser, 'Add').click();
  await expect(organiser.getByRole('table', { name: 'Standings' })).toContainText('Di');
  await resign(ann);
  await bob.until('Round 1 is over');
  await ann.getByRole('dialog').getByRole('link', { name: 'Standings' }).tap();
  expect(await faultsOf(ann)).toEqual([]);

  await button(organiser, 'Start round 2').click();
  await bob.until('on a real board');
  await expect(board).toHaveCount(2);
  for (const number of [1, 2]) {
    await button(organiser, `Enter the result of board ${number}`).click();
    await organiser.getByRole('dialog').getByRole('textbox').fill('32-32');
    await button(organiser, 'Save').click();
  }
  await bob.until(/1 +Bob +1½/);
  expect(await faultsOf(organiser)).toEqual([]);
  const saving = organiser.waitForEvent('download');
  await button(organiser, 'Export CSV').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain('1,Bob,1.5');
  await wall.reload();
  await expect(wall.getByRole('list', { name: 'Standings' })).toHaveText(/^1Bob1½/);
});
