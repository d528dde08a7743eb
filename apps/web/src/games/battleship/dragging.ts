import type { Square } from '@parlour/engine/battleship';
import type { Arranging } from './arranging.ts';

interface Gesture {
  /** The square that was pressed. There is none in the dock. */
  readonly from: Square | undefined;
  /** The ship that was pressed, if one was. */
  readonly slot: number | undefined;
  dragged: boolean;
}

type Handlers = Record<
  'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel',
  (event: PointerEvent) => void
>;

/**
 * Pointer handlers for a sea that is being arranged, and for its dock. Dragging a ship moves it and tapping one turns it. Pressing
 * open water previews the ship in hand, and letting go puts it down.
 */
export function useDragging(
  { draft, pointed, pickUp, drop, putBack, turn }: Arranging,
  squareAt: (x: number, y: number) => Square | undefined,
): { readonly sea: Handlers; readonly dock: (slot: number) => Handlers } {
  let gesture: Gesture | undefined;

  function finish({ pointerType }: PointerEvent): void {
    gesture = undefined;
    if (pointerType === 'touch') pointed.value = undefined;
  }

  function begin(event: PointerEvent, from: Square | undefined, slot: number | undefined): void {
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
    gesture = { from, slot, dragged: false };
    if (slot === undefined) pointed.value = from;
  }

  const sea: Handlers = {
    pointerdown(event) {
      const from = squareAt(event.clientX, event.clientY);
      if (from !== undefined) begin(event, from, draft.value.slotAt(from));
    },
    pointermove({ clientX, clientY, isPrimary }) {
      if (!gesture || !isPrimary) return;
      const square = squareAt(clientX, clientY);
      if (gesture.slot !== undefined && !gesture.dragged) {
        if (square === gesture.from) return;
        gesture.dragged = true;
        pickUp(gesture.slot, gesture.from);
      }
      pointed.value = square;
    },
    pointerup(event) {
      if (!gesture || !event.isPrimary) return;
      const square = squareAt(event.clientX, event.clientY);
      if (gesture.dragged) {
        if (square === undefined || draft.value.held !== gesture.slot || !drop(square)) putBack();
      } else if (draft.value.held !== undefined && square !== undefined) drop(square);
      else if (gesture.slot !== undefined && gesture.from !== undefined) turn(gesture.slot);
      finish(event);
    },
    pointercancel(event) {
      if (gesture?.dragged) putBack();
      finish(event);
    },
  };
  return { sea, dock: (slot) => ({ ...sea, pointerdown: (event) => begin(event, undefined, slot) }) };
}
