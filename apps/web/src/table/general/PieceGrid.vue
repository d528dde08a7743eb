<script setup lang="ts">
import { nameOfSpot, titleOf, type Area, type Spot } from '@parlour/client/layout';
import { computed, ref } from 'vue';
import SquareGrid from '../../ui/SquareGrid.vue';

import ColouredDisc from './ColouredDisc.vue';

const { area } = defineProps<{ area: Area }>();
const emit = defineEmits<{ choose: [spot: Spot] }>();

const pointed = ref<number>();
const squares = computed(() => {
  const [move, ...others] = area.spots[pointed.value ?? -1]?.moves ?? [];
  return area.spots.map((spot, square) => ({
    ...spot,
    // Every square that stands for the same move lights up, such as a whole column.
    isLit:
      spot.isPlayable && (square === pointed.value || (others.length === 0 && spot.moves.includes(move))),
  }));
});

function describe(square: number): string {
  const spot = area.spots[square];
  return spot ? nameOfSpot(spot) : '';
}

function select(square: number): void {
  const spot = area.spots[square];
  if (spot) emit('choose', spot);
}
</script>

<template>
  <div class="piece-grid" :style="{ '--across': area.columns.length, '--down': area.rows.length }">
    <p v-if="area.label" class="caption" aria-hidden="true">{{ area.label }}</p>
    <div class="room">
      <SquareGrid
        v-slot="{ square }"
        :label="titleOf(area)"
        :size="area.columns.length"
        :letters="area.columns"
        :numbers="area.rows"
        :describe="describe"
        :is-move="(square) => area.spots[square]?.isPlayable ?? false"
        :start="
          Math.max(
            0,
            area.spots.findIndex(({ isPlayable }) => isPlayable),
          )
        "
        @select="select"
        @point="pointed = $event"
      >
        <div
          v-for="spot in squares.slice(square, square + 1)"
          :key="spot.id"
          class="square"
          :class="{
            lit: spot.isLit,
            marked: spot.isMarked,
            suggested: spot.isSuggested,
            offered: spot.isPlayable,
            dotted: spot.isDotted,
          }"
        >
          <ColouredDisc v-if="spot.colour" :key="spot.colour" :colour="spot.colour" :text="spot.text" />
          <b v-if="!spot.colour && spot.text" :style="{ '--length': spot.text.length }">{{ spot.text }}</b>
        </div>
      </SquareGrid>
    </div>
  </div>
</template>

<style scoped>
.piece-grid {
  --board-rim: clamp(1rem, 4.2cqmin, 1.75rem);

  display: flex;
  flex: 1 1 max(12rem, var(--across) * 1.5rem);
  flex-direction: column;
  min-width: 0;
  min-height: calc(var(--down) * 1.5rem + 2rem);
}

.room {
  display: grid;
  flex: 1;
  place-items: center;
  container-type: size;
}

.board {
  width: min(100cqw, (100cqh - 2 * var(--board-rim)) * var(--across) / var(--down) + 2 * var(--board-rim));
}

.board :deep([role='gridcell']:has(.offered)) {
  cursor: pointer;
}

.square {
  position: absolute;
  inset: 1px;
  display: grid;
  place-items: center;
  border-radius: 8%;
  background: var(--water);
  transition: background var(--quick);
}

.square > * {
  position: absolute;
}

svg {
  width: 84%;
  animation: land var(--steady) var(--ease);
}

b {
  color: var(--ivory);
  font: 600 calc(min(60cqw, 130cqw / var(--length)) / var(--across)) / 1 var(--font-display);
}

.dotted:not(:has(*))::before {
  width: 14%;
  aspect-ratio: 1;
  border-radius: 50%;
  background: var(--teal);
  content: '';
}

.offered:has(*),
.lit {
  background: var(--water-line);
}

.marked {
  box-shadow: inset 0 0 0 2px var(--ivory);
}

.suggested {
  box-shadow: inset 0 0 0 3px var(--brass);
}

@keyframes land {
  from {
    opacity: 0;
    scale: 1.3;
  }
}
</style>
