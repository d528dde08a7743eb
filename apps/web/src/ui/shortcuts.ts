import { onScopeDispose } from 'vue';
import { preferences } from '../services/preferences.ts';

const TYPING = 'input:not([type=range]), textarea, select';
const PRESSABLE = 'button, a, summary, [role=gridcell]';

/** The name of a key. On a layout with no Latin letters, it is the letter that the same key has on a US one. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (key.length !== 1) return key;
  const isOtherScript = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const latin = isOtherScript ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (latin ?? key).toLowerCase();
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
    const isCharacter = key.length === 1;
    const action = actions[nameOf(event)];
    if (!action || (isCharacter && !preferences.shortcuts)) return;
    event.preventDefault();
    action(event);
  }
  document.addEventListener('keydown', onKey);
  onScopeDispose(() => document.removeEventListener('keydown', onKey));
}
