/** A press of a key that acts, or of the pointer at a place. */
interface Press {
  readonly key: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly control: Element | null;
}

const ACTING_KEY = /^(Enter| |\d)$/;
/** A finger that taps twice lands within this many pixels. */
const SAME_PLACE = 32;
/** A key that comes again this soon was pressed twice, not read and answered. */
const BOUNCE_MS = 250;

let last: Press | undefined;
let fenceMs = 0;

/**
 * Marks the screen as having passed to another person, or to a result. The press that led here is dropped if it
 * comes again, until it has rested for this long.
 */
export function fenceInput(restMs: number): void {
  fenceMs = Math.max(fenceMs, restMs);
}

function hasGone({ control }: Press): boolean {
  return (
    control !== null &&
    (!control.isConnected || control.closest('dialog') !== document.querySelector('dialog[open]'))
  );
}

function isRepeat(press: Press, isHeldOrDoubled: boolean): boolean {
  if (!last || press.key !== last.key || Math.hypot(press.x - last.x, press.y - last.y) > SAME_PLACE)
    return false;
  const gapMs = press.at - last.at;
  if (fenceMs > 0) return gapMs < fenceMs || (isHeldOrDoubled && press.key !== undefined);
  return hasGone(last) && (isHeldOrDoubled || (press.key !== undefined && gapMs < BOUNCE_MS));
}

/**
 * Keeps a doubled or held press from landing on whatever came in its control's place: the next person's turn, a
 * dialog or another screen. It could show a fleet, or fire a shot that nobody aimed.
 */
export function guardRepeats(): void {
  let isDropping = false;
  function dropIfRepeat(event: Event): void {
    if (!isDropping) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function notice(event: UIEvent, place: Pick<Press, 'key' | 'x' | 'y'>, isHeldOrDoubled: boolean): void {
    const control = event.target instanceof Element ? event.target.closest('button, a') : null;
    const press = { ...place, at: event.timeStamp, control };
    isDropping = isRepeat(press, isHeldOrDoubled);
    last = isDropping && last ? { ...last, at: press.at } : press;
    if (!isDropping) fenceMs = 0;
    dropIfRepeat(event);
  }

  function forget(): void {
    [last, isDropping, fenceMs] = [undefined, false, 0];
  }

  function onKey(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLInputElement && event.key !== 'Enter';
    if (ACTING_KEY.test(event.key) && !isTyping) notice(event, { key: event.key, x: 0, y: 0 }, event.repeat);
    else forget();
  }

  const capture = { capture: true };
  document.addEventListener('keydown', onKey, capture);
  document.addEventListener('input', forget, capture);
  document.addEventListener('keyup', dropIfRepeat, capture);
  // Only `mousedown` counts clicks. Touches make one too, and dropping it leaves the focus where it is.
  document.addEventListener(
    'mousedown',
    (event) => notice(event, { key: undefined, x: event.clientX, y: event.clientY }, event.detail > 1),
    capture,
  );
  document.addEventListener('click', (event) => event.detail > 0 && dropIfRepeat(event), capture);
}
