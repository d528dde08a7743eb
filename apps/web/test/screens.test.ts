import { AxeBuilder } from '@axe-core/playwright';
import { SCENES, VIEWPORTS } from '../harness/scenes.ts';
import { expect, test } from './support/app.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const LOOKS = ['color-contrast', 'target-size', 'link-in-text-block', 'scrollable-region-focusable'];

/** Each theme is checked in one of the two layouts. */
const THEMES = { desktop: 'light', phone: 'dark' };

async function violations(page, size) {
  const {
    violations: found,
    passes,
    incomplete,
  } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({
      resultTypes: ['violations'],
      // The page's structure is the same in both layouts, so only what can be seen is checked twice.
      runOnly: size === 'phone' ? WCAG_22_AA : { type: 'rule', values: LOOKS },
      rules: { 'target-size': { enabled: true } },
    })
    .analyze();
  const checked = [...found, ...passes, ...incomplete].map(({ id }) => id);
  expect(checked).toEqual(expect.arrayContaining(LOOKS.slice(0, 2)));
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join()}: ${failureSummary}`),
  );
}

function misfits(page) {
  return page.evaluate(() => {
    window.scrollTo(0, 0);
    const stage = document.querySelector('.stage [role=grid], .baize')?.getBoundingClientRect();
    return [
      document.documentElement.scrollWidth > innerWidth && 'the page scrolls sideways',
      stage && stage.bottom > innerHeight && 'the board does not fit',
    ].filter(Boolean);
  });
}

test(
  'every screen fits every size, and axe finds no WCAG 2.2 AA violation in either theme',
  { timeout: 600_000 },
  async ({ visit }) => {
    const page = await visit();
    const faults = [];
    for (const [name, scene] of Object.entries(SCENES)) {
      await scene(page);
      for (const [size, viewport] of Object.entries(VIEWPORTS)) {
        await page.setViewportSize(viewport);
        const found = await misfits(page);
        if (size in THEMES) {
          await page.emulateMedia({ colorScheme: THEMES[size] });
          found.push(...(await violations(page, size)));
        }
        faults.push(...found.map((fault) => `${name}, ${size}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  },
);
