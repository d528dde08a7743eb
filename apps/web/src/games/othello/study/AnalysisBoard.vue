<script setup lang="ts">
import type { AnalysisSnapshot, EngineLine } from '@parlour/ai/othello/study';
import { flanks, type Square } from '@parlour/engine/othello';
import { computed } from 'vue';
import { scoreMark } from '../marks.ts';
import OthelloBoard from '../OthelloBoard.vue';

/** The position at hand, with a score on each legal move. */
const { state, lines } = defineProps<{ state: AnalysisSnapshot; lines: readonly EngineLine[] }>();

const legal = computed(
  () =>
    new Map(
      state.legal.map((square): [Square, Square[]] => [
        square,
        flanks(state.position, square).flatMap(({ discs }) => discs),
      ]),
    ),
);
const marks = computed(
  () =>
    new Map(
      lines.map(({ move, score, exact }) => [move, scoreMark(score, exact, score === lines[0]?.score)]),
    ),
);
</script>

<template>
  <OthelloBoard :position="state.position" :last="state.path.at(-1)" :legal="legal" :marks="marks" />
</template>
