<script setup lang="ts">
import type { PieceColour } from '@parlour/engine';
import { SHADES } from './colours.ts';

/** Each colour has its own engraving too, for those who cannot tell the colours apart. */
const ENGRAVINGS: Readonly<Record<PieceColour, string>> = {
  red: 'M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0',
  yellow: 'M0-26L26 0 0 26-26 0z',
  blue: 'M-19-19h38v38h-38z',
  green: 'M0-26L24 16h-48z',
  purple: 'M-22 0h44M0-22v44',
  white: '',
  black: '',
};

const { text = '' } = defineProps<{ colour: PieceColour; text?: string }>();
</script>

<template>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle cy="3" r="46" opacity="0.3" />
    <circle r="45" :fill="SHADES[colour].piece" stroke="rgb(150 150 150 / 55%)" stroke-width="2" />
    <text v-if="text" :style="{ fill: SHADES[colour].on, fontSize: `${Math.min(54, 120 / text.length)}px` }">
      {{ text }}
    </text>
    <path v-else :d="ENGRAVINGS[colour]" :stroke="SHADES[colour].on" />
  </svg>
</template>

<style scoped>
text {
  dominant-baseline: central;
  font-weight: 700;
  text-anchor: middle;
}

path {
  opacity: 0.3;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 4;
}
</style>
