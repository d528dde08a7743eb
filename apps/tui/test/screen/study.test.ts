import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parlour } from '../command/parlour.ts';
import { glyphsAt, KEYS, NO_COLOUR, open, scratch, squareOn } from './parlour.ts';
import { show } from './show.ts';

const ENDING =
  'c4c3f5c5b5b6b4g5d6c6d3f3b3c7f6d2c8a6e3d7h4e2e6f2d1f4a4a5e7g6f7h5e1c1a7b2h6f8d8f1a1b1g1c2a2a3e8b8g2g3';

async function openStudy(options) {
  const terminal = await show([], { ...NO_COLOUR, ...options });
  await terminal.press('a', 'Analysis board');
  return terminal;
}

test('a variation is played, commented, saved, exported with the games, opened again and drilled', async () => {
  const terminal = await openStudy();
  await terminal.press('1', 'Black to move');
  await terminal.press('o', 'The engine is off');
  await terminal.press('f5d6c3d3c4\r', 'Tiger');
  await terminal.press('a1\r', 'a1 is not legal for White');
  await terminal.press(KEYS.left.repeat(3), 'Move 2:');
  terminal.click(squareOn(terminal, 'c5'));
  await terminal.until('3.►c5');
  await terminal.press('#quiet? yes\r', /c5\*[^]*quiet\? yes/);
  await terminal.press('*a1 c3\r', 'arrow from a1 to c3');
  expect(glyphsAt(terminal, 'a1')).toContain('↘');
  await terminal.press('*!?\r', 'c5!?*');
  await terminal.press('u', 'c5*');
  await terminal.press('U', 'c5!?*');
  await terminal.press('u', 'c5*');
  await terminal.press('0', 'Move 2:');
  await terminal.press(KEYS.escape, 'Leave without saving');
  await terminal.press(`w${KEYS.ctrlU}Mine\r`, 'Saved.');
  await terminal.press(KEYS.escape, /Your studies\s+Mine/);
  await terminal.press(`${KEYS.down.repeat(5)}\r`, /analysis +Mine[^]*c5\*/);
  await terminal.press('v', 'Othello: review');
  await terminal.press('A', 'Othello: analysis');
  await terminal.press('#after the review\r', 'after the review');
  await expect
    .poll(async () => (await parlour(['export', '-'], { home: terminal.home })).stdout, { timeout: 30_000 })
    .toMatch(/after the review[^]*quiet\? yes|quiet\? yes[^]*after the review/);

  const { home } = terminal;
  const drill = await open([], { ...NO_COLOUR, home });
  await drill.press('l', 'Drill a repertoire');
  await drill.press(`${KEYS.end}${KEYS.up}\r`, /► +Mine/);
  await drill.press(KEYS.right, 'You play White');
  await drill.press('\r', '2 of 2 positions due');
  await drill.press('\r', /After (\w\d), what does your line play/);
  const reply = { f5: 'd6', d3: 'c5', c4: 'e3', e6: 'f4' }[/After (\w\d),/.exec(drill.text)[1]];
  await drill.press(`${reply}\r`, '1 to go');
  await expect
    .poll(async () => (await parlour(['othello', 'learn', 'white:Mine'], { home })).stdout, {
      timeout: 30_000,
    })
    .toContain('1 of 2 positions due');
});

test('a pasted position is edited, solved and saved as a picture', async () => {
  const cwd = scratch();
  const terminal = await openStudy({ cwd });
  await terminal.press('3S', 'at most 32 empty');
  await terminal.press('xxx', 'Black 5, White 2');
  await terminal.press('uo', 'Black 4, White 3');
  expect(glyphsAt(terminal, 'c1')).toContain('O');
  terminal.paste(ENDING);
  await terminal.until('10 empty');
  await terminal.press('S', 'White wins by 18 with best play · Exact');
  expect(glyphsAt(terminal, 'b7')).toBe('-18');
  await terminal.press('I\r', 'Exported the picture');
  expect(readFileSync(join(cwd, 'othello-position.svg'), 'utf8').match(/<circle/g)).toHaveLength(54);
});

test("the explorer shows the tournaments' figures, and opens a game from a file", async () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, 'club.pgn'),
    '[Black "Ann"]\n[White "Bob"]\nc4 e3 f6\n\n[Black "Cy"]\n[White "Di"]\nf5 d6 c5\n',
  );
  const terminal = await openStudy({ cwd });
  await terminal.press('2', 'Othello: analysis');
  await terminal.press('of5d6\r', /Tournaments: 89713 games[^]*c3 +46786/);
  await terminal.press('Oclub.pgn\r', '2 games from club.pgn');
  await terminal.press(KEYS.escape, 'My files: 2 games');
  await terminal.press('/\tann', /1 game\s+Player: ann +either colour\s+► Ann +Bob/);
  await terminal.press(KEYS.enter, /Ann v Bob[^]*f5►d6 c3/);
});
