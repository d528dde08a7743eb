<script setup lang="ts">
import type { Analysis } from '@parlour/ai/othello';
import type { Othello, OthelloMove, Position, Square } from '@parlour/engine/othello';
import { computed } from 'vue';
import { useAdvice } from '../../services/advice.ts';
import { computer } from '../../services/computer.ts';
import type { TableProps } from '../types.ts';
import { useCoach } from './learn/coach.ts';
import MarkedBoard from './learn/MarkedBoard.vue';
import { scoreMark } from './marks.ts';

const { frame, controls } = defineProps<TableProps<Othello>>();
const isSquare = (move: OthelloMove | undefined): move is Square => typeof move === 'number';

const { marked, place } = useCoach(() => controls);

const analysis = useAdvice<Position, Analysis>(
  'The scores',
  () => controls?.overlay?.view.position,
  (position, signal, onProgress) => computer.run('othello', 'analyse', position, { signal, onProgress }),
);

const scores = computed(() => {
  const moves = analysis.value?.moves ?? [];
  return new Map(
    moves.flatMap(({ move, score, exact }) =>
      isSquare(move) ? [[move, scoreMark(score, exact, score === moves[0]?.score)] as const] : [],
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
    :marked="marked"
    :scores="scores"
    is-warning
    @select="place"
  />
</template>
