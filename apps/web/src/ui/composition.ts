/** The code of any key that an input method takes. */
const TAKEN = 229;

/** Keeps the keys that compose text, such as the Enter that accepts it, from every handler on the page. */
export function guardComposition(): void {
  function onKey(event: KeyboardEvent): void {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends the composition before its last key.
    const isTaken = event.isComposing || event.keyCode === TAKEN;
    const isInField = event.target instanceof Element && event.target.matches('input, textarea');
    if (isTaken && isInField) event.stopPropagation();
  }
  addEventListener('keydown', onKey, { capture: true });
}
