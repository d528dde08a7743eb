<script setup lang="ts">
import { ok, t } from '@parlour/engine';
import { normaliseEntry } from '@parlour/engine/internal';
import {
  FleetDraft,
  fleetOf,
  type Battleship,
  type BattleshipView,
  type Square,
} from '@parlour/engine/battleship';
import { SIZE } from '@parlour/engine/battleship/internal';
import { computed, useTemplateRef, watch, watchEffect } from 'vue';
import { useShortcuts } from '../../ui/shortcuts.ts';
import SquareGrid from '../../ui/SquareGrid.vue';
import ToolButton from '../../ui/ToolButton.vue';
import type { TableControls } from '../types.ts';
import { useArranging } from './arranging.ts';
import { berthOf } from './art/geometry.ts';
import SeaPicture from './art/SeaPicture.vue';
import ShipIcon from './art/ShipIcon.vue';
import ShipShape from './art/ShipShape.vue';
import { describeSquare, directionName } from './describe.ts';
import { recallDraft, rememberDraft, shuffled } from './draft-store.ts';
import { useDragging } from './dragging.ts';
import SeaLayout from './SeaLayout.vue';

const { view, controls } = defineProps<{ view: BattleshipView; controls: TableControls<Battleship> }>();
const grid = useTemplateRef<{ focus: () => void; squareAt: (x: number, y: number) => Square | undefined }>(
  'grid',
);

const initial = recallDraft(controls.id, view) ?? shuffled(FleetDraft.start(view));
const arranging = useArranging(initial, (reason) => controls.refuse(reason));
const { draft, pointed, preview, pickUp, drop, putBack, turn, replace } = arranging;
const dragging = useDragging(arranging, (x, y) => grid.value?.squareAt(x, y));
watchEffect(() => rememberDraft(controls.id, view, draft.value));
watch(draft, () => controls.keep(), { once: true });
controls.takeTyping((text) => {
  if (normaliseEntry(text) !== 'ready') return arranging.enter(text);
  ready();
  return ok(undefined);
});

const caption = computed(() => {
  const { heldKind, direction } = draft.value;
  return heldKind
    ? t('Place the {ship}, facing {direction}', {
        ship: t(heldKind.name),
        direction: directionName(direction),
      })
    : t('Drag to move · tap to turn');
});

/** A pointer's click ends a gesture that dragging has already acted on. */
function ignorePointer(click: MouseEvent): void {
  if (click.detail > 0) click.stopPropagation();
}

/** Enter on a square. */
function select(square: Square): void {
  const slot = draft.value.slotAt(square);
  if (draft.value.held !== undefined) drop(square);
  else if (slot !== undefined) pickUp(slot, square);
}

function describe(square: Square): string {
  const plain = describeSquare({ ships: draft.value.ships, shots: [] }, square);
  if (square !== pointed.value || !preview.value) return plain;
  const { ship, legal } = preview.value;
  return t(legal ? '{square}, the {ship} fits here' : '{square}, the {ship} does not fit here', {
    square: plain,
    ship: t(ship.name),
  });
}

function turnPointed(): void {
  turn(draft.value.held === undefined ? draft.value.slotAt(pointed.value ?? -1) : undefined);
}

function takeFromDock(slot: number, { detail, clientX, clientY }: MouseEvent): void {
  const endsDrag = detail > 0 && grid.value?.squareAt(clientX, clientY) !== undefined;
  if (endsDrag) return;
  pickUp(slot);
  const byKeyboard = detail === 0;
  if (byKeyboard) grid.value?.focus();
}

function ready(): void {
  const { moves, heldKind } = draft.value;
  if (moves) controls.play(...moves);
  else if (heldKind) controls.refuse(t('The {ship} is not placed yet.', { ship: t(heldKind.name) }));
  else controls.refuse(t('The fleet is not placed yet.'));
}

useShortcuts({ r: turnPointed, Escape: putBack });
</script>

