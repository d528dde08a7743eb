import { expect, test } from 'vitest';
import { copyProgram } from '../command/parlour.ts';
import { FRIENDS, glyphsAt, KEYS, NO_COLOUR, open, PASS8, quickHome, quit } from './parlour.ts';
import { saveOf, squareOn, squaresOf, typed } from './parlour.ts';
import { show, showSave } from './show.ts';

const TOGETHER = ['play', 'othello', '--friend', '--names', 'Ann,Bob'];
const SHORTEST_WIN = squaresOf('f5f4c3c6c5d6f3c4c7');

test('a person plays the computer to the end, by Tab and Enter alone', async () => {
  const terminal = await show(['play', 'othello', '--level', 'beginner', '--seed', '1']);
  const discs = () =>
    [...terminal.text.matchAll(/(\d+) +●/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  while (!terminal.text.includes('play again')) {
    const before = discs();
    await terminal.press(
      '\t\r',
      () => discs() > before && /Place a black disc|play again/.test(terminal.text),
    );
  }
  const [{ outcome }] = await quit(terminal);
  expect(outcome.verdicts).toHaveLength(2);
  expect(terminal.output).toMatch(/You win|You lose|Draw/);
});

test('from a set-up position, the person plays the side to move', async () => {
  const terminal = await show(['play', 'othello', '--level', 'easy', '--start', 'f5']);
  await terminal.press('d6\r', 'Black plays');
  const [{ seats, moves }] = await quit(terminal);
  expect(seats).toMatchObject([{ kind: 'computer' }, { kind: 'person' }]);
  expect(moves).toContain('d6');
});

test('arrows, clicks, typing and pasting all place discs', async () => {
  const terminal = await open(TOGETHER);
  await terminal.press(`${KEYS.down}${KEYS.down}${KEYS.right}\x1bOC\r`, 'Black plays f5');
  terminal.click(squareOn(terminal, 'd6'));
  await terminal.until('White plays d6');
  await terminal.press('C3\r', 'Black plays c3');
  terminal.paste(' d3\n');
  await terminal.press('\r', 'White plays d3');
  terminal.click(terminal.find('u undo'));
  await terminal.until('Bob: Place a white disc');
  expect(await quit(terminal)).toMatchObject([{ moves: ['f5', 'd6', 'c3'] }]);
});

test('no key is lost: both kinds of Backspace, and a move with its Enter in one write', async () => {
  const terminal = await open(TOGETHER);
  await terminal.press('d3\r', 'Black plays d3');
  await terminal.press('c4\x7f5\r', 'White plays c5');
  await terminal.press('b7\x086\r', 'Black plays b6');
});

test('every refusal is put in words, and changes nothing', async () => {
  const terminal = await show(TOGETHER);
  await terminal.press('a1\r', 'a1 is not legal: it would flip nothing.');
  await terminal.press('d4\r', 'd4 is already taken.');
  await terminal.press('banquet\r', '"banquet" is not a square');
  await terminal.press('u', 'There is nothing to undo.');
  expect(await quit(terminal)).toEqual([]);
});

test('a pass is announced, and undo steps over it', async () => {
  const terminal = await show(TOGETHER, NO_COLOUR);
  await terminal.press(typed(squaresOf(PASS8)), 'Black passes');
  expect(terminal.text).toMatch(/Ann +8 [^]*Bob +4 [^]*Bob: Place a white disc/);
  await terminal.press('c5\r', /pass +9\. c5[^]*White plays c5/);
  await terminal.press('u', 'Bob: Place a white disc');
  expect(glyphsAt(terminal, 'h6')).toContain('O');
  await terminal.press('u', () => !glyphsAt(terminal, 'h6').includes('O'));
  expect(terminal.text).toContain('Bob: Place a white disc');
  await terminal.press('U', 'Black passes');
});

test('a dialog names the winner, undo clears it, and the win counts once', async () => {
  const terminal = await show(TOGETHER);
  await terminal.press(typed(SHORTEST_WIN), /│ +Ann wins +│/);
  expect(terminal.text).toContain('Black 13-0 White, 64-0 by tournament rules');
  await terminal.press('u', 'Ann: Place a black disc');
  expect(terminal.text).not.toContain('wins');
  await terminal.until('practice copy');
  await terminal.press('c7\r', /│ +Ann wins +│/);
  const counted = (await quit(terminal)).filter(({ origin }) => origin === 'played');
  expect(counted).toMatchObject([{ moves: SHORTEST_WIN, outcome: { verdicts: ['win', 'loss'] } }]);
});

test('no move lands early or late while the computer thinks', async () => {
  const terminal = await show(['play', 'othello', '--level', 'master'], {
    home: quickHome({ pace: 'steady' }),
  });
  const { x, y } = squareOn(terminal, 'd6');
  await terminal.press(`f5\r\x1b[<0;${x + 1};${y + 1}M`, 'It is not your turn.');
  await terminal.until('Place a black disc');
  // The second Escape shows that the first was a key, so the game is left while the computer thinks.
  await terminal.press('\t\r\x1b\x1b', 'Continue Othello');
  await terminal.press('4\r', 'Place a black disc');
  await terminal.press('f5\r', /1\. f5 +2\. [a-h][1-8]/);
  const saves = await quit(terminal);
  expect(saves.map(({ moves }) => moves.length).sort()).toEqual([2, 3]);
});

test('a hint points at a move, the overlay scores every move, and both mark the game as assisted', async () => {
  const terminal = await showSave(saveOf('othello', ['f5'], FRIENDS), NO_COLOUR);
  const legal = ['d6', 'f4', 'f6'];
  await terminal.press('o', () => legal.every((square) => /\d/.test(glyphsAt(terminal, square))));
  await terminal.press('ot', /Try [a-h][1-8]/);
  const [, hinted] = /Try ([a-h][1-8])/.exec(terminal.text);
  expect(legal.map((square) => glyphsAt(terminal, square)).join()).not.toMatch(/\d/);
  await terminal.press('\r', `White plays ${hinted}`);
  expect(await quit(terminal)).toMatchObject([{ assisted: { hint: true } }]);
});

test('when the weights fail to load, the person is told and can try again', async () => {
  const { program, restore } = copyProgram({ without: 'othello-weights' });
  const terminal = await open(['play', 'othello', '--level', 'hard'], { program });
  await terminal.press('f5\r', 'The computer could not move.');
  restore();
  await terminal.press('R', /White plays/);
});

test('two computers can be watched, and paused', async () => {
  const terminal = await show(['play', 'othello', '--seats', 'beginner,beginner'], {
    home: quickHome({ pace: 'brisk' }),
  });
  await terminal.press('p', 'Paused.');
  await terminal.press('p', /3\. +[a-h][1-8]/);
});
