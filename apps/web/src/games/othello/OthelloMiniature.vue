<script setup lang="ts">
import { discAt, type Colour, type Othello } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import { computed } from 'vue';
import type { Frame } from '../types.ts';

/** The board in a handful of shapes, since a wall shows dozens. A square is ten units wide. */
const { frame } = defineProps<{ frame: Frame<Othello> }>();
const SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);
const LINES = SQUARES.slice(0, SIZE + 1)
  .map((line) => `M${line * 10} 0v80M0 ${line * 10}h80`)
  .join('');

// A line of no length with round ends is a disc.
const dotAt = (square: number): string =>
  `M${(square % SIZE) * 10 + 5} ${Math.floor(square / SIZE) * 10 + 5}h0`;
const discs = (colour: Colour): string =>
  SQUARES.filter((square) => discAt(frame.view.position, square) === colour)
    .map(dotAt)
    .join('');
const last = computed(() => frame.view.history.findLast((move) => move !== 'pass'));
</script>

<template>
  <svg viewBox="-0.5 -0.5 81 81" stroke-linecap="round" stroke-width="7.6">
    <rect width="80" height="80" fill="var(--teal)" />
    <path :d="LINES" stroke="var(--ebony)" stroke-width="1" />
    <path :d="discs('black')" stroke="var(--ebony)" />
    <path :d="discs('white')" stroke="var(--ivory)" />
    <path v-if="last !== undefined" :d="dotAt(last)" stroke="var(--ember)" stroke-width="2.4" />
  </svg>
</template>
