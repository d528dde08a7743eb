import { AxeBuilder } from '@axe-core/playwright';
import { SCENES, VIEWPORTS } from '../harness/scenes.ts';
import { expect, test } from './support/app.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** Screens share most of their parts, so they take turns at these two layouts and themes. */
const THEMES = { desktop: 'light', phone: 'dark' };

async function violations(page) {
  const {
    violations: found,
    passes,
    incomplete,
  } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({
      resultTypes: ['violations'],
      runOnly: WCAG_22_AA,
      rules: { 'target-size': { enabled: true } },
    })
    .analyze();
  const checked = [...found, ...passes, ...incomplete].map(({ id }) => id);
  expect(checked).toEqual(expect.arrayContaining(['color-contrast', 'target-size']));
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
