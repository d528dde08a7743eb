import type { GameId } from '@parlour/engine';
import { gameIds } from '@parlour/engine/internal';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { Host } from '../harness/host.ts';
import { goTo, HOME_READY, openHome, report } from './support.ts';

/** The first games load code and fill caches, which is not growth. */
const WARM_UP = 20;
const GAMES = 100;
/** A sound holds a listener until it ends. */
const LONGEST_SOUND_MS = 1500;

/** What to press next in each game that is played. */
const MOVES: Readonly<Partial<Record<GameId, string>>> = {
  dice: '.stage button',
  sticks: '.takes button',
  battleship: '.harbour .primary, [aria-label$="not tried"]',
  othello: '[aria-label*="legal move"]',
};

const PLAYED = Object.entries(MOVES).map(([id, move]) => [gameIds.indexOf(id as GameId), move] as const);

/** Plays one whole game against the default level, from the home page and back. */
async function play(page: Page, game: readonly [card: number, move: string]): Promise<void> {
  await page.evaluate(async ([card, move]) => {
    document.querySelectorAll<HTMLElement>('.game .play')[card]?.click();
    while (!document.querySelector('[data-phase=over]')) {
      if (document.querySelector('[data-phase=turn]')) document.querySelector<HTMLElement>(move)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, game);
  await goTo(page, '#/');
  await page.locator(HOME_READY).waitFor();
}

async function measure(page: Page, cdp: CDPSession): Promise<Record<string, number>> {
  await page.waitForTimeout(LONGEST_SOUND_MS);
  // Nodes are freed by the collection after the one that frees their wrappers.
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  return {
    Workers: page.workers().length,
    'Heap, kB': Math.round(usedSize / 1000),
    'DOM nodes': nodes,
    Listeners: jsEventListeners,
  };
}

export async function leaks(browser: Browser, host: Host): Promise<void> {
  console.log(
    `After ${WARM_UP} whole games, and after ${GAMES / 2} and ${GAMES} more (this takes a few minutes)`,
  );
  const page = await openHome(browser, host.url);
  const cdp = await page.context().newCDPSession(page);
  const samples: Record<string, number>[] = [];
  let round = 0;
  for (const until of [WARM_UP, WARM_UP + GAMES / 2, WARM_UP + GAMES]) {
    for (; round < until; round++) await play(page, PLAYED[round % PLAYED.length] ?? [0, '']);
    samples.push(await measure(page, cdp));
  }
  for (const name of Object.keys(samples[0] ?? {}))
    report(name, samples.map((sample) => sample[name]).join(', '));
  await page.close();
}
