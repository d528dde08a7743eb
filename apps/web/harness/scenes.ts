import { levelsOf } from '@parlour/ai';
import { games } from '@parlour/engine';
import { gameIds } from '@parlour/engine/internal';
import type { Save } from '@parlour/engine/saves';
import type { Page } from '@playwright/test';
import { CLOSE_GAME, pasteRecords, pgnOf, reviewed, tournament } from './review.ts';
import { computer, linkTo, person, saveOf, storeSaves, transcript } from './saves.ts';

/** Brings a page that has the app open to one screen. */
export type Scene = (page: Page) => Promise<void>;

export const VIEWPORTS = {
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1280, height: 800 },
} as const;

const FLEET = ['b2 right', 'i3 down', 'd9 up', 'f6 left', 'g9 right'];
const ENEMY_FLEET = ['c8 right', 'b2 down', 'e3 right', 'i6 up', 'e5 down'];
const SHOTS = 'e5 e4 e4 c2 f5 d2 e6 e2 h2 g7 c6 a8 b3 i5 b4 j5 g8 h5 j9 c5'.split(' ');
const OPENING = transcript('f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6b5e3');

const duel = (level: string): ReturnType<typeof person>[] => [person(), computer(level)];
const othello = (): Save => saveOf('othello', duel('medium'), { moves: OPENING });
const battle = (): Save =>
  saveOf('battleship', duel('expert'), { moves: [...FLEET, ...ENEMY_FLEET, ...SHOTS] });
const sticks = (): Save => saveOf('sticks', duel('perfect'), { moves: ['2', '1', '2', '2', '1', '1'] });

/** A few weeks of finished games. */
export function pastGames(count: number): Save[] {
  return Array.from({ length: count }, (_, index) => {
    const game = gameIds[index % gameIds.length] ?? 'dice';
    const levels = levelsOf(game).slice(0, 3);
    const level = levels[Math.floor(index / gameIds.length) % levels.length]?.id;
    const save = saveOf(game, level ? duel(level) : [person()], { seed: index, randomMoves: Infinity });
    const updatedAt = new Date(Date.now() - (index + 1) * 40_000_000).toISOString();
    return { ...save, updatedAt, assisted: { hint: index % 7 === 3, undo: false } };
  });
}

/** Goes to a fragment by way of a blank screen, so that what is waited for cannot be left from the last one. */
export async function goTo(page: Page, fragment: string): Promise<void> {
  await page.evaluate(() => (location.hash = '#/nowhere'));
  await page.getByText('Nothing at this table').waitFor();
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await page.getByText('Nothing at this table').waitFor({ state: 'detached' });
}

async function show(page: Page, fragment: string, selector: string): Promise<void> {
  await goTo(page, fragment);
  await page.locator(selector).first().waitFor();
}

const table = (page: Page, save: Save): Promise<void> => show(page, linkTo(save), '.panel');
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function dialog(page: Page, save: Save, button: string): Promise<void> {
  await table(page, save);
  await press(page, button);
  await page.getByRole('dialog').waitFor();
}

async function records(page: Page, text: string, selector: string): Promise<void> {
  await show(page, '#/othello/open', '.drop');
  await pasteRecords(page, text);
  await page.locator(selector).waitFor();
}

/** A finished review, at a blunder among the exact moves, after pressing these buttons. */
async function review(page: Page, ...buttons: string[]): Promise<void> {
  await records(page, pgnOf('Ann', 'Ben', CLOSE_GAME), '.othello-review');
  await reviewed(page);
  await page.locator('.moves button', { hasText: 'Blunder', hasNotText: '~' }).first().click();
  for (const name of buttons) await press(page, name);
  await page.evaluate(() =>
    [document.documentElement, document.querySelector('.panel')].map((box) => box?.scrollTo(0, 0)),
  );
}

