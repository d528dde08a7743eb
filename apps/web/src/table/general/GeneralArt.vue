<script setup lang="ts">
import type { Preview } from '@parlour/client/layout';
import { computed } from 'vue';
import CardFace from './CardFace.vue';
import ColouredDisc from './ColouredDisc.vue';

const { preview } = defineProps<{ preview: Preview; isWide?: boolean }>();
const board = computed(() => {
  const { spots = [], columns = '', rows = [] } = preview.grid ?? {};
  const side = Math.min(170 / columns.length, 146 / rows.length);
  const [width, height] = [side * columns.length, side * rows.length];
  const squares = spots.map((spot, at) => ({
    ...spot,
    x: (at % columns.length) * side - width / 2,
    y: Math.floor(at / columns.length) * side - height / 2,
  }));
  return { side, width, height, squares };
});
</script>

<template>
  <svg :viewBox="isWide ? '-225 -100 450 200' : '-120 -100 240 200'" aria-hidden="true">
    <g v-if="preview.grid">
      <rect
        :x="-board.width / 2 - 6"
        :y="-board.height / 2 - 6"
        :width="board.width + 12"
        :height="board.height + 12"
        rx="8"
        fill="var(--ebony)"
      />
      <g v-for="{ id, x, y, text, colour } in board.squares" :key="id" :transform="`translate(${x} ${y})`">
        <rect
          x="0.6"
          y="0.6"
          :width="board.side - 1.2"
          :height="board.side - 1.2"
          rx="2"
          fill="var(--water)"
        />
        <ColouredDisc
          v-if="colour ?? text"
          :colour="colour ?? 'white'"
          :text="text"
          :x="board.side * 0.07"
          :y="board.side * 0.07"
          :width="board.side * 0.86"
          :height="board.side * 0.86"
        />
      </g>
    </g>
    <g
      v-for="({ text, colour }, at) in preview.cards"
      v-else
      :key="at"
      :transform="`rotate(${(at - (preview.cards.length - 1) / 2) * 16} 0 130)`"
    >
      <CardFace :text="text" :colour="colour" x="-45" y="-68" width="90" height="126" />
    </g>
  </svg>
</template>
