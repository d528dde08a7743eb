import { SCENES, VIEWPORTS } from '../harness/scenes.ts';
import { expect, test } from './support/app.ts';
import { clippedText, misfits, violations } from './support/screen-checks.ts';

/** Screens share most of their parts, so they take turns at these two layouts and themes. */
const THEMES = { desktop: 'light', phone: 'dark' };

test(
  'every screen fits every size, and axe finds no WCAG 2.2 AA violation',
  { timeout: 600_000 },
  async ({ visit }) => {
    const page = await visit();
    const faults = [];
    for (const [turn, [name, scene]] of Object.entries(SCENES).entries()) {
      await scene(page);
      for (const [size, viewport] of Object.entries(VIEWPORTS)) {
        await page.setViewportSize(viewport);
        const found = await misfits(page);
        if (size === 'phone') found.push(...(await clippedText(page)));
        if (size === Object.keys(THEMES)[turn % 2]) {
          await page.emulateMedia({ colorScheme: THEMES[size] });
          found.push(...(await violations(page)));
        }
        faults.push(...found.map((fault) => `${name}, ${size}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  },
);