/** Every kind of screen, in an order that first shows the empty library and then fills it. */
export const SCENES: Readonly<Record<string, Scene>> = {
  home: (page) => show(page, '#/', '.home[aria-busy=false]'),
  'history-empty': (page) => show(page, '#/history', 'text=No games yet'),
  'open-refused': (page) => show(page, '#/open/PLR1mistyped', '.problem'),
  ...Object.fromEntries(
    gameIds.map((id): [string, Scene] => [
      `new-${id}`,
      async (page) => {
        await show(page, `#/new/${id}`, '.picture svg');
        if (games[id].seats.length > 1) await page.getByText('House rules').click();
      },
    ]),
  ),
  dice: (page) => table(page, saveOf('dice', [person()], { seed: 5, randomMoves: 3 })),
  async 'dice-over'(page) {
    await table(page, saveOf('dice', [person()], { seed: 5, randomMoves: 4 }));
    await press(page, 'Roll');
  },
  async sticks(page) {
    await table(page, sticks());
    await press(page, 'Hint');
    await page.locator('.note.advice').waitFor();
  },
  'sticks-large': (page) =>
    table(page, saveOf('sticks', duel('medium'), { options: { total: 99, maxTake: 5 }, randomMoves: 8 })),
  async 'sticks-result'(page) {
    await table(page, saveOf('sticks', duel('classic'), { options: { total: 5 }, moves: ['1', '2'] }));
    await press(page, 'Take 1');
    await page.getByRole('dialog').waitFor();
  },
  placing: (page) => table(page, saveOf('battleship', duel('classic'))),
  async 'placing-russian'(page) {
    await table(page, saveOf('battleship', duel('classic'), { options: { fleet: 'russian' } }));
    await page.getByRole('button', { name: /^battleship/ }).click();
  },
  'hand-over': (page) => table(page, saveOf('battleship', [person('Ann'), person('Ben')])),
  battleship: (page) => table(page, battle()),
  async 'heat-map'(page) {
    await table(page, battle());
    await press(page, 'Heat map');
    await page.getByTestId('heat').waitFor();
  },
  async 'battleship-result'(page) {
    await dialog(page, battle(), 'Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await page.locator('dialog .review[aria-busy=false]').waitFor();
  },
  'battleship-replay': (page) =>
    show(
      page,
      linkTo(saveOf('battleship', duel('classic'), { randomMoves: Infinity })),
      '.review[aria-busy=false]',
    ),
  othello: (page) => table(page, othello()),
  async scores(page) {
    await table(page, othello());
    await press(page, 'Scores');
    await press(page, 'Hint');
    await page.locator('[aria-label*="suggested"][aria-label*="the best"]').waitFor();
  },
  'othello-replay': (page) =>
    table(page, saveOf('othello', [person('Ann'), person('Ben')], { randomMoves: Infinity })),
  'records-refused': (page) => records(page, 'f5d6a1', '.problem'),
  records: (page) => records(page, tournament(60), '.records'),
  review: (page) => review(page),
  'review-attempt': (page) => review(page, 'Try again'),
  'review-answer': (page) => review(page, 'Try again', 'Show answer'),
  'review-play-on': (page) => review(page, 'Play on'),
  'review-export': (page) => review(page, 'Export'),
  study: (page) => show(page, '#/othello/study', 'text=Analysis board'),
  analysis: (page) => show(page, '#/othello/analysis?moves=f5d6c3d3c4', '[aria-label*="scores about"]'),
  explorer: (page) => show(page, '#/othello/analysis?moves=f5d6&tab=explorer', 'tbody tr'),
  editor: (page) => show(page, '#/othello/editor', '.panel'),
  learn: (page) => show(page, '#/othello/learn', 'text=of 10 done'),
  lesson: (page) => show(page, '#/othello/learn/corners', '[role=grid]'),
  puzzle: (page) => show(page, '#/othello/learn/daily', '[aria-label*="legal move"]'),
  rules: (page) => dialog(page, othello(), 'Rules'),
  share: (page) => dialog(page, battle(), 'Share'),
  resign: (page) => dialog(page, sticks(), 'Resign'),
  settings: (page) => dialog(page, sticks(), 'Settings'),
  async 'home-continue'(page) {
    await storeSaves(page, [sticks(), battle(), othello()]);
    await show(page, '#/', '.continue');
  },
  async statistics(page) {
    await storeSaves(page, pastGames(36));
    await show(page, '#/statistics', 'table');
  },
  history: (page) => show(page, '#/history', '.saves'),
};
