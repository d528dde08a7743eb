<script setup lang="ts">
import type { ReviewSnapshot } from '@parlour/ai/othello/review';
import { describeValue, graphHeight } from '@parlour/ai/othello/review/internal';
import { t } from '@parlour/engine';
import { computed, ref, useId, useTemplateRef } from 'vue';

/** The score after each move, Black's lead upwards. It is also the slider that steps through the game. */
const { state } = defineProps<{ state: ReviewSnapshot }>();
const cursor = defineModel<number>({ required: true });
const slider = useTemplateRef<HTMLElement>('slider');
const plot = useTemplateRef<SVGElement>('plot');
const hovered = ref<number>();
const id = useId();

const RULED = [-32, -8, 8, 32];
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  PageUp: 10,
  End: Infinity,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageDown: -10,
  Home: -Infinity,
};
const last = computed(() => state.rows.length);

// Both are percentages of the plot.
const xOf = (move: number): number => (100 * move) / (last.value || 1);
const yOf = (value: number): number => 50 - 50 * graphHeight(value);

const placeOf = (move: number): Record<string, string> => ({
  left: `${xOf(move)}%`,
  top: `${yOf(state.graph[move]?.value ?? 0)}%`,
});

/** The first move from which every value is exact. */
const exactFrom = computed(() => state.graph.findLastIndex(({ exact }) => !exact) + 1);

const areas = computed(() => {
  const points = state.graph.map(({ value }, move) => `${xOf(move)},${yOf(value)}`);
  const stretch = (from: number, to: number): { line: string; area: string } => {
    const line = points.slice(from, to + 1).join(' ');
    return { line, area: line && `${xOf(from)},50 ${line} ${xOf(to)},50` };
  };
  const end = points.length - 1;
  return { estimated: stretch(0, Math.min(exactFrom.value, end)), proven: stretch(exactFrom.value, end) };
});

const slips = computed(() =>
  state.rows.filter(({ review }) => review?.grade === 'mistake' || review?.grade === 'blunder'),
);

const tip = computed(() => {
  const point = state.graph[hovered.value ?? -1];
  return point && t('Move {number}: {text}', { number: hovered.value ?? 0, text: describeValue(point) });
});

function point(event: PointerEvent): void {
  const box = plot.value?.getBoundingClientRect();
  if (!box) return;
  const move = Math.round(Math.max(0, Math.min(1, (event.clientX - box.left) / box.width)) * last.value);
  hovered.value = event.pointerType === 'touch' ? undefined : move;
  if (event.buttons === 1 && move !== cursor.value) cursor.value = move;
}

function grab(event: PointerEvent): void {
  slider.value?.setPointerCapture(event.pointerId);
  point(event);
}

function onKey(event: KeyboardEvent): void {
  const step = KEY_STEPS[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  cursor.value += step;
}

defineExpose({ focus: (): void => slider.value?.focus({ preventScroll: true }) });
</script>

<template>
  <div
    ref="slider"
    class="graph"
    role="slider"
    tabindex="0"
    :aria-label="t('Score graph')"
    aria-valuemin="0"
    :aria-valuemax="last"
    :aria-valuenow="cursor"
    :aria-valuetext="t('Move {number} of {count}', { number: cursor, count: last })"
    @pointerdown="grab"
    @pointermove="point"
    @pointerleave="hovered = undefined"
    @keydown="onKey"
  >
    <div class="plot" aria-hidden="true">
      <div v-if="exactFrom < state.graph.length" class="zone" :style="{ left: `${xOf(exactFrom)}%` }">
        <span :class="{ low: (state.graph.at(-1)?.value ?? 0) > 0 }">{{ t('Exact') }}</span>
      </div>
      <svg ref="plot" viewBox="0 0 100 100" preserveAspectRatio="none">
        <linearGradient :id="id" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="100">
          <stop offset="0.5" stop-color="var(--ebony)" />
          <stop offset="0.5" stop-color="var(--ivory)" />
        </linearGradient>
        <path v-for="value in RULED" :key="value" class="rule" :d="`M0 ${yOf(value)}H100`" />
        <g v-for="({ line, area }, kind) in areas" :key="kind" :class="kind">
          <polygon :points="area" :fill="`url(#${id})`" />
          <polyline :points="line" :stroke="`url(#${id})`" />
        </g>
        <path class="level" d="M0 50H100" />
      </svg>
      <span class="side">{{ t('Black ahead') }}</span>
      <span class="side low">{{ t('White ahead') }}</span>
      <div v-if="hovered !== undefined" class="line faint" :style="{ left: `${xOf(hovered)}%` }" />
      <div class="line" :style="{ left: `${xOf(cursor)}%` }" />
      <i v-for="{ number } in slips" :key="number" class="slip" :style="placeOf(number)" />
      <i v-for="{ number } in state.turningPoints" :key="number" class="turn" :style="placeOf(number)" />
      <i v-if="state.graph[cursor]" class="here" :style="placeOf(cursor)" />
      <span v-if="tip" class="tip" :style="{ '--at': `${xOf(hovered ?? 0)}%` }">{{ tip }}</span>
    </div>
    <div v-if="state.status === 'working'" class="progress" :style="{ scale: `${state.progress} 1` }" />
  </div>
</template>

<style scoped src="./score-graph.css"></style>
