import { expect, it } from 'vitest';
import { computer, glyphsAt, NO_COLOUR, PERSON, quickHome, quit, saveOf } from './parlour.ts';
import { show, showSave } from './show.ts';

it('offers a newcomer the first lesson from the table, and answers a wrong try', async () => {
  const terminal = await show([], NO_COLOUR);
  terminal.type('4');
  await terminal.until('auto');
  terminal.type('\r');
  await terminal.until('Press l for the first lesson');
  terminal.type('l');
  await terminal.until('Page 1 of 4');
  expect(glyphsAt(terminal, 'e5')).toBe('+O+');
  terminal.type('\r');
  await terminal.until('Page 2 of 4');
  terminal.type(' ');
  await terminal.until('Page 3 of 4');
  terminal.type('a1\r');
  await terminal.until('a1 is not legal');
  terminal.type('f5\r');
  await terminal.until('Right.');
});

it('warns of a blunder, marks its squares, and plays it when it is repeated', async () => {
  const start = '--XOOX----OOOO-O-XXXXXOO--XXOOXO--XXXXOO----XX-O----X----------- X';
  const save = saveOf('othello', [], [PERSON, computer('step-2')], { seed: 1, options: { start } });
  const terminal = await showSave(save, { ...NO_COLOUR, home: quickHome({ warnings: 'on' }) });
  terminal.type('b1\r');
  await terminal.until('That lets White take a1.');
  expect(glyphsAt(terminal, 'a1')).toBe('! !');
  terminal.type('b1\r');
  await terminal.until('1. b1');
  expect(await quit(terminal)).toMatchObject([{ assisted: { hint: true } }]);
});
