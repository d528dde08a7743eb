import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from '@parlour/engine';
import { squareName } from '@parlour/engine/othello';
import { readRecords } from '@parlour/engine/othello/records';
import { expect, test } from 'vitest';
import { copyProgram } from '../command/parlour.ts';
import { FRIENDS, glyphsAt, KEYS, NO_COLOUR, open, saveOf, scratch, squareOn, squaresOf } from './parlour.ts';
import { show, showSave } from './show.ts';

// Move 43, g1, is among the exact moves. It loses 24 discs, b7 loses 4, and c2 is best.
const CLOSE_GAME =
  'c4c3f5c5b5b6b4g5d6c6d3f3b3c7f6d2c8a6e3d7h4e2e6f2d1f4a4a5e7g6f7h5e1c1a7b2h6f8d8f1a1b1g1c2a2a3e8b8g2g3g4h3h2a8b7h1g7g8h7h8';
const WIPE_OUT = 'f5f4c3e6f7g6g4e8g8g5h5';
const pgn = (black, moves) => `[Black "${black}"]\n[White "Bob"]\n${moves}\n\n`;

async function openRecords(options, start = show) {
  const terminal = await start([], options);
  await terminal.press('v', 'give the path');
  return terminal;
}

test('a pasted game leads to a retried mistake', async () => {
  const terminal = await openRecords(NO_COLOUR);
  terminal.paste(CLOSE_GAME);
  await terminal.press(KEYS.enter, /Turning points +\d/);
  expect(terminal.text).toMatch(/31 Black +accuracy +\d+/);
  await terminal.press(KEYS.left.repeat(17), "Black's g1 was a blunder, losing 24 discs; c2 was best.");
  expect(terminal.text).toMatch(/► 43 Black g1 blunder +c2 +24/);
  expect(terminal.text).toContain('White wins by 4 with best play');
  expect(glyphsAt(terminal, 'c2')).toContain('*');

  await terminal.press('T', 'Find a better move');
  expect(terminal.text).not.toMatch(/blunder|\*/);
  await terminal.press('za9\r', '"a9" is not a square');
  await terminal.press('b7\r', 'Not b7: it loses 4 discs');
  terminal.click(squareOn(terminal, 'c2'));
  await terminal.until('Right: c2 is best.');
  await terminal.press(KEYS.escape, 'g1 was a blunder');
});

test('a finished game is reviewed with one key, and played on from a click on the graph', async () => {
  const terminal = await showSave(saveOf('othello', squaresOf(WIPE_OUT), FRIENDS), { env: { LANG: 'C' } });
  await terminal.press('v', 'Othello: review');
  await terminal.until(/Turning points[^]*Black wins by 62, 14-1/);
  await terminal.until(() => !terminal.text.includes('Reviewing'));
  expect(terminal.text).toMatch(/^[ -~\n]*$/);
  const axis = terminal.find('~~~');
  terminal.click({ x: axis.x + 3, y: axis.y - 2 });
  await terminal.until("Move 1: Black's f5");
  await terminal.press('P', 'You play White');
  await terminal.press(KEYS.down.repeat(2) + KEYS.right, 'You play Black');
  await terminal.press(KEYS.right, 'You play White');
  await terminal.press(KEYS.enter, 'u undo');
  expect(glyphsAt(terminal, 'f5')).toContain('X');
  await terminal.press(KEYS.escape, "Move 1: Black's f5");
});

test.each(['worker.js', 'brain-'])('a review that lacks %s says so, and can be retried', async (prefix) => {
  const { program, restore } = copyProgram({ without: prefix });
  const terminal = await openRecords({ program }, open);
  await terminal.press('f5d6c3\r', 'The review stopped. Part of Parlour is missing');
  restore();
  await terminal.press('R', /accuracy +\d/);
  expect(terminal.text).not.toContain('stopped');
});

test('the review fits every size of window', async () => {
  const terminal = await showSave(saveOf('othello', squaresOf(WIPE_OUT), FRIENDS));
  await terminal.press('v', /accuracy +\d+[^]*Black wins by 62, 14-1/);
  for (const [columns, rows] of [
    [60, 15],
    [60, 24],
    [200, 60],
    [120, 40],
    [80, 24],
  ]) {
    terminal.resize(columns, rows);
    await terminal.until(
      () => terminal.lines[0].trimEnd().length === columns - 1 && terminal.lines.at(-1).includes('? help'),
    );
    expect(terminal.text).toMatch(/Ann +accuracy +\d+[^]*▲[^]*Move 11: /);
    if (rows >= 24) expect(terminal.text).toMatch(/Best Lost/);
  }
});

test('a file is listed with its refused games, filtered, and exported in each format', async () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, 'my games.pgn'),
    pgn('Zoë', 'f5d6') + pgn('Ann', 'f5d6a1') + pgn('\x1b[2JEve', 'f5f6'),
  );
  const terminal = await openRecords({ cwd });
  await terminal.press('"my games.pgn"\r', '3 games, 1 refused');
  expect(terminal.text).toMatch(/Zoë +Bob[^]*Refused[^]*\[2JEve +Bob/);
  await terminal.press('!', 'move 3: a1 is not legal for Black: it would flip nothing.');
  await terminal.press('!/zoe\r', /1 of 3 games[^]*e export all/);
  await terminal.press('e', 'save to a file');
  for (const extension of ['txt', 'ggf', 'pgn', 'sgf']) {
    await terminal.press(KEYS.enter, `othello-game.${extension}`);
    await terminal.press(KEYS.enter, 'Exported 1 game');
    const [{ value }] = unwrap(readRecords(readFileSync(join(cwd, `othello-game.${extension}`))));
    expect([value.moves.map(squareName), value.black]).toEqual([
      ['f5', 'd6'],
      extension === 'txt' ? undefined : 'Zoë',
    ]);
    await terminal.press(KEYS.enter + KEYS.enter, 'lose what it holds?');
    await terminal.press('n', 'left as it is');
    await terminal.press(KEYS.escape, 'save to a file');
    terminal.type(KEYS.right);
  }
});

test('what cannot be opened is refused with its cause, and what was typed is kept', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'games.zip'), 'PK\x03\x04....');
  const terminal = await openRecords({ cwd });
  const refusals = {
    'f5.pgn': 'Cannot read',
    'games.zip': 'unpack it first',
    f5d6a1: 'a1 is not legal',
    hello: 'No game was found',
  };
  for (const [answer, cause] of Object.entries(refusals)) {
    await terminal.press(`${KEYS.ctrlU}${answer}\r`, cause);
    expect(terminal.text).toContain(`│ ${answer}`);
  }
});

test('keys wait for the review to load, and lines that are pasted as the name of a file are refused', async () => {
  const cwd = scratch();
  const terminal = await open([], { cwd });
  await terminal.press('vf5d6\r', 'x export');
  await terminal.press('x\r', 'Name a file');
  terminal.paste('f5d6\nf5f6');
  await terminal.until('The name of a file is one line.');
  expect(readdirSync(cwd)).toEqual([]);
});
