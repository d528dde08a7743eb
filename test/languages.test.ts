// The screens that need a server, in each app's pseudo-language. The apps' own tests have the rest.
import { test } from 'vitest';
import { open } from '../apps/tui/test/screen/parlour.ts';
import * as pseudo from '../apps/tui/test/screen/pseudo.ts';
import { expect, PHONE } from '../apps/web/test/support/app.ts';
import {
  clippedText,
  markedCatalogue,
  misfits,
  untranslated,
  widenText,
} from '../apps/web/test/support/screen-checks.ts';
import { button, resign } from '../apps/web/test/support/table.ts';
import { shouted } from '../packages/client/scripts/pseudo.ts';
import { serve, visit } from './live.ts';

const phoneAt = (address) =>
  visit(address, { ...PHONE, locale: 'fr' }, async (context) => {
    await context.route('**/*.po', (route) => route.fulfill({ body: markedCatalogue() }));
    await context.addInitScript(widenText);
  });
const terminalAt = (link) => open(['join', link, '--lang', 'fr'], { env: pseudo.inPseudoLanguage() });

async function checkPage(page, shown) {
  await expect(page.locator('body')).toContainText(shown);
  const faults = [await untranslated(page), await misfits(page), await clippedText(page)];
  expect(faults.flat(), shown).toEqual([]);
}

async function checkTerminal(terminal, keys, shown) {
  await terminal.press(keys, shouted(shown));
  expect(await pseudo.untranslated(terminal), terminal.text).toEqual([]);
}

test('the screens of a live game are all translated, and fit', async () => {
  const ann = await phoneAt((await serve()).url);
  await ann.getByRole('link', { name: 'Play a friend live' }).click();
  await checkPage(ann, 'Your name');
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Get an invitation').click();
  await checkPage(ann, 'Cancel the invitation');
  await checkPage(await phoneAt(ann.url()), 'Join the game');

  const bob = await terminalAt(ann.url());
  await checkTerminal(bob, '', 'Waiting for');
  await button(ann, 'Offer draw').click();
  await checkPage(ann, 'You have offered a draw');
  await checkTerminal(bob, '', 'offers a draw');
  await checkTerminal(bob, 'y', 'agree');
  await checkPage(ann, 'Rematch');
});

test('the screens of an event are all translated, and fit', async () => {
  const ann = await phoneAt((await serve()).url);
  await ann.getByRole('link', { name: 'Club events' }).click();
  await checkPage(ann, 'Make the event');
  await ann.getByRole('textbox', { name: 'Title' }).fill('2027');
  await button(ann, 'Make the event').click();
  await checkPage(ann, 'Start round 1');

  const ben = await phoneAt(ann.url());
  await checkPage(ben, 'Enter the event');
  await ben.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await button(ben, 'Enter the event').tap();
  const bob = await terminalAt(ann.url());
  await checkTerminal(bob, '', 'What is your name?');
  await checkTerminal(bob, 'Bob\r', 'have entered');
  await expect(ann.getByRole('table')).toContainText(['Ben']);

  const wall = await phoneAt(`${ann.url()}/wall`);
  await button(ann, 'Start round 1').click();
  await checkPage(ben, 'Resign');
  await wall.getByRole('list', { name: 'Boards' }).waitFor();
  for (const page of [ann, wall]) await checkPage(page, 'Round 1');
  await resign(ben);
  await checkTerminal(bob, '', 'Final standings');
  await checkPage(ann, 'Final standings');
});
