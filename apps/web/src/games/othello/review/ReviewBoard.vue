<script setup lang="ts">
import type { ReviewSnapshot } from '@parlour/ai/othello/review';
import { GRADE_MARKS, gradeName, isError } from '@parlour/ai/othello/review/internal';
import { t } from '@parlour/engine';
import { discAt, flanks, type Square } from '@parlour/engine/othello';
import { computed, useTemplateRef, type ComponentPublicInstance } from 'vue';
import type { SquareMark } from '../marks.ts';
import { orientation } from '../orientation.ts';
import OthelloBoard from '../OthelloBoard.vue';

/** The position at hand, with the grade of its last move, the better move and the squares that the verdict names. */
const { state } = defineProps<{ state: ReviewSnapshot }>();
const board = useTemplateRef<ComponentPublicInstance>('board');

const BEST: SquareMark = { text: t('best'), spoken: t('the best move'), tone: 'best' };
const NAMED: SquareMark = { text: '!', spoken: t('named in the verdict') };
const REJECTED: SquareMark = { text: '×', spoken: t('not good enough'), tone: 'bad' };

const legal = computed(() => {
  const { position, legal: squares } = state.board;
  return new Map(squares.map((square) => [square, flanks(position, square).flatMap(({ discs }) => discs)]));
});

const marks = computed(() => {
  const { position, placed, best, marked } = state.board;
  const empty = marked.filter((square) => !discAt(position, square));
  const all = new Map(
    empty.map((square): [Square, SquareMark] => [square, state.attempt ? REJECTED : NAMED]),
  );
  if (best !== undefined) all.set(best, BEST);
  const verdict = state.attempt ? undefined : state.rows[state.cursor - 1]?.review;
  if (placed !== undefined && verdict && isError(verdict)) {
    const { grade } = verdict;
    all.set(placed, { text: GRADE_MARKS[grade], spoken: gradeName(grade), tone: 'bad' });
  }
  return all;
});

function focus(): void {
  const root = board.value?.$el as HTMLElement | undefined;
  root?.querySelector<HTMLElement>('[data-autofocus]')?.focus({ preventScroll: true });
  root?.scrollIntoView({ block: 'nearest' });
}
defineExpose({ focus });
</script>

<template>
  <OthelloBoard
    ref="board"
    :position="state.board.position"
    :last="state.board.placed"
    :legal="legal"
    :marks="marks"
    :orientation="orientation"
  />
</template>

<style scoped>
/* A mark on a disc is a badge at its shoulder. */
:deep(.square .disc ~ .mark) {
  position: absolute;
  z-index: 1;
  inset: -4% -4% auto auto;
  width: 48%;
  height: 48%;
  box-shadow: 0 0 0 1.5px var(--ivory);
  font-size: calc(0.25rem + 2.2cqw);
}

:deep(.square .mark.bad:not(.disc ~ *)) {
  width: 52%;
  height: 52%;
  font-size: 4.5cqw;
}

:deep(.square .mark.best) {
  font-size: calc(0.25rem + 2.2cqw);
}

:deep(.square .mark:not(.best, .bad)) {
  border: 2px dashed var(--ebony);
}
</style>
