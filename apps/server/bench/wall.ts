import { chromium } from 'playwright-core';
import { ensureBrowser } from '../../../scripts/lib/browser.js';

/** Chromium reports each task of over 50 ms. Those of loading the page are not counted. */
const NOTE_LONG_TASKS = `
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
`;

/** Opens an event's wall as a projector would. Closing it gives its longest task in milliseconds, or 0 if none was long. */
export async function openWall(url: string, title: string): Promise<{ close(): Promise<number> }> {
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(url);
  await page.getByRole('heading', { name: title }).waitFor();
  await page.evaluate(NOTE_LONG_TASKS);
  return { close: () => page.evaluate<number>('window.longestTask').finally(() => browser.close()) };
}
