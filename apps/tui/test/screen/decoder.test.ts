import { expect, test } from 'vitest';
import { detectCapabilities } from '../../src/terminal/capabilities.ts';
import { Decoder, MAX_PASTE_LENGTH } from '../../src/terminal/decoder.ts';

const key = (name) => ({ type: 'key', key: name });

const SAMPLES = [
  ['d3\r', [key('d'), key('3'), key('enter')]],
  ['\x7f\x08\x1b[3~', [key('backspace'), key('backspace'), key('delete')]],
  ['\x1b\x7f', [key('backspace')]],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[Z', [key('up'), key('down'), key('ctrl+right'), key('shift+tab')]],
  ['\x1b[<0;5;7M\x1b[<0;5;7m', [{ type: 'click', button: 'left', x: 4, y: 6 }]],
  ['\x1b[M"%\'\x1b[<65;1;1M', [{ type: 'click', button: 'right', x: 4, y: 6 }, key('wheel-down')]],
  ['\x1b[200~q\x1b[A\r\nX\x1b[201~é', [{ type: 'paste', text: 'q\x1b[A\nX' }, key('é')]],
  ['\x1b]11;rgb:ffff/ffff/dddd\x07', [{ type: 'scheme', scheme: 'light' }]],
  ['\x1b]11;rgb:00/2b/36\x1b\\', [{ type: 'scheme', scheme: 'dark' }]],
  ['\x1b[?1;2c\x1b[99~\x1bq', [key('alt+q')]],
];

test.each(SAMPLES)('%j is read the same wherever it is split', (input, events) => {
  for (let at = 0; at <= input.length; at++) {
    const decoder = new Decoder();
    expect([...decoder.feed(input.slice(0, at)), ...decoder.feed(input.slice(at))]).toEqual(events);
    expect(decoder.waitingFor).toBeUndefined();
  }
});

test('a lone ESC is the Escape key once nothing follows, and an unfinished paste still arrives', () => {
  const decoder = new Decoder();
  expect([decoder.feed('\x1b'), decoder.giveUp()]).toEqual([[], [key('escape')]]);
  expect([decoder.feed('\x1b[200~cut off'), decoder.giveUp()]).toEqual([
    [],
    [{ type: 'paste', text: 'cut off' }],
  ]);
});

test('a burst of text is a paste, so that its letters run no commands', () => {
  const text = 'PLR1quXy'.repeat(8);
  expect(new Decoder().feed(`${text}\r`)).toEqual([{ type: 'paste', text }, key('enter')]);
});

test('a paste over the limit is refused whole', () => {
  const events = new Decoder().feed(`\x1b[200~${'x'.repeat(MAX_PASTE_LENGTH + 1)}\x1b[201~q`);
  expect(events).toEqual([{ type: 'paste-too-long' }, key('q')]);
});

test.each([
  [
    { TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' },
    'darwin',
    { depth: '256', unicode: true, scheme: 'dark' },
  ],
  [{}, 'win32', { depth: 'true', unicode: true }],
  [{ TERM: 'linux', LANG: 'C.UTF-8' }, 'linux', { depth: '16', unicode: false }],
  [{ TERM: 'vt100' }, 'linux', { depth: 'none', unicode: false }],
  [{ LANG: 'de_DE.utf8', LC_ALL: 'POSIX', COLORFGBG: '0;15' }, 'linux', { unicode: false, scheme: 'light' }],
  [{ COLORTERM: 'truecolor', NO_COLOR: '' }, 'linux', { depth: 'true' }],
  [{ COLORTERM: 'truecolor', FORCE_COLOR: '0' }, 'linux', { depth: 'none' }],
  [{ TERM: 'xterm', FORCE_COLOR: '2', NO_COLOR: '1' }, 'linux', { depth: '256' }],
])('%j on %s gives %j', (env, platform, expected) => {
  expect(detectCapabilities(env, platform)).toMatchObject(expected);
});