<template>
  <SeaLayout :caption="caption">
    <SquareGrid
      ref="grid"
      class="sea"
      :class="{ grab: draft.heldKind || draft.slotAt(pointed ?? -1) !== undefined }"
      :label="t('Your sea. Enter picks a ship up or puts it down, and R turns it')"
      letters="ABCDEFGHIJ"
      :size="SIZE"
      :describe="describe"
      v-on="dragging.sea"
      @click.capture="ignorePointer"
      @select="select"
      @point="pointed = $event"
      @contextmenu.prevent="turnPointed"
    >
      <template #under>
        <SeaPicture :ships="draft.ships">
          <template #over>
            <g
              v-if="preview"
              class="preview"
              :class="{ refused: !preview.legal }"
              :transform="berthOf(preview.ship)"
            >
              <rect x="-19" y="-19" :width="preview.ship.length * 40 - 2" height="38" rx="6" />
              <ShipShape :kind="preview.ship" :opacity="preview.legal ? 0.9 : 0.45" />
            </g>
          </template>
        </SeaPicture>
      </template>
    </SquareGrid>

    <template #side>
      <div class="harbour">
        <div class="dock" role="group" :aria-label="t('Pick up a ship')">
          <button
            v-for="(kind, slot) in fleetOf(view.options)"
            :key="slot"
            type="button"
            :class="{ placed: draft.slots[slot] }"
            :title="t(kind.name)"
            :aria-label="
              t(draft.slots[slot] ? '{ship}, {length} long, placed' : '{ship}, {length} long, not placed', {
                ship: t(kind.name),
                length: kind.length,
              })
            "
            :aria-pressed="slot === draft.held"
            v-on="dragging.dock(slot)"
            @click="takeFromDock(slot, $event)"
          >
            <ShipIcon :kind="kind" />
          </button>
        </div>
        <div class="actions">
          <ToolButton icon="turn" :label="t('Turn')" shortcut="R" @press="turn()" />
          <ToolButton
            icon="shuffle"
            :label="t('Random')"
            @press="replace(shuffled(draft), t('The fleet is laid at random.'))"
          />
          <ToolButton
            icon="bin"
            :label="t('Clear')"
            @press="replace(draft.clear(), t('The sea is empty.'))"
          />
          <button type="button" class="button primary" :aria-disabled="!draft.moves" @click="ready">
            {{ t('Ready') }}
          </button>
        </div>
      </div>
    </template>
  </SeaLayout>
</template>

<style scoped>
.sea.sea {
  touch-action: pinch-zoom;
}

.grab {
  cursor: grab;
}

.preview rect {
  fill: rgb(240 192 96 / 25%);
  stroke: var(--brass);
  stroke-width: 2;
}

.refused rect {
  fill: rgb(228 87 46 / 45%);
  stroke: var(--ivory);
  stroke-dasharray: 5 4;
}

.harbour {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: space-evenly;
  gap: var(--space-1);
}

.dock {
  --berth: max(0.8rem, 4.2cqw);

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2px;
}

.dock button {
  display: grid;
  touch-action: none;
  place-items: center;
  min-width: 1.625rem;
  min-height: max(1.875rem, 6cqw);
  padding: 0 0.5cqw;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-s);
}

.dock .placed {
  border-color: transparent;
}

.dock button:hover {
  background: var(--sunken);
}

.dock [aria-pressed='true'] {
  border: 1px solid var(--accent);
  background: var(--accent-wash);
  box-shadow: 0 0 0 1px var(--accent);
}

.actions {
  display: flex;
  align-items: center;
}

.actions .primary {
  flex: 2 1 0;
  margin-left: var(--space-2);
}

@media (orientation: landscape) {
  .harbour {
    justify-content: space-between;
  }

  .dock {
    --berth: 4.4cqw;

    justify-content: start;
    padding-top: 1.25rem;
  }

  .dock button {
    min-height: max(1.5rem, 5.6cqw);
  }

  .actions {
    flex-wrap: wrap;
    gap: var(--space-1) 0;

    --control: 2.25rem;
  }

  .actions .primary {
    flex-basis: 100%;
    min-height: 2.75rem;
    margin: 0;
  }
}
</style>
