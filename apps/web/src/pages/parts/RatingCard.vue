<script setup lang="ts">
import type { GamePlugin, Rating } from '@parlour/ai';
import { describeRating, RATING_NOTE } from '@parlour/ai/internal';
import { t } from '@parlour/engine';
import { computed } from 'vue';

/** A rating and how it has moved, against the steps of the ladder. */
const { game, rating } = defineProps<{ game: GamePlugin; rating: Rating }>();

const MOST_GAMES = 100;
const MOST_LINES = 6;
/** Rating points kept clear above and below the line, which is enough to show a step on either side. */
const MARGIN = 200;

const shown = computed(() => rating.history.slice(-MOST_GAMES));
const range = computed(() => ({
  low: Math.min(...shown.value) - MARGIN,
  high: Math.max(...shown.value) + MARGIN,
}));
const depthOf = (value: number): number =>
  (100 * (range.value.high - value)) / (range.value.high - range.value.low);

const points = computed(() => {
  const values = shown.value.length > 1 ? shown.value : [rating.rating, rating.rating];
  return values.map((value, index) => `${(100 * index) / (values.length - 1)},${depthOf(value)}`).join(' ');
});
const lines = computed(() => {
  const steps = (game.steps ?? []).filter((step) => depthOf(step.rating) > 5 && depthOf(step.rating) < 95);
  const stride = Math.ceil(steps.length / MOST_LINES);
  return steps.filter(({ number }) => (number - rating.step.number) % stride === 0);
});
const spoken = computed(() =>
  t('From {first} to {last}, with a highest of {highest}.', {
    first: shown.value[0] ?? 0,
    last: rating.rating,
    highest: Math.max(...shown.value),
  }),
);
</script>

<template>
  <section class="card padded stack" :aria-labelledby="`${game.id}-rating`">
    <div class="row spread">
      <h2 :id="`${game.id}-rating`">{{ t('{title} rating', { title: t(game.title) }) }}</h2>
      <p data-testid="rating">
        <b class="figure">{{ rating.rating }}</b> <span class="muted small">± {{ rating.deviation }}</span>
      </p>
    </div>
    <div class="chart" role="img" :aria-label="spoken">
      <span v-for="step in lines" :key="step.id" class="line" :style="{ top: `${depthOf(step.rating)}%` }">
        <span>{{ t('Step {step}', { step: step.number }) }}</span>
      </span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline :points="points" /></svg>
      <span class="now" :style="{ top: `${depthOf(rating.rating)}%` }" />
    </div>
    <p class="small">
      {{ describeRating(rating) }} <span class="muted">{{ t(RATING_NOTE).replaceAll("'", '’') }}</span>
    </p>
  </section>
</template>

<style scoped>
.figure {
  font: 560 1.75rem var(--font-display);
}

.chart {
  position: relative;
  height: 10rem;
  margin-inline: 3.5em 5px;
  font-size: var(--text-xs);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-linejoin: round;
  stroke-width: 2.5;
  vector-effect: non-scaling-stroke;
}

.line {
  position: absolute;
  inset-inline: 0;
  border-top: 1px solid var(--line);
}

.line span {
  position: absolute;
  left: -3.75em;
  color: var(--muted);
  translate: 0 -50%;
}

.now {
  position: absolute;
  right: 0;
  width: 10px;
  height: 10px;
  border-radius: 50%;
  background: var(--accent);
  translate: 50% -50%;
}
</style>
