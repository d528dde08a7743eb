import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Decoder } from '../../src/terminal/decoder.ts';
import { glyphsAt, KEYS, NO_COLOUR, open, scratch, shell } from './parlour.ts';
import { show } from './show.ts';

const ANSWER = '\x1b]11;rgb:ffff/ffff/dddd\x1b\\';
const keysOf = (events) => events.map((event) => event.key ?? event.type);

test.each([
  ['\x1bb\x1bf\x1b\xe9\x1b]q', ['alt+b', 'alt+f', 'alt+\xe9', 'alt+]', 'q']],
  ['\x1b[1;3D\x1b\x1b[C\x1b[1;5D', ['alt+left', 'alt+right', 'ctrl+left']],
  ['\x1b[[A\x1b[[B1', ['f1', '1']],
  [`\x1b${ANSWER}`, ['escape', 'scheme']],
  ['\x1b]11;rgb:ff\x03', ['ctrl+c']],
])('%j is read the same wherever it is split', (input, keys) => {
  for (let at = 0; at <= input.length; at++) {
    const decoder = new Decoder();
    expect(keysOf([...decoder.feed(input.slice(0, at)), ...decoder.feed(input.slice(at))])).toEqual(keys);
  }
});

test('an ESC that has waited is the start of an answer, or else Escape, and never Alt', () => {
  const after = (text) => {
    const decoder = new Decoder();
    decoder.feed('\x1b');
    decoder.waitOnlyForSequence();
    return keysOf(decoder.feed(text));
  };
  expect([after(ANSWER.slice(1)), after('q')]).toEqual([['scheme'], ['escape', 'q']]);
  expect(keysOf(new Decoder().feed(ANSWER.slice(1)))).toEqual(['scheme']);
});

test('j and k move in a menu, Tab completes a path, and a field moves by words', async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'club night'));
  for (const name of ['round 1.txt', 'round 2.txt']) writeFileSync(join(cwd, 'club night', name), 'f5d6c9');
  const terminal = await show([], { cwd });
  await terminal.press('jjk', /► 2 /);
  await terminal.press('v', 'Paste a game');
  await terminal.press('CL\t\t', 'round 1.txt  round 2.txt');
  await terminal.press('.txt\x1bb\x1b[D2', 'club night/round 2.txt');
  await terminal.press(KEYS.enter, '"c9" is not a move');
});

test('Battleship is whole in a narrow pane, whether tall or short', async () => {
  const terminal = await show(['play', 'battleship', '--seed', '1'], { columns: 60, rows: 30, ...NO_COLOUR });
  await terminal.press('z\r', 'Fire a shot');
  const rowsOf = (label) => terminal.text.match(new RegExp(` ${label}[ [|<]`, 'g'))?.length;
  for (const [columns, rows] of [
    [60, 15],
    [40, 30],
  ]) {
    expect([terminal.text.match(/H +I +J/g).length, rowsOf(10)]).toEqual([2, 2]);
    terminal.resize(columns, rows);
    await terminal.until(
      () => /J +A/.test(terminal.text) === (rows === 15) && terminal.lines[rows - 1].includes('? help'),
    );
  }
  await terminal.press('b2\r', 'You fire at B2');
});

test('Othello can be played in half of an 80 by 24 window', async () => {
  const terminal = await show(['play', 'othello', '--friend'], { columns: 40, rows: 24, ...NO_COLOUR });
  await terminal.press('\x1bbf5\r', 'Black plays f5');
  expect(glyphsAt(terminal, 'f5')).toContain('X');
  expect(terminal.text).toMatch(/Black +4[^]*White +1/);
});

test('a code is said to be copied only if something took it', async () => {
  const bin = scratch();
  writeFileSync(join(bin, 'tmux'), `#!/bin/sh\n/bin/cat > "${bin}/buffer"\n`, { mode: 0o755 });
  const copyWith = async (env, report) => {
    const terminal = await open(['play', 'dice'], {
      columns: 120,
      env: { PATH: bin, SSH_CONNECTION: 'yes', ...env },
    });
    await terminal.press('sc', report);
  };
  await Promise.all([
    copyWith({ TMUX: 'yes' }, "Copied to tmux's buffer"),
    copyWith({}, 'was asked to copy'),
  ]);
  expect(readFileSync(join(bin, 'buffer'), 'utf8')).toMatch(/^PLR/);
});

test("Ink's switch for screen readers gives plain mode", async () => {
  const terminal = shell(['-c', '"$NODE" "$CLI" play othello'], { env: { INK_SCREEN_READER: 'true' } });
  await terminal.until('Legal moves:');
  expect(terminal.output).not.toContain('\x1b[?1049h');
});

test('keys that are pressed while a screen loads wait for it, so it opens once', async () => {
  const terminal = await open([]);
  await terminal.press('ff', 'Join a friend');
  await terminal.press(KEYS.escape, 'Statistics');
  expect(terminal.text).not.toContain('Join a friend');
  await terminal.press('E?', 'Club events: help');
});
