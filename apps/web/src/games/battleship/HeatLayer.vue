<script setup lang="ts">
import type { HeatMap } from '@parlour/ai/battleship/internal';
import { SQUARES } from '@parlour/engine/battleship/internal';
import { computed } from 'vue';
import { centreOf } from './art/geometry.ts';

/** Shades each square by its chance of holding a ship, and prints that chance in per cent. */
const { map } = defineProps<{ map: HeatMap }>();

const squares = computed(() =>
  SQUARES.map((square) => ({
    square,
    chance: map.chances[square] ?? 0,
    heat: (map.heat[square] ?? 0) ** 2,
  })).filter(({ chance }) => chance > 0),
);
</script>

<template>
  <g data-testid="heat">
    <g v-for="{ square, chance, heat } in squares" :key="square" :transform="centreOf(square)">
      <rect x="-19" y="-19" width="38" height="38" fill="var(--water)" />
      <rect x="-19.5" y="-19.5" width="39" height="39" fill="var(--brass)" :opacity="heat * 0.92" />
      <text y="4.5" :fill="heat > 0.42 ? '#000' : '#fff'" :font-weight="square === map.best ? 850 : 500">
        {{ chance < 0.005 ? '<1' : Math.round(chance * 100) }}
      </text>
    </g>
  </g>
</template>

<style scoped>
text {
  font-size: 13px;
  text-anchor: middle;
}
</style>
