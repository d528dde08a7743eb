import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './app.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function violations(page) {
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

export function misfits(page) {
  return page.evaluate(() => {
    window.scrollTo(0, 0);
    const stage = document.querySelector('.stage [role=grid], .baize')?.getBoundingClientRect();
    return [
      document.documentElement.scrollWidth > innerWidth && 'the page scrolls sideways',
      stage && stage.bottom > innerHeight && 'the board does not fit',
    ].filter(Boolean);
  });
}
