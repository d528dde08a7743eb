import { onScopeDispose } from 'vue';
import { preferences } from '../services/preferences.ts';

const TYPING = 'input:not([type=range]), textarea, select';
const PRESSABLE = 'button, a, summary, [role=gridcell]';

/** What a key has on a US layout, as far as shortcuts use it. */
function usNameOf({ code, shiftKey }: KeyboardEvent): string | undefined {
  if (!shiftKey) return code === 'Slash' ? '/' : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return { Slash: '?', Digit1: '!', Backslash: '|', IntlYen: '|' }[code] ?? /^Key(.)$/.exec(code)?.[1];
}

/** The name of a key. Under an input method, or on a layout with no Latin letters, its place says which it is. */
function nameOf(event: KeyboardEvent): string {
  const { key } = event;
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}・]$/u.test(key);
  const name = (key === 'Process' || isOtherScript ? usNameOf(event) : undefined) ?? key.normalize('NFKC');
  return name.length === 1 ? name.toLowerCase() : name;
}

/**
 * Handles keys anywhere on the screen while a component lives. A key is named as `KeyboardEvent.key` names it,
 * with letters in lower case. Dialogs and fields keep their keys, and a focused control keeps Enter.
 */
export function useShortcuts(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]')) return;
    if (target instanceof Element && target.closest(key === 'Enter' ? `${TYPING}, ${PRESSABLE}` : TYPING))
      return;
    const name = nameOf(event);
    const action = actions[name];
    if (!action || (name.length === 1 && !preferences.shortcuts)) return;
    event.preventDefault();
    action(event);
  }
  document.addEventListener('keydown', onKey);
  onScopeDispose(() => document.removeEventListener('keydown', onKey));
}
