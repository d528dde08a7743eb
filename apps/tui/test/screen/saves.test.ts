import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  computer,
  FRIENDS,
  KEYS,
  open,
  PERSON,
  quickHome,
  quit,
  resume,
  saveOf,
  savesIn,
} from './parlour.ts';
import { scratch, squaresOf, store } from './parlour.ts';
import { show, showSave } from './show.ts';

const WON = squaresOf('f5f4c3c6c5d6f3c4c7');
const AGAINST_EASY = [PERSON, computer('easy')];

test('the menu offers to continue, and the dice are as they were left', async () => {
  const first = await open(['play', 'dice']);
  await first.press('\r\r', 'Roll the die (3 of 5)');
  const table = first.text;
  await quit(first);
  const second = await open([], { home: first.home });
  await second.until("Continue Normtech's Revenge");
  await second.press('\r', () => second.text === table);
});

test('resigning asks first, counts as a loss, and takes the game off the menu', async () => {
  const terminal = await showSave(saveOf('othello', ['f5', 'd6'], AGAINST_EASY));
  await terminal.press('X', 'Resign this game?');
  await terminal.press('n', 'Place a black disc');
  await terminal.press('Xy', 'You lose. You resigned.');
  await terminal.press(KEYS.escape, 'Statistics');
  await terminal.press('%', /easy +0 +1 +0/);
  await terminal.press(KEYS.escape, 'History');
  await terminal.press(KEYS.up, '1 game, 0 unfinished');
  expect(terminal.text).not.toContain('Continue Othello');
});

test('a finished game is replayed, counted and deleted', async () => {
  const helped = { ...saveOf('othello', WON, AGAINST_EASY), assisted: { hint: true, undo: false } };
  const terminal = await show([], { home: store([helped, saveOf('othello', WON, AGAINST_EASY)]) });
  await terminal.press('%', /easy +2 +0 +0 +1 +1 +1/);
  await terminal.press(KEYS.escape, 'History');
  await terminal.press('h', '*You win');
  await terminal.press('\r', 'Move 0 of 9');
  await terminal.press(KEYS.right.repeat(2), /White plays f4[^]*Move 2 of 9/);
  await terminal.press(KEYS.end, /│ +You win +│[^]*You win\. Black 13-0/);
  await terminal.press(KEYS.escape, '1 of 2');
  await terminal.press('d', 'Delete this game for good?');
  await terminal.press('y', '1 of 1');
  expect(savesIn(terminal.home)).toHaveLength(1);
});

test('History is searched, and shows a long result whole', async () => {
  const late = { ...saveOf('sticks', ['1'], FRIENDS), outcome: { verdicts: ['loss', 'win'], timedOut: 0 } };
  const terminal = await show([], { home: store([late, saveOf('othello', WON, AGAINST_EASY)]) });
  await terminal.press('h', /Sticks .*Ann ran out of time/);
  await terminal.press('/', 'Search:');
  await terminal.press('time ann', '1 of 1');
  expect(terminal.text).not.toContain('Othello');
  await terminal.press('q', 'No game has all of those words.');
  await terminal.press(KEYS.escape, '1 of 2');
});

test('a code is shown and copied, and opens elsewhere however it is wrapped', async () => {
  const here = await showSave(saveOf('othello', ['f5', 'd6'], FRIENDS));
  await here.press('s3', /PLR\w+/);
  const [code] = /PLR\w+/.exec(here.text);
  expect(here.emulator.modes.mouseTrackingMode).toBe('none');
  await here.press('c', /Copied|asked to copy/);
  expect(here.output).toContain(`\x1b]52;c;${btoa(code)}\x07`);
  await here.close();

  const there = await show();
  await there.press('O', 'Paste a game code');
  there.paste(code.slice(0, 12) + (code[12] === 'a' ? 'b' : 'a') + code.slice(13));
  await there.press('\r', 'mistyped');
  await there.press(KEYS.escape, 'Settings');
  there.paste(`> ${code.slice(0, 20)}\r\n> ${code.slice(20)}`);
  await there.until(/White plays d6[^]*Ann: Place a black disc/);
});

test('games are exported and imported without duplicates, and no file is replaced unasked', async () => {
  const cwd = scratch();
  const file = join(cwd, 'parlour-games.json');
  writeFileSync(file, 'precious');
  const here = await show([], {
    cwd,
    home: store([saveOf('othello', WON, FRIENDS), saveOf('sticks', ['1'], FRIENDS)]),
  });
  await here.press('h', '1 of 2');
  await here.press('e\r\r', 'lose what it holds?');
  expect(readFileSync(file, 'utf8')).toBe('precious');
  await here.press('y', 'Exported 2 games');
  await here.close();

  const there = await show([], { cwd });
  await there.press('himissing.json\r', /no\s+such\s+file/);
  await there.press(`${KEYS.ctrlU}'parlour-games.json'\r`, 'Added 2 games.');
  await there.press('\r', 'Added 0 games, 2 already here.');
  await there.press(KEYS.escape, '1 of 2');
});

test('a paste that is no code, path or export is refused', async () => {
  const terminal = await open();
  const nonsense = `\0\x1b[2J${'nonsense\n'.repeat(20_000)}`;
  terminal.paste(nonsense);
  await terminal.until('A game code is never longer than');
  await terminal.press('hi', 'Give the path');
  terminal.paste(nonsense);
  await terminal.until('Nothing was imported.');
});

test('a mistyped path to a saved game is not taken for a code', async () => {
  const terminal = await show([], { cwd: scratch() });
  await terminal.press('O', 'Paste a game code');
  await terminal.press('gmae.json\r', /no\s+such\s+file/);
});

test('a damaged save is named and left alone, and the others still list', async () => {
  const home = store([saveOf('sticks', ['1'], FRIENDS)]);
  const damaged = join(home, 'games', 'damaged.json');
  writeFileSync(damaged, '{"format":"parlour-sa');
  const terminal = await show([], { home, columns: 120 });
  await terminal.until(/Cannot open .*damaged\.json/);
  await terminal.press('h', '1 game cannot be read');
  expect(terminal.text).toContain('Ann v Bob');
  await terminal.press('!', /Games that cannot be read[^]*damaged\.json/);
  expect(readFileSync(damaged, 'utf8')).toBe('{"format":"parlour-sa');
});

test('when storage fails, play goes on under one warning', async () => {
  const home = quickHome();
  writeFileSync(join(home, 'games'), 'a file where the folder should be');
  const terminal = await open(['play', 'sticks', '--friend'], { home });
  await terminal.press('1\r', 'This game is not being saved');
  await terminal.press('2\r', 'Total 3 of 21');
  expect(terminal.text.match(/not being saved/g)).toHaveLength(1);
});

test('two terminals that take one game different ways keep both lines', async () => {
  const save = saveOf('othello', ['f5'], FRIENDS);
  const one = await resume(save);
  const other = await open(['resume', save.id], { home: one.home });
  await one.press('d6\r', 'White plays d6');
  await quit(one);
  await other.press('f6\r', 'both lines are kept');
  expect((await quit(other)).map(({ moves }) => moves.join('')).sort()).toEqual(['f5d6', 'f5f6']);
});
