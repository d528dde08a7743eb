import { createRandom, t, type Result } from '@parlour/engine';
import { freshSeed } from '@parlour/engine/internal';
import { squareName, type FleetDraft, type Ship, type Square } from '@parlour/engine/battleship';
import { columnOf, rowOf, SIZE } from '@parlour/engine/battleship/internal';
import { computed, ref, shallowRef, type Ref } from 'vue';
import { announce } from '../../services/announcer.ts';
import { playSound } from '../../services/sound.ts';
import { directionName } from './describe.ts';

/** Picking ships up, turning them and putting them down, whether by pointer or by keyboard. */
export interface Arranging {
  readonly draft: Readonly<Ref<FleetDraft>>;
  /** The square that the ship in hand is over. */
  readonly pointed: Ref<Square | undefined>;
  readonly preview: Readonly<Ref<{ readonly ship: Ship; readonly legal: boolean } | undefined>>;
  /** Lifts a ship by one of its squares, or by its stern. */
  readonly pickUp: (slot: number, by?: Square) => void;
  /** Returns whether the ship could go there. */
  readonly drop: (square: Square) => boolean;
  /** Puts a lifted ship back where it was. */
  readonly putBack: () => void;
  /** Turns the ship in hand, or else the one in this slot, or else the last that was touched. */
  readonly turn: (slot?: number) => void;
  /** Moves one ship to a typed place: the one in hand or last touched, and then each of the others in turn. */
  readonly enter: (text: string) => Result<unknown>;
  readonly replace: (draft: FleetDraft, announcement: string) => void;
}

function describeShip({ name, squares, stern, direction }: Ship): string {
  return t('The {ship} lies from {stern} to {bow}, facing {direction}.', {
    ship: t(name),
    stern: squareName(stern),
    bow: squareName(squares.at(-1) ?? stern),
    direction: directionName(direction),
  });
}

/** The stern that puts a part of the ship in hand over a square, moved as needed to keep the ship on the sea. */
function sternFor({ heldKind, direction }: FleetDraft, square: Square, part: number): Square {
  const reach = (heldKind?.length ?? 1) - 1;
  const along = (at: number): number =>
    direction === 'right' || direction === 'down'
      ? Math.max(0, Math.min(SIZE - 1 - reach, at - part))
      : Math.max(reach, Math.min(SIZE - 1, at + part));
  return direction === 'left' || direction === 'right'
    ? rowOf(square) * SIZE + along(columnOf(square))
    : along(rowOf(square)) * SIZE + columnOf(square);
}

/** `refuse` is given each reason, and an empty one when all is well again. */
export function useArranging(initial: FleetDraft, refuse: (reason: string) => void): Arranging {
  const draft = shallowRef(initial);
  const pointed = ref<Square>();
  const grip = ref(0);
  let beforeLifting: FleetDraft | undefined;
  let lastSlot = initial.fixed;
  let nextTyped = initial.fixed;
  /** The ships that the person has put down, as against those that chance did. */
  const chosen = new Set<number>();

  function replace(next: FleetDraft, announcement: string): void {
    draft.value = next;
    beforeLifting = undefined;
    grip.value = 0;
    refuse('');
    announce(announcement);
  }

  function settle(next: FleetDraft, slot: number): void {
    const ship = next.slots[slot];
    lastSlot = nextTyped = slot;
    chosen.add(slot);
    replace(
      next,
      [ship && describeShip(ship), next.heldKind && t('Next, the {ship}.', { ship: t(next.heldKind.name) })]
        .filter(Boolean)
        .join(' '),
    );
    playSound([{ wave: 'sine', pitch: 260, to: 170, length: 0.1, volume: 0.7 }]);
  }

  function putBack(): void {
    draft.value = beforeLifting ?? draft.value;
    beforeLifting = undefined;
    grip.value = 0;
  }

  function pickUp(slot: number, by?: Square): void {
    if (slot < draft.value.fixed) {
      refuse(t('That ship is already in the saved game, and stays where it is.'));
      return;
    }
    putBack();
    const before = draft.value;
    const lifted = before.pickUp(slot);
    const [ship, direction] = [t(lifted.heldKind?.name ?? ''), directionName(lifted.direction)];
    replace(lifted, t('The {ship} is in hand, facing {direction}.', { ship, direction }));
    beforeLifting = before;
    grip.value = Math.max(0, before.slots[slot]?.squares.indexOf(by ?? -1) ?? 0);
  }

  function drop(square: Square): boolean {
    const { held = 0 } = draft.value;
    const dropped = draft.value.drop(sternFor(draft.value, square, grip.value));
    if (dropped.ok) settle(dropped.value, held);
    else refuse(dropped.error.message);
    return dropped.ok;
  }

  function turn(slot?: number): void {
    if (slot === undefined && draft.value.held !== undefined) {
      draft.value = draft.value.turnHeld();
      announce(t('Facing {direction}.', { direction: directionName(draft.value.direction) }));
      return;
    }
    const turned = draft.value.turnPlaced(slot ?? lastSlot);
    if (turned === draft.value) refuse(t('That ship cannot turn.'));
    else settle(turned, slot ?? lastSlot);
  }

  /** Ships that chance laid make way for a typed one, or a whole fleet could not be typed over them. */
  function enterOverChance(text: string): Result<FleetDraft> {
    const { berths, held = nextTyped } = draft.value;
    const own = draft.value.clear().restore(berths.map((berth, slot) => (chosen.has(slot) ? berth : '')));
    const entered = own.pickUp(held).enter(text);
    return entered.ok ? entered.value.restore(berths).fill(createRandom(freshSeed())) : entered;
  }

  function enter(text: string): Result<unknown> {
    const before = draft.value;
    const direct = before.enter(text, nextTyped);
    const entered = direct.ok || before.held !== undefined ? direct : enterOverChance(text);
    if (!entered.ok) return entered;
    const moved = entered.value.berths.findIndex(
      (berth, slot) => berth !== '' && berth !== before.berths[slot],
    );
    const slot = direct.ok && moved >= 0 ? moved : nextTyped;
    settle(entered.value, slot);
    nextTyped = Math.max(before.fixed, (slot + 1) % before.slots.length);
    return entered;
  }

  const preview = computed(() =>
    pointed.value === undefined
      ? undefined
      : draft.value.preview(sternFor(draft.value, pointed.value, grip.value)),
  );
  return { draft, pointed, preview, pickUp, drop, putBack, turn, enter, replace };
}
