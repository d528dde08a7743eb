<script setup lang="ts">
import { t } from '@parlour/engine';
import { flanks, type Position, type Square } from '@parlour/engine/othello';
import { computed } from 'vue';
import type { SquareMark } from '../marks.ts';
import OthelloBoard from '../OthelloBoard.vue';

/** A board with moves to choose from, and a frame round each square that the words beside it speak of. */
const {
  position,
  moves,
  marked,
  scores = new Map<Square, SquareMark>(),
} = defineProps<{
  position: Position;
  moves: readonly Square[];
  marked: readonly Square[];
  /** A square's score takes the place of its frame. */
  scores?: ReadonlyMap<Square, SquareMark>;
  isWarning?: boolean;
}>();

/** No score has this tone, so it can be restyled below. */
const FRAME: SquareMark = { text: '', spoken: t('marked'), tone: 'bad' };

const legal = computed(
  () => new Map(moves.map((square) => [square, flanks(position, square).flatMap(({ discs }) => discs)])),
);
const marks = computed(() => new Map([...marked.map((square) => [square, FRAME] as const), ...scores]));
</script>

<template>
  <OthelloBoard :class="{ warning: isWarning }" :position="position" :legal="legal" :marks="marks" />
</template>

<style scoped>
:deep(.square .mark.bad) {
  position: absolute;
  inset: 3%;
  width: auto;
  height: auto;
  border: max(3px, 0.8cqw) solid var(--frame, var(--brass));
  border-radius: 14%;
  background: none;
  box-shadow: inset 0 0 0 1px var(--ebony);
}

.warning {
  --frame: var(--ember);
}
</style>
