import { describe, expect, test } from 'vitest';
import { FRIENDS, glyphsAt, KEYS, NO_COLOUR, open, quickHome, quit, saveOf, squareOn } from './parlour.ts';
import { show, showSave } from './show.ts';

const OTHELLO = ['play', 'othello', '--friend'];

/** Waits for the offer of a lesson, which comes after the first frame, so that nothing changes unprompted. */
async function openAtRest(options, start = show) {
  const terminal = await start(OTHELLO, options);
  await terminal.until('New to Othello?');
  return terminal;
}

function lookOf(terminal, square) {
  const { x, y } = squareOn(terminal, square);
  const cell = terminal.cell(x, y);
  return [glyphsAt(terminal, square), cell.getFgColor(), cell.getBgColor()].join();
}

function everyCell(terminal) {
  const { cols, rows } = terminal.emulator;
  return Array.from({ length: cols * rows }, (_, at) => terminal.cell(at % cols, Math.floor(at / cols)));
}

describe('both sides, the cursor, a legal move and an empty square all look different', () => {
  const isRgb = (cell) => cell.isFgRGB() || cell.isBgRGB();
  const isIndexed = (cell) => !isRgb(cell) && Math.max(cell.getFgColor(), cell.getBgColor()) > 15;
  const isColoured = (cell) => !cell.isFgDefault() || !cell.isBgDefault();
  const depthOf = (cells) =>
    cells.some(isRgb) ? 'true' : cells.some(isIndexed) ? 256 : cells.some(isColoured) ? 16 : 'none';

  test.each([
    [{}, 'true'],
    [{ COLORTERM: undefined }, 256],
    [{ COLORTERM: undefined, TERM: 'xterm' }, 16],
    [{ NO_COLOR: '1' }, 'none'],
    [{ CI: 'true', LANG: 'C' }, 'true'],
  ])('with %o', async (env, depth) => {
    const terminal = await open(OTHELLO, { env });
    const looks = ['d5', 'd4', 'd3', 'c4', 'a1'].map((square) => lookOf(terminal, square));
    expect(new Set(looks).size).toBe(5);
    expect(depthOf(everyCell(terminal))).toBe(depth);
  });
});

test.each(['dark', 'light'])('black is black and white is white in the %s theme', async (theme) => {
  const terminal = await show(OTHELLO, { home: quickHome({ theme }), columns: 120, rows: 40 });
  const greenAt = ({ x, y }) => (terminal.cell(x, y).getBgColor() >> 8) & 255;
  expect(greenAt(squareOn(terminal, 'd5'))).toBeLessThan(40);
  expect(greenAt(squareOn(terminal, 'd4'))).toBeGreaterThan(230);
  expect(greenAt({ x: 0, y: 0 }) > 128).toBe(theme === 'light');
});

test('the text darkens when the terminal says that its background is light', async () => {
  const terminal = await open(OTHELLO);
  expect(terminal.output).toContain('\x1b]11;?');
  const { x, y } = terminal.find('Othello');
  const onDark = terminal.cell(x, y).getFgColor();
  await terminal.press('\x1b]11;rgb:ffff/ffff/ffff\x1b\\', () => terminal.cell(x, y).getFgColor() < onDark);
  expect(terminal.text).not.toContain('rgb');
});

test.each(['dice', 'sticks', 'battleship', 'othello'])(
  'outside UTF-8, %s and the menu are all ASCII',
  async (game) => {
    const names = game === 'dice' ? [] : ['--names', 'Zoë 名'];
    const terminal = await show(['play', game, ...names], { env: { LANG: 'C' } });
    await terminal.press('\r?', ': help');
    await terminal.press(KEYS.escape, '? help');
    await terminal.press(KEYS.escape, 'Settings');
    await terminal.press(`${KEYS.down.repeat(4)},`, 'Animation');
    expect(terminal.output).not.toMatch(/[^\0-\x7f]/);
  },
);

test('a window that is too small says so, takes no move, and comes back clean', async () => {
  const terminal = await openAtRest({ columns: 120, rows: 40 }, open);
  await terminal.press('f5\r', 'Black plays f5');
  const before = terminal.text;
  terminal.resize(40, 12);
  await terminal.until('too small');
  expect(terminal.lines.filter((line) => line.trim())).toHaveLength(3);
  terminal.resize(120, 40);
  await terminal.until(() => terminal.text === before);
  terminal.resize(40, 12);
  await terminal.until('too small');
  terminal.type('d6\r');
  expect(await quit(terminal)).toMatchObject([{ moves: ['f5'] }]);
});

test.each([
  ['othello', '', 'a1', 'h8'],
  ['battleship', 'z\r', 'A1', 'J10'],
])('the %s board grows with the window, and is always whole', async (game, keys, first, last) => {
  const terminal = await show(['play', game], { columns: 70, rows: 15 });
  await terminal.press(keys, /Place a|Fire a shot/);
  const heights = [];
  for (const [columns, rows] of [
    [71, 15],
    [80, 24],
    [120, 40],
    [200, 60],
  ]) {
    const sent = terminal.output.length;
    terminal.resize(columns, rows);
    await terminal.until(() => terminal.output.length > sent && terminal.lines[rows - 1].includes('? help'));
    heights.push(squareOn(terminal, last).y - squareOn(terminal, first).y);
  }
  expect(heights).toEqual(game === 'othello' ? [7, 14, 28, 42] : [9, 9, 18, 36]);
});

test('a key redraws only what changed', async () => {
  const terminal = await openAtRest(NO_COLOUR);
  const sent = terminal.output.length;
  await terminal.press(KEYS.right, () => glyphsAt(terminal, 'e3').startsWith('['));
  expect(terminal.output.length - sent).toBeLessThan(sent / 4);
  expect(terminal.output.slice(sent)).not.toContain('\x1b[J');
});

test('a disc is seen to turn over, and comes to rest', async () => {
  const terminal = await openAtRest({ home: quickHome({ animation: 'on' }), ...NO_COLOUR });
  await terminal.press('f5\r', () => glyphsAt(terminal, 'e5') === ' X ');
  await quit(terminal);
  const still = await openAtRest(NO_COLOUR);
  await still.press('f5\r', 'Black plays f5');
  expect(glyphsAt(still, 'e5')).toBe(' X ');
  await quit(still);
  const frames = ({ output }) => output.split('\x1b[?2026h').length;
  expect(frames(terminal)).toBeGreaterThan(frames(still));
});

test.each([
  '<b>"Ann" & co</b>',
  '\x1b[31mred\x07\x1b]0;title',
  'Zoë Ångström',
  '名前'.repeat(20),
  '👩‍👩‍👧 🎲 🇬🇧 é',
])('the name %j stays text, and moves nothing', async (name) => {
  const terminal = await showSave(
    saveOf('othello', ['f5'], [{ kind: 'person', name }, FRIENDS[1]]),
    NO_COLOUR,
  );
  const { y } = terminal.find('Bob');
  const columnOf = (row, letter) =>
    Array.from({ length: 80 }, (_, x) => terminal.cell(x, row).getChars()).lastIndexOf(letter);
  expect(columnOf(y - 1, 'X')).toBe(columnOf(y, 'O'));
  expect(columnOf(y - 1, '4')).toBe(columnOf(y, '1'));
  expect(terminal.lines[23]).toContain('? help');
  expect(terminal.output).not.toMatch(/\x07|\x1b\[31m|\x1b\]0/); // eslint-disable-line no-control-regex -- these must not get through
});
