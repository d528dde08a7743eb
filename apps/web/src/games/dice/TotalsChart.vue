<script setup lang="ts">
import { diceTotals } from '@parlour/ai/dice';
import { t } from '@parlour/engine';
import type { DiceView } from '@parlour/engine/dice';
import { computed } from 'vue';

const { view } = defineProps<{ view: DiceView }>();
const totals = computed(() => diceTotals(view));
const tallest = computed(() => Math.max(...totals.value.map(({ ways }) => ways)));

const summary = computed(() => {
  const open = totals.value.filter(({ possible }) => possible).map(({ total }) => total);
  const chart = t('A chart of how often each total comes up. {target} or more wins.', {
    target: view.options.target,
  });
  const reach =
    open.length > 1
      ? t('You can still end on {least} to {most}.', { least: Math.min(...open), most: Math.max(...open) })
      : t('Yours is {total}.', { total: view.total });
  return `${chart} ${reach}`;
});

/** The ends are numbered too, unless that would crowd the target's number. */
function isNumbered(total: number, index: number): boolean {
  const fromTarget = Math.abs(total - view.options.target);
  return fromTarget === 0 || (fromTarget > 1 && (index === 0 || index === totals.value.length - 1));
}
</script>

<template>
  <div class="chart" role="img" :aria-label="summary">
    <div
      v-for="({ total, ways, wins, possible, yours }, index) in totals"
      :key="total"
      class="bar"
      :class="{ wins, possible, yours, target: total === view.options.target }"
      :style="{ '--height': `${(100 * ways) / tallest}%` }"
    >
      <b v-if="yours">{{ t('You') }}</b>
      <span v-if="isNumbered(total, index)">{{ total }}</span>
    </div>
  </div>
</template>

<style scoped>
.chart {
  display: flex;
  gap: 0.6cqmin;
  width: 84cqmin;
  height: 100%;
  padding-block: 1.3em 1.5em;
  font-size: max(0.7rem, 2.3cqmin);
}

.bar {
  position: relative;
  flex: 1;
}

.bar::before {
  position: absolute;
  inset: auto 0 0;
  height: max(2px, var(--height));
  border-radius: 0.5cqmin 0.5cqmin 0 0;
  background: var(--teal);
  content: '';
  forced-color-adjust: none;
  opacity: 0.22;
  transition: opacity var(--steady);
}

.wins::before {
  background: var(--brass);
}

.possible::before {
  opacity: 1;
}

.yours::before {
  background: var(--ivory);
}

.target::after {
  position: absolute;
  inset: 0 auto -0.3em calc(-0.3cqmin - 0.5px);
  border-left: 1px dashed var(--on-felt-muted);
  content: '';
}

b,
span {
  position: absolute;
  left: 50%;
  translate: -50%;
}

b {
  bottom: var(--height);
}

span {
  top: 100%;
  color: var(--on-felt-muted);
}
</style>
