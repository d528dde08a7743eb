/** Measures the built app in a real browser. Name parts to run only those: size, library, tasks, wall, leaks. */
import type { Browser } from '@playwright/test';
import { launchBrowser } from '../harness/browser.ts';
import { serveDist, type Host } from '../harness/host.ts';
import { leaks } from './leaks.ts';
import { library } from './library.ts';
import { size } from './size.ts';
import { tasks } from './tasks.ts';
import { wall } from './wall.ts';

const PARTS: Readonly<Record<string, (browser: Browser, host: Host) => Promise<void>>> = {
  size,
  library,
  tasks,
  wall,
  leaks,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part called ${unknown}: choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const host = await serveDist();
const browser = await launchBrowser();
try {
  console.log(`Chromium ${browser.version()}`);
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) await part(browser, host);
  }
} finally {
  await browser.close();
  await host.close();
}
