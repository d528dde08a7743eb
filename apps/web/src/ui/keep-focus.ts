import { onMounted, onScopeDispose, type Ref } from 'vue';
import { useNextFrame } from './next-frame.ts';

const REGIONS = 'section, nav, form, ol, ul, table, dialog, .panel, main';

function isLost(control: HTMLElement | undefined): boolean {
  const isGone = control !== undefined && (!control.isConnected || control.matches(':disabled'));
  return isGone && (document.activeElement === document.body || document.activeElement === control);
}

/**
 * When the control that has the focus is removed or disabled, a browser drops the focus at the top of the page. This
 * gives it to the nearest region that is left, or to that region's current item. It waits a frame, so that a screen
 * which knows of a better place goes first.
 */
export function useKeptFocus(root: Readonly<Ref<HTMLElement | null>>): void {
  /** The control that last had the focus, and all that was then around it. */
  let path: HTMLElement[] = [];

  const restore = useNextFrame(() => {
    const [control, ...around] = path;
    if (!isLost(control)) return;
    const region = around.find((each) => each.isConnected && each.matches(REGIONS));
    if (!region) return;
    const current = region.matches('main, .panel')
      ? null
      : region.querySelector<HTMLElement>('[aria-current=true]');
    current?.focus({ preventScroll: true });
    if (document.activeElement === current) return;
    if (!region.hasAttribute('tabindex')) region.tabIndex = -1;
    region.focus({ preventScroll: true });
  });
  const observer = new MutationObserver(() => isLost(path[0]) && restore());

  onMounted(() => {
    if (!root.value) return;
    root.value.addEventListener('focusin', (event) => {
      path = event.composedPath().filter((each) => each instanceof HTMLElement);
    });
    observer.observe(root.value, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  });
  onScopeDispose(() => observer.disconnect());
}
