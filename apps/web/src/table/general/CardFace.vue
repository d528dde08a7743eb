<script setup lang="ts">
import type { PieceColour } from '@parlour/engine';
import { computed, type CSSProperties } from 'vue';
import { SHADES } from './colours.ts';

/** A card, which is face down if it has neither text nor colour. Its corner can be read when cards overlap. */
const { text, colour } = defineProps<{ text: string; colour: PieceColour | undefined }>();
const face = computed(() => {
  const [, rank, suit] = /^(\w{1,2}) ?([♠♥♦♣])$/.exec(text) ?? [];
  // The selector keeps a phone from drawing the suit as an emoji.
  if (rank && suit)
    return { corner: [rank, `${suit}\uFE0E`], middle: [`${suit}\uFE0E`], size: 36, x: 37, y: 60 };
  if (text.length <= 2)
    return { corner: [text], middle: [text], size: text.length > 1 ? 28 : 36, x: 33, y: 52 };
  const middle = text.split(' ');
  const size = Math.min(18, 92 / Math.max(...middle.map((word) => word.length)), 70 / middle.length);
  return { corner: [], middle, size, x: 30, y: 42 - ((middle.length - 1) * size) / 2 };
});

/** An inline style, as the rules' picture styles all the text in it. */
function inked(size: number): CSSProperties {
  return { fill: SHADES[colour ?? 'black'].ink, font: `700 ${size}px var(--font-text)` };
}
</script>

<template>
  <svg viewBox="0 0 60 84" aria-hidden="true">
    <rect x="0.5" y="0.5" width="59" height="83" rx="6" fill="var(--ivory)" stroke="var(--ivory-edge)" />
    <template v-if="text === ''">
      <rect x="4" y="4" width="52" height="76" rx="3" :fill="colour ? SHADES[colour].piece : '#9c3a27'" />
      <path v-if="!colour" d="M30 16l17 26-17 26-17-26zM30 31l7 11-7 11-7-11z" />
    </template>
    <g v-else>
      <text v-for="(line, row) in face.corner" :key="row" x="12" :y="13 + row * 15" :style="inked(16)">
        {{ line }}
      </text>
      <text
        v-for="(line, row) in face.middle"
        :key="row"
        :x="face.x"
        :y="face.y + row * face.size"
        :style="inked(face.size)"
      >
        {{ line }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
text {
  dominant-baseline: central;
  text-anchor: middle;
}

path {
  fill: none;
  stroke: var(--wood);
  stroke-width: 1.5;
}
</style>
