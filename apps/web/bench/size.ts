import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { games } from '@parlour/engine';
import { gameIds } from '@parlour/engine/internal';
import type { Host } from '../harness/host.ts';
import { openHome, report } from './support.ts';

/** Counts the JavaScript that the host really serves, for the home page and then for each game's table. */
export async function size(browser: Browser, host: Host): Promise<void> {
  console.log('Gzipped JavaScript');
  let kilobytes = 0;
  host.tamper = (path, body) => {
    if (path.endsWith('.js')) kilobytes += gzipSync(body).length / 1000;
    return body;
  };
  for (const [index, id] of gameIds.entries()) {
    kilobytes = 0;
    const page = await openHome(browser, host.url);
    if (index === 0)
      report('Before the home page works', `${kilobytes.toFixed(1)} kB`, ['75 kB', kilobytes <= 75]);
    kilobytes = 0;
    await page.locator('.game .play').nth(index).click();
    await page.locator('.stage > *').waitFor();
    report(`Then, for the table of ${games[id].title}`, `${kilobytes.toFixed(1)} kB`);
    await page.close();
  }
  host.tamper = undefined;
}
