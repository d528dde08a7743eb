import axe from 'axe-core';
import { pseudoCatalogue } from '../../../../packages/client/scripts/pseudo.ts';
import { expect } from './app.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { found, checked } = await page.evaluate(async (runOnly) => {
    const rules = { 'target-size': { enabled: true } };
    const { violations, passes, incomplete } = await window.axe.run({
      runOnly,
      rules,
      resultTypes: ['violations'],
    });
    return { found: violations, checked: [...violations, ...passes, ...incomplete].map(({ id }) => id) };
  }, WCAG_22_AA);
  expect(checked).toEqual(expect.arrayContaining(['color-contrast', 'target-size']));
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join()}: ${failureSummary}`),
  );
}

/** Text that is cut off by its own box or by one around it. A box that scrolls cuts nothing. */
export function clippedText(page) {
  return page.evaluate(() => {
    const found = new Set();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const element = text.parentElement;
      if (!text.data.trim() || !element.checkVisibility() || element.closest('.visually-hidden, svg'))
        continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right } = range.getBoundingClientRect();
      for (let box = element; box; box = box.parentElement) {
        const { overflowX, clipPath } = getComputedStyle(box);
        // A clip path hides a label that is there only for screen readers.
        if (overflowX === 'auto' || overflowX === 'scroll' || clipPath !== 'none') break;
        const edges = box.getBoundingClientRect();
        if (overflowX !== 'visible' && (left < edges.left - 1 || right > edges.right + 1))
          found.add(`"${element.textContent.trim()}" is clipped`);
      }
    }
    return [...found];
  });
}

/** Waits until the focus is on something, which may take a frame after its control has gone. */
export const focusIsKept = (page, message) =>
  expect.poll(() => page.evaluate(() => document.activeElement !== document.body), { message }).toBe(true);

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

let catalogue;
/** A catalogue of English between two marks that draw nothing, and that Playwright's locators pass over. */
export const markedCatalogue = () => (catalogue ??= pseudoCatalogue((english) => `\u200b${english}\u00ad`));

/** Runs in the page. It makes all text a fifth wider, as French is, and leaves its words to be found. */
export function widenText() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { letter-spacing: 0.1em !important }');
  document.adoptedStyleSheets.push(sheet);
}

/** What no catalogue changes: names, of the scenes' people too. */
const NAMES = new Set(
  'Parlour English Ann Ben Bob Marsh Winter Open Kenji Sato Bartholomew Featherstonehaugh Cholmondeley Priya Nair Home End Delete'.split(
    ' ',
  ),
);

/** The words on show, or spoken, that stand outside the marks of {@link markedCatalogue}. */
export async function untranslated(page) {
  const words = await page.evaluate(() => {
    const found = new Set();
    const texts = [];
    // A sentence may hold a link or a number in bold, so the page's text is read as one.
    const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = nodes.nextNode(); node; node = nodes.nextNode())
      if (!node.parentElement.closest('noscript, textarea, code, kbd')) texts.push(node.data);
    const spoken = ['aria-label', 'placeholder', 'title', 'alt'].flatMap((name) =>
      Array.from(document.querySelectorAll(`body [${name}]`), (element) => element.getAttribute(name)),
    );
    for (let text of [texts.join(' '), ...spoken]) {
      for (let before; text !== before;)
        [before, text] = [text, text.replace(/\u200b[^\u200b\u00ad]*\u00ad/g, ' ')];
      for (const word of text.match(/\p{L}+/gu) ?? []) if (/^[A-Z]?[a-z]{2,}$/.test(word)) found.add(word);
    }
    return [...found];
  });
  return words.filter((word) => !NAMES.has(word));
}
