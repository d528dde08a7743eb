<script setup lang="ts">
import type { AnalysisSnapshot, EngineLine } from '@parlour/ai/othello/study';
import { t } from '@parlour/engine';
import { flanks, squareName, type Square } from '@parlour/engine/othello';
import type { Mark } from '@parlour/engine/othello/study';
import { computed, ref, watch } from 'vue';
import { announce } from '../../../services/announcer.ts';
import { scoreMark } from '../marks.ts';
import { orientation } from '../orientation.ts';
import OthelloBoard from '../OthelloBoard.vue';
import DrawnMarks from './DrawnMarks.vue';

/** The position at hand, with its marks and a score on each legal move. With a `pen`, choosing a square marks it. */
const { state, lines, pen } = defineProps<{
  state: AnalysisSnapshot;
  lines: readonly EngineLine[];
  pen: Mark['kind'] | undefined;
}>();
const emit = defineEmits<{ play: [move: Square]; mark: [kind: Mark['kind'], square: Square, to?: Square] }>();

const pointed = ref<Square>();
/** Where the arrow that is being drawn begins. */
const tail = ref<Square>();
watch([() => pen, () => state.position], () => (tail.value = undefined));

function choose(square: Square): void {
  if (pen === undefined) emit('play', square);
  else if (pen !== 'arrow') emit('mark', pen, square);
  else if (tail.value !== undefined) endArrow(square);
  else {
    tail.value = square;
    announce(t('The arrow starts at {square}. Choose its end.', { square: squareName(square) }));
  }
}

function endArrow(square: Square | undefined): void {
  if (tail.value !== undefined && square !== undefined) emit('mark', 'arrow', tail.value, square);
  tail.value = undefined;
}

// The right button needs no pen: a click draws a circle, and a drag an arrow.
function press({ button }: PointerEvent): void {
  if (button !== 2) return;
  tail.value = pointed.value;
  addEventListener('pointerup', () => endArrow(pointed.value), { once: true });
}

const drawn = computed((): readonly Mark[] => {
  const [square, to = square] = [tail.value, pointed.value];
  if (square === undefined || to === undefined) return state.marks;
  return [...state.marks, to === square ? { kind: 'circle', square } : { kind: 'arrow', square, to }];
});
const legal = computed(
  () =>
    new Map(
      (pen ? [] : state.legal).map((square): [Square, Square[]] => [
        square,
        flanks(state.position, square).flatMap(({ discs }) => discs),
      ]),
    ),
);
const marks = computed(
  () => new Map(lines.map((line) => [line.move, scoreMark(line, line.score === lines[0]?.score)])),
);
</script>

<template>
  <OthelloBoard
    :position="state.position"
    :last="state.path.at(-1)"
    :legal="legal"
    :marks="marks"
    :orientation="orientation"
    is-free
    @select="choose"
    @point="pointed = $event"
    @pointerdown="press"
    @contextmenu.prevent
  >
    <template #over><DrawnMarks :marks="orientation.placeMarks(drawn)" /></template>
  </OthelloBoard>
</template>
