import { expect, test } from 'vitest';
import { readSettings } from '../src/index.ts';

test("version 1 of the browser's settings opens whole", () => {
  const stored = { theme: 'dark', pace: 'relaxed', sound: false, shortcuts: false, warnings: true };
  expect(readSettings(stored)).toMatchObject({ ...stored, pace: 'steady' });
});

test("version 1 of the terminal's settings opens whole", () => {
  const choices = { theme: 'light', colours: '16', characters: 'ascii', pace: 'brisk' };
  const settings = readSettings({ ...choices, animation: 'off', warnings: 'on', mouse: 'off' });
  expect(settings).toMatchObject({ ...choices, animation: false, warnings: true, mouse: false });
});

test('a setting that is not valid takes its default, and spoils no other', () => {
  expect(readSettings({ theme: 'mauve', sound: 'loud', pace: 'instant' })).toEqual({
    ...readSettings(undefined),
    pace: 'instant',
  });
});
