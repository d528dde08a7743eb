<script setup lang="ts">
import type { Mark } from '@parlour/engine/othello/study';
import { BOARD_AREA, markShapes } from '@parlour/engine/othello/study/internal';

/** Circles, arrows and labels, to lay over a board. */
defineProps<{ marks: readonly Mark[] }>();
</script>

<template>
  <svg :viewBox="BOARD_AREA" data-testid="marks">
    <template v-for="(shape, index) in markShapes(marks)" :key="index">
      <path v-if="shape.kind === 'path'" :d="shape.outline" :fill="shape.fill" />
      <text
        v-else-if="shape.kind === 'text'"
        :x="shape.x"
        :y="shape.y"
        dy="0.35em"
        :font-size="shape.size"
        :fill="shape.fill"
      >
        {{ shape.text }}
      </text>
      <circle v-else :cx="shape.x" :cy="shape.y" :r="shape.size / 2" :fill="shape.fill" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
  font-weight: 700;
  text-anchor: middle;
}

path,
circle {
  stroke: var(--ivory);
  stroke-width: 1.5;
}
</style>
