import { SCENES, VIEWPORTS } from '../harness/scenes.ts';
import { expect, test } from './support/app.ts';
import {
  clippedText,
  markedCatalogue,
  misfits,
  untranslated,
  violations,
  widenText,
} from './support/screen-checks.ts';

/** Screens share most of their parts, so they take turns at these two layouts and themes. */
const THEMES = { desktop: 'light', phone: 'dark' };

test(
  'in a wider pseudo-language, every screen fits every size, is all translated, and passes axe for WCAG 2.2 AA',
  { timeout: 600_000 },
  async ({ visit, host }) => {
    host.tamper = (path, body) => (path.endsWith('.po') ? markedCatalogue() : body);
    const page = await visit('', { preferences: { language: 'fr' }, before: widenText });
    const faults = [];
    const sizes = Object.entries(VIEWPORTS);
    for (const [turn, [name, scene]] of Object.entries(SCENES).entries()) {
      await scene(page);
      faults.push(...(await untranslated(page)).map((word) => `${name}: not translated: ${word}`));
      // Each screen starts at the size where the last one ended.
      for (const [size, viewport] of sizes.reverse()) {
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
