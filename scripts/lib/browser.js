import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fail, pnpm, ROOT, run } from './run.js';

const WEB = join(ROOT, 'apps/web');
/** The headless shell has no windows to draw, which saves the tests a third of their time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
];

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** @returns {string | undefined} */
function findBrowser() {
  /** @type {{ chromium: { executablePath(): string } }} */
  const { chromium } = createRequire(join(WEB, 'package.json'))('@playwright/test');
  return [...NAMES.map(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** @returns {void} */
function installBrowser() {
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    console.error("No Chrome or Chromium was found. Installing Debian's...");
    run('apt-get', ['update'], { quiet: true });
    run(
      'apt-get',
      ['install', '--yes', '--no-install-recommends', 'chromium-headless-shell', 'fonts-dejavu-core'],
      {
        quiet: true,
      },
    );
  } else {
    console.error("No Chrome or Chromium was found. Installing Playwright's...");
    pnpm(['exec', 'playwright', 'install', 'chromium'], { cwd: WEB });
  }
}

/** @returns {string} The path of a Chrome or Chromium, which is installed if there is none. */
export function ensureBrowser() {
  const chosen = process.env.PARLOUR_CHROMIUM;
  if (chosen)
    return existsSync(chosen) ? chosen : fail(`PARLOUR_CHROMIUM names ${chosen}, which does not exist.`);
  if (!findBrowser()) installBrowser();
  return (
    findBrowser() ?? fail('There is still no browser for the tests: set PARLOUR_CHROMIUM to the path of one.')
  );
}
