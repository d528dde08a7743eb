import { pseudoCatalogue } from '../../../packages/client/scripts/pseudo.ts';
import { SCENES, VIEWPORTS } from '../harness/scenes.ts';
import { expect, test } from './support/app.ts';
import { clippedText, marked, misfits, unmarkedWords, violations } from './support/screen-checks.ts';

/** Screens share most of their parts, so they take turns at these two layouts and themes. */
const THEMES = { desktop: 'light', phone: 'dark' };
/** What no catalogue changes: names, of the scenes' people too. */
const NAMES = new Set(
  'Parlour English Ann Ben Marsh Winter Open Kenji Sato Bartholomew Featherstonehaugh Cholmondeley Priya Nair Home End Delete'.split(
    ' ',
  ),
);

test(
  'every screen fits every size, shows no text that is not translated, and axe finds no WCAG 2.2 AA violation',
  { timeout: 600_000 },
  async ({ visit, host }) => {
    const pseudo = pseudoCatalogue(marked);
    host.tamper = (path, body) => (path.endsWith('.po') ? pseudo : body);
    const page = await visit('', { preferences: { language: 'fr' } });
    const faults = [];
    for (const [turn, [name, scene]] of Object.entries(SCENES).entries()) {
      await scene(page);
      const words = (await unmarkedWords(page)).filter((word) => !NAMES.has(word));
      if (words.length > 0) faults.push(`${name}: not translated: ${words.join(' ')}`);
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
