import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { KEYS, open, savesIn, scratch, shell } from './parlour.ts';

const GAME = 'play othello --friend';

/** Runs a command between two reports of the terminal's settings. */
function inShell(command, options) {
  const pidFile = join(scratch(), 'pid');
  const script = `echo "before $(stty -g | cksum)"; sh -c 'echo $$ > "$PID_FILE"; exec "$NODE" --no-opt "$CLI" ${command}'; echo "status $?"; echo "after $(stty -g | cksum)"`;
  const terminal = shell(['-c', script], { ...options, env: { PID_FILE: pidFile, ...options?.env } });
  return Object.assign(terminal, {
    signal: (name) => process.kill(Number(readFileSync(pidFile, 'utf8')), name),
  });
}

function expectModesRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThanOrEqual(output.lastIndexOf('\x1b[?25l'));
}

async function expectRestored(terminal, status) {
  await terminal.exited;
  expectModesRestored(terminal);
  const [, before] = /before (\d+)/.exec(terminal.output);
  expect(terminal.text).toContain(`status ${status}\nafter ${before}`);
  expect(terminal.text).not.toMatch(/^\s+at /m);
}

describe('the shell is left as it was found, and the game is kept', () => {
  test.each([
    ['q', 0, (terminal) => terminal.type('q')],
    ['Ctrl+C', 130, (terminal) => terminal.type(KEYS.ctrlC)],
    ['SIGTERM', 143, (terminal) => terminal.signal('SIGTERM')],
    ['SIGHUP', 129, (terminal) => terminal.signal('SIGHUP')],
  ])('after %s', async (_, status, leave) => {
    const terminal = inShell(GAME);
    await terminal.until('? help');
    expect(terminal.emulator.buffer.active.type).toBe('alternate');
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('vt200');
    await terminal.press('f5\r', 'Black plays f5');
    leave(terminal);
    await expectRestored(terminal, status);
    expect(savesIn(terminal.home)).toMatchObject([{ moves: ['f5'] }]);
  });

  test.each([
    ['an exception', 'throw new Error("A planted fault.")'],
    ['a rejected promise', 'void Promise.reject(new Error("A planted fault."))'],
  ])('after a crash from %s', async (_, fault) => {
    const preload = join(scratch(), 'fault.cjs');
    writeFileSync(preload, `process.on('SIGUSR2', () => { ${fault} });`);
    const terminal = inShell(GAME, { env: { NODE_OPTIONS: `--require "${preload}"` } });
    await terminal.until('? help');
    await terminal.press('f5\r', 'Black plays f5');
    terminal.signal('SIGUSR2');
    await expectRestored(terminal, 1);
    expect(terminal.text).toContain('A planted fault.');
    expect(savesIn(terminal.home)).toMatchObject([{ moves: ['f5'] }]);
  });

  test.each([
    ['--help', 0],
    ['play othello --nonsense', 2],
  ])('after %s', (command, status) => expectRestored(inShell(command), status));
});

test('a move and q in one write still store the move', async () => {
  const terminal = await open(GAME.split(' '));
  terminal.type('f5\rq');
  await terminal.exited;
  expect(savesIn(terminal.home)).toMatchObject([{ moves: ['f5'] }]);
});

/** Plays a move in an interactive shell and presses Ctrl+Z. */
async function suspendedGame() {
  const terminal = shell(['-i'], { env: { PS1: 'shell> ' } });
  await terminal.until('shell>');
  await terminal.press(`"$NODE" "$CLI" ${GAME}\r`, '? help');
  await terminal.press('f5\r', 'Black plays f5');
  // Keys typed before the prompt is back would be echoed in the middle of the shell's own words.
  await terminal.press(KEYS.ctrlZ, /(Stopped|Suspended)[^]*\nshell>/i);
  return terminal;
}

test('Ctrl+Z gives the shell its terminal, and fg redraws the game at the new size', async () => {
  const terminal = await suspendedGame();
  expectModesRestored(terminal);
  await terminal.press('echo $((6 * 7))\r', 'echo $((6 * 7))\n42\nshell>');

  terminal.resize(120, 40);
  await terminal.press('fg\r', () => terminal.lines[39].includes('? help'));
  expect(terminal.emulator.modes.mouseTrackingMode).toBe('vt200');
  await terminal.press(`${KEYS.down}d6\r`, 'White plays d6');
  await terminal.press('q', () => terminal.emulator.buffer.active.type === 'normal');
  expectModesRestored(terminal);
});

test('a suspended game can be ended from the shell', async () => {
  const terminal = await suspendedGame();
  await terminal.press('kill %1; bg; wait %1; echo "status $?"\r', /status \d+[^]*\nshell>/);
  expect(terminal.text).toContain('status 143');
  expectModesRestored(terminal);
});

test('playing in 15 rows leaves the scrollback whole', async () => {
  const fill = 'n=1; while [ $n -le 100 ]; do echo "line $n"; n=$((n + 1)); done';
  const terminal = shell(['-c', `${fill}; "$NODE" "$CLI" ${GAME}`], { rows: 15 });
  await terminal.until('? help');
  await terminal.press('f5\rd6\r', 'White plays d6');
  terminal.type('q');
  await terminal.exited;
  const { normal } = terminal.emulator.buffer;
  const kept = Array.from({ length: normal.length }, (_, y) => normal.getLine(y).translateToString(true));
  expect(kept.filter(Boolean)).toEqual(Array.from({ length: 100 }, (_, index) => `line ${index + 1}`));
  expect(terminal.output).not.toContain('\x1b[3J');
});

test.each([
  `echo f5 | "$NODE" "$CLI" ${GAME}`,
  `"$NODE" "$CLI" ${GAME} </dev/null`,
  `"$NODE" "$CLI" ${GAME} | cat`,
  `"$NODE" "$CLI" ${GAME} | head -1`,
])('%s plays plainly and ends quietly', async (command) => {
  const terminal = shell(['-c', command], { rows: 60 });
  terminal.type('f5\rquit\r');
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect(terminal.output).toContain('Othello');
  expect(terminal.output).not.toContain('\x1b');
  expect(terminal.output).not.toMatch(/error|raw mode/i);
});
