<script setup lang="ts">
import type { Analysis } from '@parlour/ai/othello';
import type { Othello, OthelloMove, Square } from '@parlour/engine/othello';
import { computed } from 'vue';
import type { TableProps } from '../types.ts';
import MarkedBoard from './learn/MarkedBoard.vue';
import { scoreMark } from './marks.ts';
import { orientation } from './orientation.ts';

const { frame, controls } = defineProps<TableProps<Othello, Analysis>>();
const isSquare = (move: OthelloMove | undefined): move is Square => typeof move === 'number';

const scores = computed(() => {
  const moves = controls?.overlay?.moves ?? [];
  return new Map(
    moves.flatMap(({ move, ...scored }) =>
      isSquare(move) ? [[move, scoreMark(scored, scored.score === moves[0]?.score)] as const] : [],
    ),
  );
});
</script>

<template>
  <MarkedBoard
    :position="frame.view.position"
    :last="frame.view.history.findLast(isSquare)"
    :hint="isSquare(controls?.hint) ? controls.hint : undefined"
    :moves="frame.moves.filter(isSquare)"
    :marked="controls?.marked.filter(isSquare) ?? []"
    :scores="scores"
    :orientation="orientation"
    is-warning
    @select="controls?.play($event)"
  />
</template>
