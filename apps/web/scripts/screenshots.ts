/** Draws the app's PNG icons from its SVG one, and takes the pictures in docs/images. Build the app first. */
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, ViewportSize } from '@playwright/test';
import { launchBrowser } from '../harness/browser.ts';
import { serveDist } from '../harness/host.ts';
import { SCENES, VIEWPORTS } from '../harness/scenes.ts';

const PUBLIC = join(import.meta.dirname, '../public');
const IMAGES = join(import.meta.dirname, '../../../docs/images');
type Theme = 'light' | 'dark';

async function drawIcons(browser: Browser): Promise<void> {
  const svg = await readFile(join(PUBLIC, 'icon.svg'), 'utf8');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // The margin keeps the discs inside whatever shape a launcher cuts out.
    await page.setContent(`<body style="margin:9vw;background:#59a6b3;overflow:hidden">${svg}`);
    await page.screenshot({ path: join(PUBLIC, `icon-${size}.png`) });
  }
}

async function photograph(
  browser: Browser,
  url: string,
  name: string,
  viewport: ViewportSize,
  colorScheme: Theme,
): Promise<Buffer> {
  const scene = SCENES[name];
  if (!scene) throw new Error(`There is no scene called ${name}.`);
  const page = await browser.newPage({
    viewport,
    colorScheme,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.goto(url);
  await scene(page);
  await page.mouse.move(0, 0);
  await page.evaluate(() =>
    document.fonts.ready.then(() => (document.activeElement as HTMLElement | null)?.blur()),
  );
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

async function lineUp(browser: Browser, pictures: readonly Buffer[], path: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: pictures.length * 386, height: 666 } });
  const style = 'margin:10px;border:3px solid #64797d;border-radius:22px';
  const images = pictures.map(
    (png) => `<img style="${style}" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await page.setContent(`<body style="margin:0;display:flex">${images.join('')}`);
  await page.screenshot({ path, omitBackground: true });
}

const DESKTOP: readonly (readonly [file: string, scene: string, theme: Theme])[] = [
  ['home', 'home', 'light'],
  ['othello', 'scores', 'light'],
  ['review', 'review', 'dark'],
  ['explorer', 'explorer', 'light'],
];
const PHONES: readonly (readonly [scene: string, theme: Theme])[] = [
  ['dice', 'light'],
  ['sticks', 'dark'],
  ['battleship', 'light'],
  ['lesson', 'dark'],
  ['review', 'light'],
];

const host = await serveDist();
const browser = await launchBrowser();
try {
  await mkdir(IMAGES, { recursive: true });
  await drawIcons(browser);
  for (const [file, scene, theme] of DESKTOP) {
    await writeFile(
      join(IMAGES, `web-${file}.png`),
      await photograph(browser, host.url, scene, VIEWPORTS.desktop, theme),
    );
  }
  const phones: Buffer[] = [];
  for (const [scene, theme] of PHONES)
    phones.push(await photograph(browser, host.url, scene, VIEWPORTS.phone, theme));
  await lineUp(browser, phones, join(IMAGES, 'web-phones.png'));
} finally {
  await browser.close();
  await host.close();
}
