import { t } from '@parlour/engine';
import { onScopeDispose } from 'vue';
import { announce } from '../services/announcer.ts';
import { preferences } from '../services/preferences.ts';

/**
 * Holds back a finger's first tap on anything marked `data-move`, if the person has asked for that, and marks it
 * `data-tapped`. Tapping it again goes through. Anything else that they do lets it go, as does its ceasing to be a move.
 */
export function useSecondTap(): void {
  let isFinger = false;
  let tapped: Element | undefined;
  const observer = new MutationObserver(release);

  function release(): void {
    observer.disconnect();
    tapped?.removeAttribute('data-tapped');
    tapped = undefined;
  }

  function onClick(event: MouseEvent): void {
    const move = event.target instanceof Element ? event.target.closest('[data-move]') : null;
    const isFirstTap = move && move !== tapped && isFinger && preferences.secondTap;
    release();
    if (!isFirstTap) return;
    event.stopPropagation();
    tapped = move;
    move.setAttribute('data-tapped', '');
    observer.observe(move, { attributeFilter: ['data-move'] });
    announce(t('Tap again to play it.'));
  }

  function onKey(): void {
    isFinger = false;
    release();
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  // Not every browser's click says what made it.
  document.addEventListener(
    'pointerdown',
    ({ pointerType }) => (isFinger = pointerType !== 'mouse'),
    options,
  );
  document.addEventListener('keydown', onKey, options);
  // A doubled press that the document has dropped never gets this far.
  document.body.addEventListener('click', onClick, options);
  onScopeDispose(() => {
    listening.abort();
    release();
  });
}
