import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS, NO_COLOUR, open, quickHome, quit } from './parlour.ts';
import { show } from './show.ts';

test('a program plays under the full screen, which says why it forfeits', async () => {
  const terminal = await open(['play', 'sticks', '--second', '--level', 'run:echo seven']);
  await terminal.until('It answered "seven"');
});

test('dice is played from the menu with Enter alone, showing pips, odds and the chart', async () => {
  const terminal = await open([], { home: quickHome({ animation: 'on' }), ...NO_COLOUR });
  await terminal.press('\r\r', 'Chance of winning: 50% (3,888 in 7,776)');
  await terminal.press('\r'.repeat(5), /You (win|lose)/);
  const rolls = /\[(\d \d \d \d \d)\]/.exec(terminal.text)[1].split(' ').map(Number);
  const total = rolls.reduce((sum, roll) => sum + roll);
  expect(terminal.text.match(/●/g)).toHaveLength(total);
  expect(terminal.text).toContain(`You ${total >= 18 ? 'win' : 'lose'}. Total ${total}`);
  const { x, y } = terminal.find('▲');
  expect(parseInt(terminal.lines[y + 1].slice(x))).toBe(total);
  await terminal.press(' ', 'Roll the die (1 of 5)');
});

test('sticks are taken by arrows, by typing and by the mouse, and anything else is refused', async () => {
  const terminal = await show(['play', 'sticks', '--friend']);
  await terminal.press(`${KEYS.right}\r\r`, 'Total 2 of 21   Left 19');
  await terminal.press('3\r', 'You can only take 1 or 2 sticks.');
  await terminal.press('1\r', 'Total 3 of 21');
  const { x, y } = terminal.find('5  6');
  terminal.click({ x, y: y - 3 });
  await terminal.until('Total 5 of 21');
  expect(await quit(terminal)).toMatchObject([{ moves: ['2', '1', '2'] }]);
});

test('following the hints wins at sticks, and the next level is then offered', async () => {
  const terminal = await show(['play', 'sticks', '--level', 'medium']);
  for (let total = 2; total <= 20; total += 3) {
    await terminal.press('t', /Take \d sticks?:/);
    await terminal.press('\r', new RegExp(`the total is ${total},[^]*(Take 1 or 2|You win)`));
  }
  expect(terminal.text).toContain('You win');
  await terminal.press('+', /Total 0 of 21[^]*Computer \(perfect\)/);
});

test('a lost game of sticks names the move that lost it, and the pattern', async () => {
  const terminal = await show(['play', 'sticks', '--level', 'perfect', '--total', '6']);
  await terminal.press('1\r', /Total 2 of 6[^]*Take 1 or 2/);
  await terminal.press('1\r', /Total 5 of 6[^]*Take 1 or 2/);
  await terminal.press('2\r', 'You lose');
  expect(terminal.text).toMatch(/Move 1 lost it[^]*can always win by moving to 2, 5/);
  await terminal.press('N', 'Total 0 of 6');
});

test('the set-up form takes seats, names and options, and remembers them', async () => {
  const first = await show();
  await first.press(`2${KEYS.down}${KEYS.right}${KEYS.down}${KEYS.left}${KEYS.down}Quinn?q`, 'Quinn?q');
  await first.press(`${KEYS.down}200\r`, 'Total must be a whole number from 5 to 99');
  await first.press(`${KEYS.ctrlU}99\r`, /of 99[^]*Quinn\?q[^]*Take 1 or 2/);
  const [save] = await quit(first);
  expect(save).toMatchObject({ options: { total: 99 }, seats: [{ level: 'classic' }, { name: 'Quinn?q' }] });

  const second = await show([], { home: first.home });
  await second.press('2', /classic[^]*Quinn\?q[^]*99/);
});

test('the menu and the form take the mouse', async () => {
  const terminal = await show();
  terminal.click(terminal.find('Twenty-One Sticks'));
  await terminal.until('New game');
  terminal.click(terminal.find('classic'));
  await terminal.until('‹ medium ›');
  terminal.click(terminal.find('Start'));
  await terminal.until('Computer (medium)');
});

test('? shows the rules and the keys, and a setting applies at once and is remembered', async () => {
  const first = await show(['play', 'sticks']);
  await first.press('?', /There are 21 sticks[^]*ctrl\+c[^]*t +hint/);
  await first.press(KEYS.escape, 'Take 1 or 2');
  await first.press(KEYS.escape, 'Settings');
  await first.press(`,${KEYS.end} `, () => first.emulator.modes.mouseTrackingMode === 'none');
  await quit(first);
  const second = await show([], { home: first.home });
  expect(second.emulator.modes.mouseTrackingMode).toBe('none');
});

test('the help tells the rules of the game in hand, after a key that begins no move', async () => {
  const terminal = await show(['play', 'sticks', '--last-wins']);
  await terminal.press('k?', /21 or more wins/);
});

test('between two people, the one who is named resigns', async () => {
  const terminal = await show(['play', 'sticks', '--friend', '--names', 'Ann,Bob', '--time', '5+0']);
  await terminal.press('1\rX', 'Who resigns? 1: Ann, 2: Bob.');
  expect(terminal.lines[0]).toMatch(/Ann +5:00 +Bob +5:00/);
  await terminal.press('1', 'Bob wins. Ann resigned.');
});

test('a damaged settings file is named, and is left as it is', async () => {
  const home = quickHome();
  const damaged = '{ "theme": "dark", }';
  writeFileSync(join(home, 'settings.json'), damaged);
  const terminal = await open([], { home, columns: 160 });
  await terminal.until(/settings\.json is not valid JSON/);
  await terminal.press('1\r', 'Roll the die');
  await quit(terminal);
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe(damaged);
});
