import { useNextFrame } from './next-frame.ts';

const REGIONS = 'section, nav, form, ol, ul, table, dialog, .panel, main';

const isShown = (element: HTMLElement): boolean => element.getClientRects().length > 0;

/**
 * When the control that has the focus is removed, hidden or disabled, a browser drops the focus at the top of the
 * page. This gives it to the nearest region that is left, or to that region's current item. It waits a frame, so that
 * a screen which knows of a better place goes first. It lasts as long as the page.
 */
export function useKeptFocus(): void {
  /** The control that last had the focus, and all that was then around it. */
  let path: HTMLElement[] = [];
  document.addEventListener('focusin', (event) => {
    path = event.composedPath().filter((each) => each instanceof HTMLElement);
  });

  const check = useNextFrame(() => {
    const [control, ...around] = path;
    const { activeElement, body } = document;
    if (!control || (activeElement !== body && activeElement !== control)) return;
    if (isShown(control) && !control.matches(':disabled')) return;
    // While a dialog is open, nothing outside it can take the focus.
    const scope =
      [...body.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? body.querySelector('main');
    const region =
      around.find((each) => each.matches(REGIONS) && isShown(each) && scope?.contains(each)) ?? scope;
    if (!region) return;
    const current = region.matches('main, .panel')
      ? null
      : region.querySelector<HTMLElement>('[aria-current=true]');
    current?.focus({ preventScroll: true });
    if (document.activeElement === current) return;
    if (!region.hasAttribute('tabindex')) region.tabIndex = -1;
    region.focus({ preventScroll: true });
  });
  new MutationObserver(check).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['class', 'disabled', 'hidden', 'open', 'style'],
  });
}
