import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shouted } from '../../../../packages/client/scripts/pseudo.ts';
import widthOf from '../../src/terminal/width.ts';
import wrapText from '../../src/terminal/wrap.ts';
import { parlour } from '../command/parlour.ts';
import { inPseudoLanguage, untranslated } from './pseudo.ts';
import { computer, KEYS, open, PERSON, quickHome, saveOf, scratch, store } from './parlour.ts';

const JAPANESE = {
  History: '履歴',
  Settings: '設定',
  Theme: '配色',
  'Search: {search}': '検索：{search}',
  'Last played': '最終対局',
};

function inJapanese() {
  const path = join(scratch(), 'ja.po');
  const entries = Object.entries(JAPANESE).map(([id, text]) => `msgid "${id}"\nmsgstr "${text}"\n`);
  writeFileSync(path, entries.join('\n'));
  return { PARLOUR_CATALOGUE: path, LANG: 'ja_JP.UTF-8', LC_ALL: undefined };
}

const columnOf = (lines, text) => widthOf(lines.find((line) => line.includes(text)).split(text)[0]);

test('Japanese wraps by its width, and no line begins with a stop', () => {
  expect(wrapText('石を置きます。次は、白の番です。', 12).split('\n')).toEqual([
    '石を置きま',
    'す。次は、白',
    'の番です。',
  ]);
  expect(wrapText('キーはEnterです', 10).split('\n')).toEqual(['キーは', 'Enterです']);
});

test('wide text is aligned even in ASCII, full-width keys work, and the cursor stands in a field', async () => {
  const home = quickHome({ characters: 'ascii' });
  const terminal = await open(['--lang', 'ja'], { home, env: inJapanese() });
  await terminal.press('，', '配色');
  const rowOf = (label) => terminal.lines.filter((line) => line.includes(label));
  expect(columnOf(rowOf('配色'), 'auto')).toBe(columnOf(rowOf('Colours'), 'auto'));

  await terminal.press('\r', '履歴');
  await terminal.press('ｈ／黒', '検索：黒');
  const { buffer } = terminal.emulator;
  await terminal.until(
    () => terminal.output.lastIndexOf('\x1b[?25h') > terminal.output.lastIndexOf('\x1b[?25l'),
  );
  const { cursorX, cursorY } = buffer.active;
  expect(terminal.cell(cursorX - 2, cursorY).getChars()).toBe('黒');
});

test('piped lines are English without --lang, and JSON even with it', async () => {
  const options = { home: store([saveOf('othello', ['f5'], [PERSON, computer('easy')])]), env: inJapanese() };
  const [piped, asked, json, usual] = await Promise.all(
    [[], ['--lang', 'ja'], ['--json', '--lang', 'ja'], ['--json']].map((flags) =>
      parlour(['history', ...flags], options),
    ),
  );
  expect(piped.stdout).toMatch(/^[ -~\n]*Last played[ -~\n]*$/);
  const lines = asked.stdout.split('\n');
  expect(lines[0]).toContain('最終対局');
  expect(columnOf(lines, 'Game')).toBe(columnOf(lines, 'othello'));
  expect(json.stdout).toContain('"othello"');
  expect(json.stdout).toBe(usual.stdout);
});

const ESC = KEYS.escape;
const MENU = [ESC, 'Club events'];
/** The keys that lead from each screen to the next, and the English by which it is known. */
const TOUR = [
  ['', 'Statistics'],
  ['h', 'export all'],
  MENU,
  ['%', 'Streak'],
  MENU,
  [',', 'Animation'],
  MENU,
  ['O', 'give the path'],
  MENU,
  ['1', 'Target'],
  ['\r', 'Roll the die'],
  MENU,
  ['2', 'Largest take'],
  ['\r', 'how many'],
  MENU,
  ['3', 'Salvo'],
  ['\r', 'rotate'],
  ['z\r', 'Fire a shot'],
  MENU,
  ['4', 'Opening'],
  ['\r', 'Place a black disc'],
  ['?', 'A disc in a corner'],
  [ESC, 'Place a black disc'],
  ['X', 'Resign this game'],
  ['y', 'play again'],
  ['A', 'openings'],
  [ESC, 'play again'],
  MENU,
  ['l', 'puzzles'],
  ['\r', 'analyse'],
  [ESC, 'Drill a repertoire'],
  MENU,
  ['a', 'Analysis board'],
  ['3', 'paint'],
];

test('in a longer pseudo-language, no screen shows English or loses its way out', async () => {
  const over = {
    ...saveOf('sticks', ['1'], [PERSON, computer('medium')]),
    outcome: { verdicts: ['loss', 'win'], resigned: 0 },
  };
  const terminal = await open(['--lang', 'fr'], {
    home: store([over]),
    columns: 80,
    rows: 24,
    env: inPseudoLanguage(),
  });
  const faults = [];
  for (const [keys, english] of TOUR) {
    // Escape must have been seen to act before the next key, or the two would be read as one.
    if (keys === ESC) expect(terminal.text).not.toContain(shouted(english));
    await terminal.press(keys, shouted(english));
    faults.push(...(await untranslated(terminal)).map((word) => `${english}: ${word}`));
  }
  expect(faults).toEqual([]);
});
