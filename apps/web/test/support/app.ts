import { expect as playwrightExpect } from '@playwright/test';
import { test as base } from 'vitest';
import { launchBrowser } from '../../harness/browser.ts';
import { serveDist } from '../../harness/host.ts';
import { linkTo } from '../../harness/saves.ts';
import { goTo, VIEWPORTS } from '../../harness/scenes.ts';

/** Playwright's assertions, which wait for their condition, with patience for a loaded machine. */
export const expect = playwrightExpect.configure({ timeout: 30_000 });

export const PHONE = { viewport: VIEWPORTS.phone, hasTouch: true, isMobile: true };

/** Runs in the page. Once something has had the focus, it throws if that has gone and nothing has taken its place. */
function watchFocus() {
  let last;
  let lostFrames = 0;
  addEventListener('focusin', ({ target }) => (last = target));
  function check() {
    const isLost =
      last && document.activeElement === document.body && (last.disabled || !last.checkVisibility());
    lostFrames = isLost ? lostFrames + 1 : 0;
    if (lostFrames === 5) throw new Error(`The focus was lost from ${last.outerHTML.slice(0, 200)}`);
    if (isLost) requestAnimationFrame(check);
  }
  new MutationObserver(() => lostFrames === 0 && ((lostFrames = 1), requestAnimationFrame(check))).observe(
    document,
    {
      childList: true,
      subtree: true,
      attributes: true,
    },
  );
}

let launching;

/** A fresh profile in this worker's one browser, which ends when the worker does. */
export async function newProfile(settings = {}) {
  const browser = await (launching ??= launchBrowser());
  const usual = { viewport: VIEWPORTS.desktop, reducedMotion: 'reduce', serviceWorkers: 'block' };
  return browser.newContext({ ...usual, ...settings });
}

const fragmentOf = (target) => (typeof target === 'string' ? target : linkTo(target));
const arrival = (page, target) => page.locator(typeof target === 'string' ? 'h1' : '.panel').waitFor();

/** Opens the app in profiles of its own, and collects what goes wrong in them. */
function visitor(host) {
  const contexts = [];
  const faults = [];
  async function visit(target = '', { preferences = {}, before = undefined, ...settings } = {}) {
    const context = await newProfile(settings);
    contexts.push(context);
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
    );
    context.on('request', (request) => {
      if (!request.url().startsWith(host.url))
        faults.push(`A request left the app's folder: ${request.url()}`);
    });
    await context.addInitScript(
      (json) => location.host && (localStorage['parlour:preferences'] ??= json),
      JSON.stringify({ pace: 'instant', sound: false, ...preferences }),
    );
    await context.addInitScript(watchFocus);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(host.url + fragmentOf(target));
    await arrival(page, target);
    return page;
  }
  return {
    visit,
    check: () => expect(faults.splice(0)).toEqual([]),
    close: () => Promise.all(contexts.map((context) => context.close())),
  };
}

/**
 * `visit(target, settings)` opens the built app in a fresh profile, at a fragment or at a save's link. The
 * settings are Playwright's, with `preferences` and a script to run `before` the app. Any test fails if its pages
 * throw, lose the focus, break the content security policy, or ask for anything outside the app's folder.
 *
 * `show(target, settings)` goes there in a page that the file's tests share, which is quicker. It suits
 * a test that does not mind what earlier ones have stored or loaded.
 */
export const test = base
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  .extend('host', async ({}, { onCleanup }) => {
    const host = await serveDist();
    onCleanup(() => host.close());
    return host;
  })
  .extend('visit', ({ host }, { onCleanup }) => {
    const { visit, check, close } = visitor(host);
    onCleanup(() => close().then(check));
    return visit;
  })
  // eslint-disable-next-line no-empty-pattern -- As above.
  .extend('shared', { scope: 'file' }, async ({}, { onCleanup }) => {
    const host = await serveDist();
    const shared = { ...visitor(host), pages: new Map() };
    onCleanup(() => shared.close().then(host.close));
    return shared;
  })
  .extend('show', ({ shared: { pages, visit, check } }, { onCleanup }) => {
    onCleanup(check);
    return async (target = '#/', settings = {}) => {
      const key = JSON.stringify(settings);
      const page = pages.get(key);
      if (!page) return pages.set(key, await visit(target, settings)).get(key);
      // The last test's pointer rests on nothing, and its last press is not taken to be repeated.
      await page.mouse.move(0, 0);
      await page.keyboard.press('Shift');
      await goTo(page, fragmentOf(target));
      await arrival(page, target);
      return page;
    };
  });
