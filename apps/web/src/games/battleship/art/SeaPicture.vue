<script setup lang="ts">
import type { Ship, Shot, Square } from '@parlour/engine/battleship';
import { SIZE } from '@parlour/engine/battleship/internal';
import { computed } from 'vue';
import { berthOf, centreOf, UNIT } from './geometry.ts';
import ShipShape from './ShipShape.vue';
import ShotMark from './ShotMark.vue';
import WaterGrid from './WaterGrid.vue';

/** A sea with what is known of it. The slot is drawn on the water, under the ships. */
const {
  ships = [],
  shots = [],
  aimed = [],
  latest = [],
} = defineProps<{
  ships?: readonly Ship[];
  shots?: readonly Shot[];
  aimed?: readonly Square[];
  /** The squares of the last shot or salvo. */
  latest?: readonly Square[];
}>();

const shotsBefore = shots.length;
const struck = computed(() => new Set(shots.map(({ square }) => square)));
</script>

<template>
  <svg class="sea" :viewBox="`0 0 ${SIZE * UNIT} ${SIZE * UNIT}`" aria-hidden="true">
    <WaterGrid :columns="SIZE" :rows="SIZE" />
    <slot />
    <ShipShape
      v-for="ship in ships"
      :key="ship.stern"
      :kind="ship"
      :hits="ship.squares.map((square) => struck.has(square))"
      :class="{ sunk: ship.squares.every((square) => struck.has(square)) }"
      :transform="berthOf(ship)"
    />
    <ShotMark
      v-for="({ square, hit }, index) in shots"
      :key="square"
      :kind="hit ? 'hit' : 'miss'"
      :on-deck="ships.some(({ squares }) => squares.includes(square))"
      :fresh="index >= shotsBefore && latest.includes(square)"
      :transform="centreOf(square)"
    />
    <ShotMark
      v-for="square in aimed"
      :key="`aimed ${square}`"
      kind="aimed"
      fresh
      :transform="centreOf(square)"
    />
    <path
      v-for="square in latest"
      :key="`latest ${square}`"
      class="latest"
      d="M-18-10v-8h8M10-18h8v8M18 10v8h-8M-10 18h-8v-8"
      :transform="centreOf(square)"
    />
    <slot name="over" />
  </svg>
</template>

<style scoped>
.sea {
  width: 100%;
  height: 100%;
  forced-color-adjust: none;
}

.sunk {
  opacity: 0.75;
  transition: opacity 1.2s;
}

.latest {
  fill: none;
  stroke: var(--ivory);
  stroke-width: 2;
}
</style>
